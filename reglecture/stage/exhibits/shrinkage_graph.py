"""One coefficient's solution against its best fit, under each rule of shrinkage."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.basic_marks import Dot, Figure
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Labels
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.plane import Plane, zero_or
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Live, Value, read
from regmath.arrays import PerProblem
from regmath.thresholds import (
    hard_edge,
    hard_shrinkage,
    proportional_shrinkage,
    soft_edge,
    soft_shrinkage,
)

Rule = Callable[[ArrayLike, ArrayLike], PerProblem]
INKS: dict[Rule, Ink] = {
    soft_shrinkage: Ink.L1,
    proportional_shrinkage: Ink.L2,
    hard_shrinkage: Ink.OTHER_NORM,
}
_WIDTH = 9


class ShrinkageGraph(Plane):
    """As a group, it is its axes. It shows best fits up to `reach`. Animate `strength` and `box`.

    The curves are `soft`, `hard` and `proportional`; `unshrunk` is the diagonal, and `soft_zeros`
    and `hard_zeros` are the flat stretches.
    """

    def __init__(
        self, labels: Labels, strength: float, reach: float, box: Box = SAFE, *, bleed: bool = True
    ) -> None:
        super().__init__(box, View(0, 0, reach, reach / 2), bleed=bleed)
        self.parts.remove(self.grid)
        self.strength = Value(strength)
        self._widths = {rule: Value(float(_WIDTH)) for rule in INKS}
        self.include(
            [self._axis_name(labels("best_fit"), 0, 270), self._axis_name(labels("symbol"), 1, 0)]
        )
        self.soft_edge = Derived(lambda: soft_edge(self.strength()))
        self.hard_edge = Derived(lambda: hard_edge(self.strength()))

        self.unshrunk = self.curve(
            lambda: np.c_[self._ends(), self._ends()],
            Ink.QUIET,
            width=THIN + 1,
            dashed=True,
            layer=Layer.FAINT,
        )
        self.proportional = self._through(proportional_shrinkage, 0.0)
        self.soft = self._through(soft_shrinkage, self.soft_edge)
        self.hard = Figure(
            self._hard_pieces,
            INKS[hard_shrinkage],
            width=self._widths[hard_shrinkage],
            clip=self.canvas,
        )
        self.hard_jumps = Figure(self._jumps, INKS[hard_shrinkage], width=3, dashed=True)
        self.soft_zeros, self.hard_zeros = self._flat(self.soft_edge), self._flat(self.hard_edge)

    def point(self, rule: Rule, best_fit: Live[float]) -> Derived[tuple[float, float]]:
        return Derived(lambda: (read(best_fit), float(rule(read(best_fit), self.strength()))))

    def rider(self, rule: Rule, best_fit: Live[float]) -> Dot:
        """A dot on that rule's curve, in the ink of zeros while its solution is one."""
        point = self.point(rule, best_fit)
        return self.dot(point, lambda: zero_or(INKS[rule], point()[1]), radius=14, glow=True)

    def single_out(self, rule: Rule) -> Motion:
        """The other curves grow thin, which keeps their contrast."""
        return together(
            *(
                width.to(_WIDTH + 3 if it is rule else THIN + 1)
                for it, width in self._widths.items()
            )
        )

    def _axis_name(self, words: str, axis: int, angle: float) -> Label:
        def end() -> np.ndarray:
            return np.where(np.arange(2) == axis, self.room().grown(-14).at(1, 0), self._origin())

        return Label(words, end, Ink.QUIET, angle=angle, size=Size.TITLE, within=self.room)

    def _ends(self) -> np.ndarray:
        return self.window[:2, 0]

    def _through(self, rule: Rule, edge: Live[float]) -> Figure:
        def points() -> np.ndarray:
            first, last = self._ends()
            fits = np.clip([first, -read(edge), read(edge), last], first, last)
            return np.c_[fits, rule(fits, self.strength())]

        return self.curve(points, INKS[rule], width=self._widths[rule])

    def _hard_pieces(self) -> paths.Path:
        edge, (first, last) = self.hard_edge(), self._ends()
        first, last = min(first, -edge), max(last, edge)
        starts, ends = (
            [(first, first), (-edge, 0), (edge, edge)],
            [(-edge, -edge), (edge, 0), (last, last)],
        )
        return paths.segments(self.to_screen(starts), self.to_screen(ends))

    def _jumps(self) -> paths.Path:
        tops = self.hard_edge() * np.array([(-1, -1), (1, 1)])
        return paths.segments(self.to_screen(tops * (1, 0)), self.to_screen(tops))

    def _flat(self, edge: Live[float]) -> Figure:
        return self.curve(lambda: [(-read(edge), 0), (read(edge), 0)], Ink.ZERO, width=_WIDTH + 5)
