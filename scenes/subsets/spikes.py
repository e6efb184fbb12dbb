"""The budget for a power p: caving in below 1, and set beside its neighbours."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Arrow,
    Box,
    CoefficientPlane,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Mix,
    Motion,
    Paint,
    Shape,
    Slider,
    Text,
    Value,
    View,
    paths,
    zero_or,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import Quadratic
from regmath.power_ball import PowerBall

from .facts import Facts

RING_VIEW, CORNER_VIEW = View(0.7, 0, 3, 1.72), View(1.25, 0.42, 2.6, 1.5)
_ANGLES = 2 * np.pi * (np.arange(48) + 0.5) / 48
_RING = 1.5 * np.c_[np.cos(_ANGLES), np.sin(_ANGLES)]


def ink_for(power: float) -> Paint:
    if power < 1:
        return Mix(Ink.L1, Ink.OTHER_NORM, min(5 * (1 - power), 1))
    return Mix(Ink.L1, Ink.L2, power - 1)


class Spikes(CoefficientPlane):
    """Lengths are in budgets, and the bowls are round."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        super().__init__(labels, SAFE, RING_VIEW, bleed=True)
        self.power, self.center = Value(1.0), Value(facts.before)
        self._ball = ball = Derived(lambda: PowerBall(self.power()))
        ink = Derived(lambda: ink_for(self.power()))
        self.shape = Figure(
            lambda: paths.polyline(self.to_screen(ball().outline())),
            ink,
            width=7,
            fill=0.2,
            layer=Layer.REGION,
        )
        self.dial = Group(
            Text(labels("power_rule"), (1310, 745), ink, size=58, align="left", max_width=514),
            Text(
                lambda: labels("power_is", value=self.power()),
                (1310, 845),
                ink,
                size=58,
                align="left",
            ),
            Slider(Box(1310, 880, 1810, 925), self.power, "", ink),
        )
        self.ring = Mark(self._ring, layer=Layer.FAINT)
        self.tips = [self.dot(it, Ink.ZERO, radius=12) for it in (*np.eye(2), *-np.eye(2))]

        ends = 0.9 * np.eye(2)
        self.chord = Group(self.curve(ends, width=6), [self.dot(it, radius=12) for it in ends])
        self.outside = Group(
            self.dot(ends.mean(axis=0), radius=14, ring=True),
            self.label(labels("not_allowed"), ends.mean(axis=0), gap=30, size=54),
        )
        self._add_solution(labels)
        self._add_walker(labels, facts.walk[0])

    def _add_solution(self, labels: Labels) -> None:
        bowl = Derived(lambda: Quadratic(np.eye(2), self.center()))
        best = Derived(lambda: self._ball().nearest(self.center()))
        self._bowl = bowl

        def zero() -> str:
            index = int(np.argmin(best()))
            return labels("coefficient_is", index=index, value=float(best()[index]))

        self.touching = self.contour(bowl, lambda: float(bowl()(best())))
        self.contact = self.dot(best, lambda: zero_or(Ink.TEXT, best()), radius=15, glow=True)
        self.fit = Group(
            self.bands(bowl, np.array([0.33, 0.66, 1.0]) ** 2),
            self.dot(self.center, radius=12),
            self.label(labels("best_fit"), self.center, size=58),
        )
        beside = Derived(lambda: best() + np.where(best() == 0, (-0.58, -0.3), 0))
        self.zero = Text(zero, self.pixel(beside), Ink.ZERO, size=54)

    def _add_walker(self, labels: Labels, start: float) -> None:
        self.along = Value(start)
        point = Derived(lambda: self._ball().arc(self.along()))
        self.walker = Group(
            self.contour(self._bowl, lambda: float(self._bowl()(point())), dashed=True),
            self.dot(point, radius=14, glow=True),
        )
        self.stranded = self.label(labels("stranded"), point, angle=270, gap=42, size=54)

    def _ring(self) -> Iterator[Shape]:
        """Best fits all round, each joined to its solution."""
        for center, best in zip(_RING, self._ball().nearest(_RING), strict=True):
            ink, (start, end) = zero_or(Ink.QUIET, best), self.to_screen([center, best])
            yield Shape(paths.segments(start, end), ink, THIN, opacity=0.7)
            yield Shape(paths.circle(start, 8), ink, fill=1)


class Neighbor(Group):
    """A diamond in the middle of the frame, which can `move_out` to another power."""

    def __init__(self, labels: Labels, power: float, x: float) -> None:
        self._out, reach = Value(0.0), 215
        now = Derived(lambda: 1 + (power - 1) * self._out())
        center = Derived(lambda: np.array([960 + (x - 960) * self._out(), 415]))
        cross = 1.14 * reach * np.eye(2)
        self.shape = Figure(
            lambda: paths.polyline(center() + reach * PowerBall(now()).outline()),
            lambda: ink_for(now()),
            width=7,
            fill=0.2,
        )
        axes = Figure(
            lambda: paths.segments(center() - cross, center() + cross),
            Ink.QUIET,
            width=THIN,
            layer=Layer.AXES,
        )
        super().__init__(axes, self.shape)
        self.name = Text(labels("power_set", value=power), (x, 712), ink_for(power), size=60)
        self.tips = [
            Dot(np.array([x, 415]) + reach * it, Ink.ZERO, radius=11)
            for it in (*np.eye(2), *-np.eye(2))
        ]

    def move_out(self) -> Motion:
        return self._out.to(1.0)


class Family:
    """Three powers in a row, over the range that has corners and the range that is convex."""

    def __init__(self, labels: Labels, low: float) -> None:
        places = ((low, 380), (1.0, 960), (2.0, 1540))
        self.below, self.lasso, self.above = (Neighbor(labels, *it) for it in places)
        middle, y = 960, 815

        def reaching(name: str, side: int, ink: Ink) -> Group:
            words = Text(labels(name), (middle + 480 * side, y + 85), ink, size=54)
            return Group(Arrow((middle, y), (middle + 830 * side, y), ink, width=9), words)

        self.corners, self.convex = (
            reaching("corners", -1, Ink.ZERO),
            reaching("convex", 1, Ink.TEXT),
        )
        self.both = Group(
            Dot((middle, y), Ink.L1, radius=16, glow=True),
            Text(labels("l1_name"), (middle, y + 85), Ink.L1, size=54),
        )
