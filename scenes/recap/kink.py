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
    Layer,
    Live,
    Motion,
    Plane,
    Value,
    View,
    fade_in,
    fade_out,
    linear,
    read,
    together,
    zero_or,
)
from regmath import L1, L2, Norm
from regmath.thresholds import soft_shrinkage

STRENGTH, RADIUS, ARM = 2.0, 2.0, 7.0
_EDGE = STRENGTH / 2
_PULL_LENGTH = 0.85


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
            swept = (read(reach) * np.array([-1 + 1j, 0, 1 + 1j]) + RADIUS * 1j) * 1j**quarter_turns
            return np.c_[swept.real, swept.imag]

        sides = self.curve(corners, Ink.ZERO, width=2.5, layer=Layer.FAINT)
        return Group(self.area(corners, Ink.ZERO, fill=0.2), sides)

    def resisted_pull(self, along: Value[float]) -> Group:
        """Of a round bowl whose best fit lies on the stretch."""
        best_fit = Derived(lambda: self.end(along()))
        return Group(
            self.arrow((0, RADIUS), best_fit, Ink.LOSS, width=8), self.dot(best_fit, radius=12)
        )


class Descent(Group):
    """A ball on the graph of a penalty. At each stop it leaves its pull in a row under the axis."""

    def __init__(self, plane: Plane, norm: Norm, stops: list[float], row: float) -> None:
        self.ink, scale = (Ink.L1, 1.0) if norm == L1() else (Ink.L2, 0.45)
        self.row, self._last = row, stops[-1]
        self._at = at = Value(stops[0] + 0.3)

        def on_graph(value: float) -> np.ndarray:
            return np.array([value, scale * norm.penalty([value])])

        def arrow(stop: float) -> Group:
            length = scale * _PULL_LENGTH * norm.subgradient([stop])[0]
            grown = Derived(lambda: np.clip(1 - (at() - stop) / 0.3, 0, 1))
            tip = Derived(lambda: (stop + (1 - grown()) * length, row))
            return Group(plane.arrow((stop + length, row), tip, self.ink, width=9))

        graph = [on_graph(it) for it in np.arange(-60, 61) / 15]
        self.graph = plane.curve(graph, self.ink, width=10)
        ball = plane.dot(lambda: on_graph(at()), lambda: zero_or(self.ink, at()), radius=15)
        self._plumb_line = plane.curve(
            lambda: [on_graph(at()), (at(), row)], self.ink, width=2, dashed=True
        )
        super().__init__([arrow(stop) for stop in stops], ball, self._plumb_line)

    def roll(self) -> Motion:
        return together(
            fade_in(self).during(0, 0.1),
            self._at.to(round(self._last, 6), linear).during(0, 0.9),
            fade_out(self._plumb_line).during(0.9, 1),
        )


def descents(plane: Plane) -> tuple[Descent, Descent]:
    """L1's last stop is a hair from zero, where the slope is still whole."""
    return (
        Descent(plane, L1(), [3, 2, 1, 1e-9], row=-0.33),
        Descent(plane, L2(), [2, 1, 0.5, 0.22], row=-0.73),
    )
