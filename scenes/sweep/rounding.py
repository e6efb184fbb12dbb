"""The diamond rounds into the circle, and a round bowl's wedges close up as its corners flatten."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Mix
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.panels.plane import Plane
from reglecture.stage.values import Derived, Value
from regmath import L1, ElasticNet

_BESIDE = 1e-9
"""A step along the boundary, just enough to leave a corner."""


class Rounding(Group):
    """The shapes between are the elastic net's, whose corners stay on the axes to the last."""

    def __init__(self, plane: Plane, radius: float) -> None:
        self._plane, self._radius = plane, radius
        self.sharpness = Value(1.0)
        self._norm = Derived(lambda: ElasticNet(self.sharpness()))
        self.ball = Mark(self._ball, layer=Layer.REGION, clip=plane.box)
        self.wedges = Mark(self._wedges, layer=Layer.AREA, clip=plane.box)
        super().__init__(self.ball, self.wedges)

    def _ball(self) -> Iterator[Shape]:
        outline = self._plane.to_screen(self._radius * self._norm().outline(1))
        sharpness = self.sharpness()
        between = min(min(sharpness, 1 - sharpness) / 0.12, 1)
        ink = Mix(Ink.L1 if sharpness > 0.5 else Ink.L2, Ink.OTHER_NORM, between)
        yield Shape(paths.polyline(outline), ink, BOLD, fill=0.16)

    def _wedges(self) -> Iterator[Shape]:
        """Each lies between the normals of the two sides that meet at its corner."""
        reach = float(np.abs(self._plane.window).max())
        for corner in L1().corners(1):
            normals = self._norm().subgradient(corner + np.outer((-_BESIDE, _BESIDE), corner[::-1]))
            wedge = self._radius * corner + reach * np.array([(0, 0), *normals])
            yield Shape(paths.polygon(self._plane.to_screen(wedge)), Ink.ZERO, THIN, fill=0.24)
