"""What is drawn on the graph of loss plus penalty, to show its slopes and its lowest point."""

from dataclasses import replace
from typing import Literal

import numpy as np

from reglecture.stage import (
    Arrow,
    Box,
    DotStyle,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Panel,
    Slider,
    Text,
    Window,
    paths,
    zero_or,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from regmath.one_coefficient import Objective
from regmath.thresholds import soft_edge

from .facts import Facts

NOTE = 50
"""The size of what is written on a graph."""
STRONG = 9.0
"""A strength that leaves ridge's solution small, but plainly off zero."""


def tangent(
    chart: OneCoefficient,
    of: Literal["loss", "penalty", "total"],
    ink: Ink,
    reach: tuple[float, float],
) -> Figure:
    """At the dot, between two distances from it in pixels; the second says on which side."""

    def ends() -> paths.Path:
        objective, at = chart.objective(), chart.at()
        loss, penalty = objective.slopes(at, np.sign(reach[1]))
        slope = {"loss": loss, "penalty": penalty, "total": loss + penalty}[of]
        height = getattr(objective, of)(at)
        start, ahead = chart.to_screen([(at, height), (at + 1, height + slope)])
        return paths.polyline(start + np.outer(reach, ahead - start) / np.hypot(*(ahead - start)))

    return Figure(ends, ink, width=7, dashed=True) if of == "total" else Figure(ends, ink, width=12)


def edges(panel: Panel, labels: Labels, edge: float, angles: tuple[float, float]) -> Group:
    """Ticks at −λ/2 and λ/2, named at these angles."""

    def ticks() -> paths.Path:
        feet, half = panel.to_screen([(-edge, 0), (edge, 0)]), np.array([0, 14])
        return paths.segments(feet - half, feet + half)

    return Group(
        Figure(ticks, Ink.L1, width=4),
        panel.label(labels("lower_edge"), (-edge, 0), Ink.L1, angle=angles[0], gap=26, size=46),
        panel.label(labels("upper_edge"), (edge, 0), Ink.L1, angle=angles[1], gap=26, size=46),
    )


class RisingStrength:
    """λ on a slider, the lowest point's β, and its trail at equal steps of λ."""

    def __init__(self, chart: OneCoefficient, labels: Labels, holding: float) -> None:
        strongest, left = max(STRONG, 2 * holding), 1330
        self._chart = chart
        self.dial = Group(
            Slider(Box(left, 400, 1780, 450), lambda: chart.strength() / strongest, "", chart.ink),
            Text(
                lambda: labels("strength_now", value=chart.strength()),
                (left, 360),
                chart.ink,
                size=68,
                align="left",
            ),
        )
        self.readout = Text(
            lambda: labels("lowest_is", value=chart.at()),
            (left, 580),
            lambda: zero_or(Ink.TEXT, chart.at()),
            size=68,
            align="left",
        )
        self.total = Group(chart.total, chart.total_name, chart.lowest, chart.plumb_line)
        self.ridge_trail, self.lasso_trail = (
            self._trail(Ink.L2, 1),
            self._trail(Ink.L1, holding / 6),
        )
        flank = -0.9 * chart.best_fit()
        self.shallow_name = chart.label(
            labels("penalty_name"),
            lambda: (flank, float(chart.objective().penalty(flank))),
            Ink.L2,
            angle=90,
            gap=30,
            size=NOTE,
        )
        """Above the penalty, while there is no room beneath it."""
        self.kink = chart.label(labels("kink"), (0, 0), Ink.L1, angle=205, gap=80, size=NOTE)

    def _trail(self, ink: Ink, spacing: float) -> Mark:
        def points() -> np.ndarray:
            now = self._chart.objective()
            passed = np.arange(0, now.strength, spacing)
            return np.array([(replace(now, strength=it).solution, 0) for it in passed])

        return self._chart.cloud(points, DotStyle(ink, 7), layer=Layer.MARKER)


class SmoothMinimum:
    """Ridge's lowest point from nearer by, where the two slopes are equal and opposite."""

    def __init__(self, chart: OneCoefficient, labels: Labels, facts: Facts) -> None:
        best_fit = facts.best_fit
        side = np.sign(best_fit)
        first, last = sorted((-0.6 * best_fit, 1.4 * best_fit))
        self.window = Window(first, last, 0, 2.4 * best_fit**2)
        self.level = tangent(chart, "total", Ink.TEXT, (-200, 200))
        self.loss_slope = tangent(chart, "loss", Ink.LOSS, (-110, 110))
        self.penalty_slope = tangent(chart, "penalty", Ink.L2, (-25 * side, 175 * side))
        self.best_fit = Group(chart.best_dot, chart.best_fit_label(labels("best_fit"), NOTE))
        dot, reach = chart.lowest.at, np.array([190 * side, 0])
        self.pulls = [
            Arrow(dot, lambda: dot() + reach, Ink.LOSS, width=10),
            Arrow(dot, lambda: dot() - reach, Ink.L2, width=10),
        ]

        self.stronger = facts.strength + STRONG
        left = Objective(best_fit, self.stronger, kink=0).solution
        first, last = sorted((-1.5 * left, 3 * left))
        self.near = self.window._replace(first=first, last=last)
        self.gap = Group(
            chart.curve(lambda: [(0, 0), (chart.at(), 0)], Ink.TEXT, width=14),
            chart.label(labels("lowest_is", value=left), (left, 0), angle=270, gap=24, size=NOTE),
        )


class ThreeCases:
    """The lasso's lowest point as the best fit crosses from λ to −λ."""

    def __init__(self, chart: OneCoefficient, labels: Labels, strength: float) -> None:
        self.window = Window(-1.35 * strength, 1.35 * strength, 0, 2.1 * strength**2)
        self.near = Window(-0.7 * strength, 0.7 * strength, 0, 0.8 * strength**2)
        self.shift = chart.arrow(
            lambda: (chart.best_fit(), 0), lambda: (chart.at(), 0), Ink.L1, width=8
        )
        self.shift_name = chart.label(
            labels("upper_edge"), (0.75 * strength, 0), Ink.L1, angle=270, gap=26, size=46
        )
        edge = soft_edge(strength)
        self.edges = edges(chart, labels, edge, (270, 270))
        self.zeros = chart.curve([(-edge, 0), (edge, 0)], Ink.ZERO, width=10)
        self.climbing = [tangent(chart, "total", Ink.ZERO, (0, 380 * side)) for side in (-1, 1)]
