"""A share against the size of the model, traced for L1 and for L2."""

from collections.abc import Mapping

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    Axis,
    Chart,
    Derived,
    Ink,
    Labels,
    Mark,
    Motion,
    Value,
    by_ratio,
    fade_in,
    together,
)


class Trend:
    """`shares` has a value per size under "l1" and "l2"."""

    def __init__(self, labels: Labels, sizes: np.ndarray, shares: Mapping[str, np.ndarray]) -> None:
        self._labels, self._sizes = labels, sizes
        first, last = int(sizes[0]), int(sizes[-1])
        marked = [first, *(it for it in (10, 100) if it < last / 2), last]
        x_ticks = {float(it): labels("size", value=it) for it in marked}
        y_ticks = {it: labels("share", value=it) for it in (0, 0.5, 1)}
        x = Axis(first, last, labels("sizes"), ticks=x_ticks, log=True)
        y = Axis(-0.06, 1.06, labels("zero_share"), ticks=y_ticks)
        self.chart = Chart(SAFE.inset(top=80, right=50), x, y, style=FULL_FRAME)
        self.reached = {key: Value(float(first)) for key in shares}
        self.lines = {key: self._line(key, shares[key]) for key in shares}

    def trace(self, key: str) -> Motion:
        growth = self.reached[key].to(self.chart.x.high, way=by_ratio)
        return together(fade_in(self.lines[key]).during(0, 0.1), growth)

    def _line(self, key: str, shares: np.ndarray) -> list[Mark]:
        chart, sizes, ink = self.chart, self._sizes, Ink(key)
        along = Derived(lambda: np.minimum(sizes, self.reached[key]()))
        line = Derived(lambda: np.c_[along(), np.interp(np.log(along()), np.log(sizes), shares)])
        tip = Derived(lambda: line()[-1])
        name = chart.label(
            lambda: self._labels(f"{key}_share", value=tip()[1]),
            tip,
            ink,
            angle=-70 if shares[-1] > 0.5 else 70,
            gap=30,
        )
        return [chart.curve(line, ink), chart.dot(tip, ink), name]
