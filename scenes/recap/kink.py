"""One bent line and one stretch of zeros, which are in turn a kink, a threshold and a corner.

The stretch is the best fits that give a zero: those within λ/2 of it, whose pull is within λ.
"""

from typing import NamedTuple

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Group,
    Ink,
    Live,
    Motion,
    Plane,
    Value,
    View,
    read,
    together,
)
from reglecture.stage.exhibits.markers import shaded_wedge
from regmath.thresholds import soft_edge, soft_shrinkage

STRENGTH, RADIUS, ARM = 2.0, 2.0, 7.0
_EDGE = soft_edge(STRENGTH)
_QUARTER_TURN = np.array([(0, 1), (-1, 0)])


class Pose(NamedTuple):
    """The line's four points, the height of the stretch, and the view."""

    line: np.ndarray
    height: float
    view: View


def _pose(line: list[tuple[float, float]], height: float, view: View) -> Pose:
    return Pose(np.array(line, dtype=float), height, view)


_THRESHOLD_FITS = np.array([-ARM, -_EDGE, _EDGE, ARM])
KINK = _pose([(-ARM, ARM), (0, 0), (0, 0), (ARM, ARM)], 0, View(0, 1.15, 2.1, 2.1))
THRESHOLD = Pose(
    np.c_[_THRESHOLD_FITS, soft_shrinkage(_THRESHOLD_FITS, STRENGTH)], 0, View(0, 0, 2.1, 2.1)
)
CORNER = _pose(
    [(-RADIUS, 0), (0, RADIUS), (0, RADIUS), (RADIUS, 0)], RADIUS + _EDGE, View(0, 1.9, 2.3, 2.3)
)


class Kink(Plane):
    """As a group, it is its axes. `half` is half the length of the stretch."""

    def __init__(self, pose: Pose, box: Box = SAFE) -> None:
        super().__init__(box, pose.view, bleed=True)
        self.parts.remove(self.grid)
        self.points, self.height, self.half = Value(pose.line), Value(pose.height), Value(_EDGE)
        width = Derived(lambda: 5 + 5 * self.box().height / SAFE.height)
        self.line = self.curve(self.points, Ink.L1, width=width)
        self.stretch = self.curve(
            lambda: [self.end(-1), self.end(1)], Ink.ZERO, width=lambda: 1.7 * width()
        )
        self.tip = self.solution(lambda: self.points()[1:3].mean(axis=0), Ink.L1)

    def end(self, side: float) -> tuple[float, float]:
        """Of the stretch, or so far along it from its middle."""
        return side * self.half(), self.height()

    def bend_into(self, pose: Pose) -> Motion:
        return together(
            self.points.to(pose.line), self.height.to(pose.height), self.zoom_to(pose.view)
        )

    def move_out(self, half: float) -> Motion:
        """With a fixed budget, a best fit further out has a larger λ, and so a longer stretch."""
        return together(self.half.to(half), self.height.to(RADIUS + half))

    def wedge(self, reach: Live[float], quarter_turns: int = 0) -> Group:
        """All that the stretch sweeps on its way out to `reach` beyond the corner."""

        def corners() -> np.ndarray:
            out = read(reach)
            upwards = np.array([(-out, RADIUS + out), (0, RADIUS), (out, RADIUS + out)])
            return upwards @ np.linalg.matrix_power(_QUARTER_TURN, quarter_turns)

        return shaded_wedge(self, corners, fill=0.2, width=2.5)

    def resisted_pull(self, along: Value[float]) -> Group:
        """Of a round bowl whose best fit lies on the stretch."""
        best_fit = Derived(lambda: self.end(along()))
        return Group(
            self.arrow((0, RADIUS), best_fit, Ink.LOSS, width=8), self.dot(best_fit, radius=12)
        )
