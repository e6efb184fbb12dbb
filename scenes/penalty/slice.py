"""A slice through the loss and the penalty, as a chart."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    Axis,
    Box,
    Chart,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Mix,
    Size,
    Value,
    paths,
)
from regmath import L2

from .facts import Facts
from .spaces import Constrained

Heights = Callable[[np.ndarray], np.ndarray]


class Slice:
    """Along the line from zero through ridge's solution, which lies at 1."""

    def __init__(self, labels: Labels, box: Box, facts: Facts, picture: Constrained) -> None:
        best, strength = facts.l2.point, facts.l2.strength

        def loss(at: np.ndarray) -> np.ndarray:
            return np.asarray(facts.loss(np.outer(at, best)))

        def penalty(at: np.ndarray) -> np.ndarray:
            return np.asarray(strength * L2().penalty(np.outer(at, best)))

        def total(at: np.ndarray) -> np.ndarray:
            return loss(at) + penalty(at)

        self._places = places = np.linspace(0, 2, 81)
        self.chart = chart = Chart(
            box,
            Axis(0, 2, labels("slice_axis"), ticks={}),
            Axis(0, 1.12 * total(places).max(), ticks={}),
            style=FULL_FRAME,
        )
        self.laid = Value(0.0)
        """At 0 the line lies in the plane, and at 1 it is the chart's axis."""
        in_plane = Derived(lambda: picture.plane.to_screen(np.outer((0, 1, 2), best)))
        on_axis = chart.to_screen([(0, 0), (1, 0), (2, 0)])
        stops = Derived(lambda: in_plane() + self.laid() * (on_axis - in_plane()))
        self.line = Group(
            Figure(lambda: paths.polyline(stops()), width=5),
            Dot(lambda: stops()[1], Ink.L2, radius=9),
        )
        self.at = Value(0.35)
        self.loss = self._graph(loss, labels("loss_name"), Ink.LOSS, 0.55, 220)
        self.penalty = self._graph(penalty, labels("scaled_penalty"), Ink.L2, 1.45, 320)
        self.total = self._graph(total, labels("total_name"), Ink.TEXT, 0.8, 70)
        self.tangents = [self._tangent(loss, Ink.LOSS), self._tangent(penalty, Ink.L2)]
        self.flat = self._tangent(total, Ink.TEXT)
        self.upright = chart.curve([(1, 0), (1, total(np.ones(1))[0])], width=2, dashed=True)

    def _graph(self, height: Heights, name: str, ink: Ink, at: float, angle: float) -> Group:
        point = at, height(np.array([at]))[0]
        return Group(
            self.chart.curve(np.c_[self._places, height(self._places)], ink, width=7),
            self.chart.label(name, point, ink, angle=angle, gap=26, size=Size.TITLE - 6),
        )

    def _tangent(self, height: Heights, ink: Ink) -> Group:
        def ends() -> np.ndarray:
            # On a parabola, a chord is parallel to the tangent at its middle.
            places = self.at() + np.array([-0.25, 0, 0.25])
            before, middle, after = height(places)
            return np.c_[places, middle + np.array([-1, 0, 1]) * (after - before) / 2]

        return Group(
            self.chart.curve(ends, Mix(ink, Ink.TEXT, 0.5), width=5),
            self.chart.dot(lambda: ends()[1], ink, radius=12),
        )
