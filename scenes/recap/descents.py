"""A ball rolls down each penalty, and shows the pull on it along the way."""

import numpy as np

from reglecture.stage import (
    Derived,
    Group,
    Ink,
    Motion,
    Plane,
    Value,
    fade_in,
    fade_out,
    linear,
    together,
    zero_or,
)
from regmath import L1, L2, Norm

_PULL_LENGTH = 0.85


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
