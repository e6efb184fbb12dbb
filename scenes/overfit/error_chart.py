"""The parts of the error against the strength, with a cursor at the strength of the fits."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    Axis,
    Box,
    Chart,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Mark,
    Motion,
    Shape,
    Value,
    fade_in,
    linear,
    paths,
    read,
    together,
)

from .facts import Facts

_TALLEST = 1.6  # times the error of the flattest fit; a wilder left side leaves the chart
_NAME_SIZE = 50
_INSET = Box(0, 175, 620, 495)
_MARGIN = 0.025  # of the decades, at each end, so that the outer ticks are centered


class ErrorChart(Chart):
    """`lift` adds the noise to `test`. Its x is the logarithm of the strength."""

    def __init__(self, label: Labels, facts: Facts, decade: Value[float]) -> None:
        errors, self._decades = facts.errors, np.log10(facts.strengths)
        first, last = self._decades[[0, -1]].round().astype(int).tolist()
        top = 1.08 * min(errors.test.max(), _TALLEST * errors.test[-1])
        shift = float(np.log10(facts.strength_scale))
        powers = range(last, first + int(np.ceil(shift)) - 1, -2)
        ticks = {it - shift: label("decade", power=it) for it in powers}
        margin = _MARGIN * (last - first)
        across = Axis(first - margin, last + margin, label("strength"), ticks)
        up = Axis.unmarked(0, top, label("error"))
        super().__init__(SAFE.inset(top=150), across, up, style=FULL_FRAME)
        feet = self.to_screen([(it, 0) for it in ticks])
        self.include(Figure(paths.segments(feet, np.add(feet, (0, 12))), Ink.QUIET, width=2))
        upright = paths.segments(self.box().at(0, 0), self.box().at(0, 1))
        self.include(Figure(upright, Ink.QUIET, width=2, layer=Layer.AXES))
        self._label, self._errors, self._decade = label, errors, decade
        self.lift = Value(0.0)
        total = Derived(lambda: errors.test - (1 - self.lift()) * errors.noise)

        self._traced = Value(float(first))
        self.variance = self.curve(lambda: self._so_far(errors.variance), Ink.VARIANCE, width=7)
        self.bias = self.curve(lambda: self._so_far(errors.squared_bias), Ink.BIAS, width=7)
        self.test = self._graph(total, Ink.TEXT, 11)
        self.training = self._graph(errors.training, Ink.LOSS, 7)
        both = errors.test - errors.noise
        lifted = Derived(lambda: np.vstack([self._points(both), self._points(total())[::-1]]))
        underside = self.curve(self._points(both), Ink.QUIET, width=4, layer=Layer.FAINT)
        self.noise = Group(self.area(lifted, Ink.QUIET, fill=0.16), underside)
        self.variance_name = self._name("variance", errors.variance, 0.19, Ink.VARIANCE, 235)
        self.bias_name = self._name("squared_bias", errors.squared_bias, 0.88, Ink.BIAS, -35)
        self.training_name = self._name("training", errors.training, 0.14, Ink.LOSS, 100)
        self.test_name = self._name("test", errors.test, 0.3, Ink.TEXT, 70)
        self.left_arm = self._name("overfitting", errors.test, 0.04, Ink.VARIANCE, 30)
        self.right_arm = self._name("underfitting", errors.test, 0.95, Ink.BIAS, 100)

        self.here = Derived(lambda: (decade(), self._at_cursor(errors.test)))
        self.cursor = self.dot(self.here, radius=14, glow=True)
        self.stack = Mark(self._stack, layer=Layer.REGION)
        self.best_name = self.label(label("best"), self.here, angle=90, gap=42, size=_NAME_SIZE)
        noise = Derived(lambda: (decade(), self.here()[1] - errors.noise / 2))
        self.noise_name = self.label(label("noise"), noise, Ink.QUIET, angle=180, gap=26, size=46)
        self.marker = self.dot(lambda: (decade(), 0), Ink.L2, radius=12)

    def room_for_an_inset(self) -> Box:
        """At the top, wherever the test error stays furthest below it."""
        x, y = self.to_screen(self._points(self._errors.test)).T
        lefts = np.arange(self.box().left + 40, self.box().right - _INSET.width, 20)
        highest = [y[(x > it - 30) & (x < it + _INSET.width + 30)].min() for it in lefts]
        left = float(lefts[np.argmax(highest)])
        return _INSET._replace(left=left, right=left + _INSET.width)

    def trace_both(self) -> Motion:
        """The strength runs from left to right, and draws the variance and the bias as it goes."""
        running = (it.to(float(self._decades[-1]), linear) for it in (self._decade, self._traced))
        return together(fade_in(self.variance, self.bias).during(0, 0.05), *running)

    def _so_far(self, heights: np.ndarray) -> np.ndarray:
        decades = np.minimum(self._decades, self._traced())
        return np.c_[decades, np.interp(decades, self._decades, heights)]

    def _stack(self) -> Iterator[Shape]:
        """The test error at the cursor, as its three parts."""
        errors, x, low = self._errors, self._decade(), 0.0
        parts = self._at_cursor(errors.variance), self._at_cursor(errors.squared_bias), errors.noise
        for part, ink in zip(parts, (Ink.VARIANCE, Ink.BIAS, Ink.QUIET), strict=True):
            high = min(low + part, self.y.high)
            block = Box.around(self.to_screen([(x, low), (x, high)])).inset(left=-13, right=-13)
            yield Shape(paths.rectangle(block), ink, fill=1)
            low = high

    def _at_cursor(self, heights: np.ndarray) -> float:
        return min(float(np.interp(self._decade(), self._decades, heights)), self.y.high)

    def _points(self, heights: np.ndarray) -> np.ndarray:
        return np.c_[self._decades, heights]

    def _graph(self, heights: Live[np.ndarray], ink: Ink, width: float) -> Mark:
        return self.curve(lambda: self._points(read(heights)), ink, width=width)

    def _name(self, name: str, heights: np.ndarray, across: float, ink: Ink, angle: float) -> Label:
        """As near to `across` the chart as the curve is in view."""
        places = np.linspace(0, 1, len(heights))
        index = np.where(heights < 0.9 * self.y.high, np.abs(places - across), np.inf).argmin()
        point = self._points(heights)[index]
        return self.label(self._label(name), point, ink, angle=angle, gap=26, size=_NAME_SIZE)
