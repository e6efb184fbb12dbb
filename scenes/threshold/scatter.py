"""The data of one feature, and a line through them, and the loss of its slope."""

import numpy as np

from reglecture.script.numbers import short
from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    Axis,
    Box,
    Chart,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Motion,
    Size,
    Text,
    Value,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient

from .facts import Facts
from .overlays import NOTE

ASIDE = Box(1370, 370, 1824, 810)
_REACH = 2.1
"""How far the line runs from the mean, in standard deviations."""


class Scatter(Chart):
    """The feature starts off center and bunched: bring `mean` to 0 and `spread` to 1."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        standard, y = facts.sample
        self._height = height = 1.3 * np.abs(y).max()
        across, up = Axis(-2.6, 2.6, ticks={}), Axis(-height, height, ticks={})
        super().__init__(SAFE, across, up, style=FULL_FRAME)
        self.mean, self.spread = Value(0.8), Value(0.6 if facts.spread == 1 else 0.4)
        self.slope = Value(0.2 * facts.best_fit)
        self._radius = Value(14.0)

        x = Derived(lambda: self.mean() + self.spread() * standard)

        def point(index: int) -> Dot:
            return self.dot(lambda: (x()[index], y[index]), radius=self._radius)

        self.points = [point(index) for index in range(len(y))]
        self.line = self.curve(lambda: self._on_line(np.array([-_REACH, _REACH])), width=6)
        self.residuals = Figure(
            lambda: paths.segments(
                self.to_screen(np.c_[x(), y]), self.to_screen(self._on_line(standard))
            ),
            Ink.LOSS,
            layer=Layer.FAINT,
            clip=self.canvas,
        )
        self.fit = Group(self.points, self.line, self.residuals)
        self._add_notes(labels, facts.spread)

    def step_aside(self) -> Motion:
        notes = self.ticks, self.axis_names, self.slope_name, self.band, self.mean_name
        leaving = fade_out(notes, self.deviation).during(0, 0.3)
        return together(leaving, self.box.to(ASIDE), self._radius.to(8.0))

    def _on_line(self, standard: np.ndarray) -> np.ndarray:
        return np.c_[self.mean() + self.spread() * standard, self.slope() * standard]

    def _add_notes(self, labels: Labels, unit: float) -> None:
        """`unit` is what 1 on the chart is written as."""
        size, top = Size.BODY + 6, self._height
        self.axis_names = Group(
            self.label(
                labels("feature"),
                (2.55, 0),
                Ink.QUIET,
                angle=180 + 90 * np.sign(self.slope()),
                size=size,
            ),
            self.label(labels("outcome"), (0, 0.95 * top), Ink.QUIET, angle=180, size=size),
        )
        self.ticks = Group()
        for at in np.array([-1, 1]) * round(unit, 1) / unit:
            self.ticks.include(
                self.curve([(at, -0.025 * top), (at, 0.025 * top)], Ink.QUIET, width=3)
            )
            self.ticks.include(
                self.label(
                    short(at * unit),
                    (at, 0),
                    Ink.QUIET,
                    angle=180 + 90 * np.sign(at * self.slope()),
                    gap=24,
                )
            )
        end = Derived(lambda: self._on_line(np.array([_REACH]))[0])
        self.slope_name = self.label(
            labels("slope"), end, angle=90 * np.sign(self.slope()), size=Size.TITLE
        )

        def edges() -> np.ndarray:
            return self.mean() + self.spread() * np.array([-1, 1, 1, -1])

        middle = Derived(lambda: [(self.mean(), -top), (self.mean(), top)])
        self.band = Group(self.curve(middle, Ink.QUIET, width=3, dashed=True, layer=Layer.FAINT))
        side = np.sign(self.slope())
        self.mean_name = self.label(
            lambda: labels("mean", value=round(unit * self.mean(), 1)),
            lambda: (self.mean(), 0.78 * side * top),
            angle=0,
            gap=28,
            size=size,
        )
        low = -0.72 * side * top

        def measure() -> str:
            if unit == 1:
                return labels("deviation", value=round(self.spread(), 1))
            return labels("squares", value=round(self.spread() ** 2 + self.mean() ** 2, 1))

        foot = Derived(lambda: (self.mean(), low))
        self.deviation = Group(self.label(measure, foot, angle=-45 * side, gap=28, size=size))
        if unit == 1:
            reach = self.arrow(foot, lambda: (self.mean() + self.spread(), low), width=7)
            self.deviation.include(reach)
            corners = Derived(lambda: np.c_[edges(), [-top, -top, top, top]])
            self.band.include(self.area(corners, Ink.QUIET, fill=0.1))


class LossTrace:
    """A pen that plots the loss of the line's slope, and the two parts of that loss."""

    def __init__(self, chart: OneCoefficient, labels: Labels, slope: Value[float]) -> None:
        fit, lift = chart.best_fit(), chart.lift
        self.usual = usual = chart.window()
        self.window = usual if fit > 0 else usual._replace(high=2.6 * usual.high)
        """It keeps the parabola's right arm beneath the formulas."""
        tip = Derived(lambda: (slope(), float(chart.objective().loss(slope())) + lift()))
        self.so_far = chart.graph(lambda it, values: it.loss(values) + lift(), Ink.LOSS, 6)
        self.so_far.clip = lambda: chart.canvas()._replace(right=chart.to_screen(tip())[0])
        beyond = chart.window().last if fit > 0 else 1.85 * fit
        end = Derived(lambda: (beyond, float(chart.objective().loss(beyond)) + lift()))
        angle = 0 if fit > 0 else 60
        self.name = chart.label(labels("loss_name"), end, Ink.LOSS, angle=angle, size=NOTE)
        self.pen = Group(
            chart.curve(lambda: [(slope(), 0), tip()], Ink.LOSS, width=3, dashed=True),
            chart.dot(tip, radius=13),
        )
        self.fit_name = chart.best_fit_label(labels("best_fit_is"), NOTE)
        above = Derived(lambda: chart.to_screen((fit, 0)) - np.array([0, 250]))
        self.fit_formula = Text(labels("best_fit_from"), above, size=NOTE, max_width=600)
        other = -0.1 * fit
        height = float(chart.objective().loss(other)) + lift()
        self.distance = Group(
            chart.arrow((fit, height), (other, height)),
            chart.curve([(fit, 0), (fit, height)], Ink.QUIET, width=3, dashed=True),
            chart.label(labels("distance"), (0.5 * fit, height), angle=90, size=NOTE),
        )
        aside = 0 if fit > 0 else 135
        self.constant = Group(
            chart.curve(lambda: [(fit, 0), (fit, lift())], Ink.QUIET, width=14),
            chart.label(labels("constant"), (fit, lift() / 2), Ink.QUIET, angle=aside, size=40),
        )
