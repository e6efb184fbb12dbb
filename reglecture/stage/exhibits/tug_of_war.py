"""One coefficient as a ball in the valley of loss plus penalty, above the two pulls on it."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.effects import fade_in
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import PANELS, Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Arrow, Dot, Figure, Group
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.panels.plane import zero_or
from reglecture.stage.values import Derived, Value
from regmath import L1, L2, Norm
from regmath.tug import Tug

GENTLE, HARD = 0.65, 1.35
"""Pulls of the loss, in units of λ."""
_REACH = 0.9
_LAMBDA = 0.27
"""The length of a pull of λ, as a share of the width."""
_ROPE, _VERDICT = 110, 276
"""How far they lie below the valley."""
HALVES = PANELS.inset(top=10, bottom=240).columns(1, 1)
ALONE = PANELS.inset(left=250, top=10, right=250, bottom=130)


class TugOfWar(Group):
    """As a group: the valley in `box`, the ball, and the knot below it that the arrows pull on."""

    def __init__(self, labels: Labels, box: Box, norm: Norm, key: str) -> None:
        self.norm, self._labels, ink = norm, labels, Ink(key)
        self.pull, self.at = Value(0.0), Value(0.0)
        self._tug = tug = Derived(lambda: Tug(norm, self.pull()))
        across, up = Axis(-_REACH, _REACH, ticks={}), Axis(-0.16, 0.75, ticks={})
        self.chart = chart = Chart(box, across, up)
        xs = _REACH * np.arange(-30, 31) / 30
        self.curve = chart.curve(lambda: np.c_[xs, tug().objective(xs)], ink, width=6)
        state = Derived(lambda: zero_or(Ink.TEXT, self.at()))
        self.ball = chart.dot(
            lambda: (self.at(), tug().objective(self.at())), state, radius=14, glow=True
        )
        self._knot = Derived(lambda: np.array([self.ball.at()[0], self._below(0, _ROPE)[1]]))
        self.loss_arrow = self._arrow(0, "loss_name", Ink.LOSS, 1)
        self.penalty_arrow = self._arrow(1, f"{key}_tug", ink, -1)
        self.limits = [self._limit(-1), self._limit(1)]
        self.verdict = Text(
            labels(f"{key}_verdict"),
            lambda: self._below(0.5, _VERDICT),
            size=Size.BODY + 4,
            max_width=lambda: chart.box().width,
        )
        super().__init__(
            chart,
            self.curve,
            self.ball,
            chart.heading(labels(f"{key}_name"), ink, share=0.4),
            chart.heading(labels(f"{key}_total"), align="right", share=0.55),
            chart.label(labels("symbol"), (-_REACH, 0), Ink.QUIET, angle=45),
            Figure(self._number_line, Ink.QUIET, width=THIN, layer=Layer.AXES),
            Text("0", lambda: self._below(0.5, _ROPE + 62), Ink.QUIET),
            Figure(
                lambda: paths.segments(self.ball.at(), self._knot()), state, width=THIN, dashed=True
            ),
            Dot(self._knot, state, radius=14),
        )

    def tighten(self) -> Motion:
        """The loss begins to pull, while the ball is still at zero."""
        return together(self.pull.to(GENTLE), fade_in(self.loss_arrow).during(0, 0.3))

    def settle(self, pull: float) -> Motion:
        """The ball slides to where this pull is balanced."""
        return self.at.to(Tug(self.norm, pull).solution)

    def _below(self, across: float, down: float) -> np.ndarray:
        return np.add(self.chart.box().at(across, 1), (0, down))

    def _pulled(self, pull: float, down: float = 0) -> np.ndarray:
        return np.add(self._knot(), (pull * _LAMBDA * self.chart.box().width, down))

    def _number_line(self) -> paths.Path:
        starts = self._below(0, _ROPE), self._below(0.5, _ROPE - 20)
        return paths.segments(starts, (self._below(1, _ROPE), self._below(0.5, _ROPE + 20)))

    def _arrow(self, index: int, name: str, ink: Ink, side: int) -> Group:
        tip = Derived(lambda: self._pulled(self._tug().pulls(self.at())[index]))
        caption = Text(self._labels(name), lambda: self._pulled(0.42 * side, -54), ink)
        return Group(Arrow(self._knot, tip, ink, width=10), caption)

    def _limit(self, side: int) -> Group:
        post = Derived(lambda: paths.segments(self._pulled(side, -26), self._pulled(side, 26)))
        name = Text(self._labels("limit"), lambda: self._pulled(side, 62), Ink.L1)
        return Group(Figure(post, Ink.L1), name)


def tugs_side_by_side(labels: Labels) -> tuple[TugOfWar, TugOfWar]:
    return TugOfWar(labels, HALVES[0], L1(), "l1"), TugOfWar(labels, HALVES[1], L2(), "l2")
