"""The last picture: ridge's lowest point is near zero, and the lasso's is held there."""

from collections.abc import Callable

from reglecture.stage import (
    FRAME,
    Arrow,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Motion,
    Text,
    Window,
    fade_in,
    paths,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.panels.veil import fading_edges
from regmath.one_coefficient import Objective

RIDGE, HELD, FREED = Objective(1, 3, kink=0), Objective(1, 3), Objective(2.1, 3)
_UNDER_THE_HEADING = FRAME._replace(top=130)
_TRACK = Box(480, 810, 960, 886)
_LIFT = 1.0  # leaves room for the names under the curves


class HeldZero(OneCoefficient):
    """As a group, it is ridge's picture. The gates at ±λ are as far as the kink can resist."""

    def __init__(self, label: Labels) -> None:
        super().__init__(label, RIDGE, Box(0, 170, 1920, 720), Window(-1.5, 2.5, 0, 7))
        self.canvas = lambda: _UNDER_THE_HEADING
        self.lift.set(_LIFT)
        low = RIDGE.solution, float(RIDGE.total(RIDGE.solution)) + _LIFT
        held = 0, float(HELD.total(0)) + _LIFT
        self._moving = self.graph(self._total, self.ink, 6)
        self._held = self.graph(lambda _, values: self._total(HELD, values), Ink.L1, 11)
        self.held_dot = self.dot(held, Ink.ZERO, radius=15, glow=True)
        self._lasso_name = self.label(label("l1_name"), held, Ink.L1, angle=215, gap=56, size=58)
        self._lasso_name.has_leader = False
        freed = FREED.solution, float(FREED.total(FREED.solution)) + _LIFT
        self._harder = self.label(label("harder"), freed, Ink.LOSS, angle=90, gap=44, size=58)
        self._track = self._gated_track(label)
        self.parts += [
            Mark(lambda: fading_edges(_UNDER_THE_HEADING), layer=Layer.VEIL),
            self.graph(lambda _, values: self._total(RIDGE, values), Ink.L2, 7),
            self.dot(low, Ink.L2, radius=15),
            self.label(label("l2_name"), low, Ink.L2, angle=310, gap=30, size=58),
        ]

    def sharpen(self) -> Motion:
        return together(
            fade_in(self._moving).during(0, 0.1),
            self.kink.to(1.0),
            fade_in(self._held, self.held_dot, self._track, self._lasso_name).during(0.7, 1),
        )

    def pull_free(self) -> Motion:
        """The held curve stays, and a second one is pulled away from it."""
        return together(
            fade_in(self.lowest, self.pull_at_zero).during(0, 0.15),
            self.best_fit.to(FREED.best_fit),
            fade_in(self._harder).during(0.75, 1),
        )

    def _gated_track(self, label: Labels) -> Group:
        box, self.gate = _TRACK, _TRACK.at(1, 0.5)

        def pull(objective: Callable[[], Objective], down: float) -> Arrow:
            share = Derived(lambda: objective().pulls(0.0)[0] / HELD.strength)
            tip = Derived(lambda: box.at(0.5 + share() / 2, down))
            return Arrow(box.at(0.5, down), tip, Ink.LOSS, width=8)

        self.pull_at_zero = pull(self.objective, 0.26)
        name_at = box.left - 40, box.center[1]
        return Group(
            Figure(paths.rectangle(box), Ink.ZERO, width=0, fill=0.12, layer=Layer.AREA),
            Figure(paths.segments(box.at(0.5, 0), box.at(0.5, 1)), Ink.QUIET, width=2),
            [Figure(paths.segments(box.at(x, 0), box.at(x, 1)), Ink.L1, width=8) for x in (0, 1)],
            Text(label("lower_gate"), box.at(0, 1.45), Ink.L1, size=58),
            Text(label("upper_gate"), box.at(1, 1.45), Ink.L1, size=58),
            Text(label("pull_at_zero"), name_at, Ink.LOSS, size=52, align="right"),
            pull(lambda: HELD, 0.74),
        )
