"""A point of the floor, joined to the surface above it."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.effects import fade_in
from reglecture.stage.ink import THIN, Ink, Layer
from reglecture.stage.marks import Group
from reglecture.stage.motion import Motion, together
from reglecture.stage.three_d.space import Space
from reglecture.stage.three_d.surface import Surface
from reglecture.stage.values import Derived, Value
from regmath import Ellipse

_STOPS = np.linspace(-1, 1, 61)
_FLATTEN = np.array([1, 1, 0])


class Stem(Group):
    """It crosses `base` from the screen's left to its right, and leaves its heights behind."""

    def __init__(self, space: Space, surface: Surface, base: Ellipse) -> None:
        sideways = space.frame()[0, :2] @ base.axes
        far = 0.9 * base.axes @ sideways / np.linalg.norm(sideways)
        self._gone, self._lifted = Value(-1.0), Value(0.0)
        passed = Derived(
            lambda: surface.above(base.center + np.outer(np.minimum(_STOPS, self._gone()), far))
        )
        self.place = Derived(lambda: passed()[-1] * _FLATTEN)
        self.top = Derived(lambda: passed()[-1] * (1, 1, self._lifted()))

        def comb() -> paths.Path:
            tops = passed()[::3]
            return paths.segments(space.to_screen(tops * _FLATTEN), space.to_screen(tops))

        self.foot = space.dot(self.place, radius=11)
        self._upright = [
            space.curve(lambda: [self.place(), self.top()], Ink.LOSS, width=7),
            space.dot(self.top, Ink.LOSS, radius=11),
        ]
        self._wake = [
            Figure(comb, Ink.LOSS, width=THIN, opacity=0.45, layer=Layer.AXES),
            space.curve(passed, Ink.LOSS, width=4),
        ]
        super().__init__(self.foot, self._upright, self._wake)

    def lift(self) -> Motion:
        return together(fade_in(self._upright), self._lifted.to(1.0))

    def cross(self) -> Motion:
        return together(fade_in(self._wake).during(0, 0.1), self._gone.to(1.0))

    def settle(self) -> Motion:
        """Back to the middle, where the surface is lowest."""
        return self._gone.to(0.0)
