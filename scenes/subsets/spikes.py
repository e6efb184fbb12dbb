"""The budget for a power p: caving in below 1, until its spikes catch every solution."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Box,
    CoefficientPlane,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Mix,
    Paint,
    Shape,
    Slider,
    Text,
    Value,
    View,
    paths,
    zero_or,
)
from regmath import L1
from regmath.orbit import ROUND, polar
from regmath.power_ball import PowerBall

from .facts import Facts

_VIEW = View(0.9, 0.68, 2, 1.08)
_RING = polar(1.5, 2 * np.pi * (np.arange(48) + 0.5) / 48)


def ink_for(power: float) -> Paint:
    if power < 1:
        return Mix(Ink.L1, Ink.OTHER_NORM, min(5 * (1 - power), 1))
    return Mix(Ink.L1, Ink.L2, power - 1)


class Spikes(CoefficientPlane):
    """Lengths are in budgets, and the bowls are round."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        super().__init__(labels, SAFE, _VIEW, bleed=True)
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
            Text(labels("power_rule"), (1310, 400), ink, size=58, align="left", max_width=514),
            Text(
                lambda: labels("power_is", value=self.power()),
                (1310, 500),
                ink,
                size=58,
                align="left",
            ),
            Slider(Box(1310, 535, 1810, 580), self.power, "", ink),
        )
        count_end = Text(labels("counting_end"), (1310, 625), Ink.OTHER_NORM, size=48, align="left")
        lasso_end = Text(labels("lasso_end"), (1810, 625), Ink.L1, size=48, align="right")
        self.dial.include([count_end, lasso_end])
        self.ring = Mark(self._ring, layer=Layer.FAINT)
        self.ring_name = self.label(labels("best_fits"), _RING[7], angle=40, gap=30, size=54)
        self.tips = [self.dot(it, Ink.ZERO, radius=12) for it in L1().corners(1)]

        ends = 0.9 * np.eye(2)
        self.chord = Group(self.curve(ends, width=6), [self.dot(it, radius=12) for it in ends])
        self.outside = Group(
            self.dot(ends.mean(axis=0), radius=14),
            self.label(labels("not_allowed"), ends.mean(axis=0), gap=30, size=54),
        )
        self._add_solution(labels)
        nearest = PowerBall(facts.power).nearest
        self.leap = Group(
            self._move(facts.before, facts.after, Ink.TEXT),
            self._move(nearest(facts.before), nearest(facts.after), Ink.ZERO),
        )
        self._add_walker(labels, facts.walk[0])

    def _move(self, start: np.ndarray, end: np.ndarray, ink: Ink) -> Group:
        """Where a dot was, and an arrow that stops short of where it is."""
        margin = 0.07 * (end - start) / np.linalg.norm(end - start)
        return Group(
            self.dot(start, ink, radius=9), self.arrow(start + margin, end - margin, ink, width=7)
        )

    def _add_solution(self, labels: Labels) -> None:
        bowl = Derived(lambda: ROUND.moved_to(self.center()))
        best = Derived(lambda: self._ball().nearest(self.center()))
        self._bowl = bowl

        def zero() -> str:
            index = int(np.argmin(best()))
            return labels("coefficient_is", index=index, value=float(best()[index]))

        self.touching = self.contour(bowl, lambda: float(bowl()(best())))
        self.contact = self.solution(best, Ink.TEXT, radius=15)
        self.fit = Group(
            self.bands(bowl, np.array([0.33, 0.66, 1.0]) ** 2),
            self.dot(self.center, radius=12),
            self.label(labels("best_fit"), self.center, size=58),
        )
        beside = Derived(lambda: best() + np.where(best() == 0, (-0.52, -0.24), 0))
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
