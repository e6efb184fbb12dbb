"""A curve through noisy points, beside its errors and the size of its coefficients."""

from collections.abc import Callable
from typing import Any

import numpy as np

from reglecture.stage.gauges import Gauge
from reglecture.stage.ink import THIN, Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.panels.panel import DotStyle
from reglecture.stage.values import Derived, Value
from regmath.regression import OverfittingDemo

_TALLEST = 4.0


class NoisyFit:
    """As `calm` goes from 0 to 1, the penalty runs through `strengths`."""

    def __init__(
        self, labels: Labels, box: Box, demo: OverfittingDemo, strengths: np.ndarray
    ) -> None:
        self.calm = Value(0.0)
        stops, x = np.linspace(0, 1, len(strengths)), np.linspace(-1, 1, 241)
        strength = Derived(lambda: np.interp(self.calm(), stops, strengths))
        wild = demo.predict(x, 0)
        heights = np.concatenate([wild.clip(-_TALLEST, _TALLEST), demo.y, demo.fresh_y])
        chart_box, side = box.columns(2, 1)
        up = Axis(heights.min() - 0.15, heights.max() + 0.15, ticks={})
        self.chart = chart = Chart(chart_box, Axis(-1.04, 1.04, ticks={}), up)
        self.points = [chart.dot(point, Ink.LOSS, radius=13) for point in np.c_[demo.x, demo.y]]
        self.fresh_points = chart.cloud(np.c_[demo.fresh_x, demo.fresh_y], DotStyle(Ink.QUIET, 4))
        self.curve = chart.curve(lambda: np.c_[x, demo.predict(x, strength())])
        self.ghost = chart.curve(np.c_[x, wild], width=THIN, opacity=0.4, layer=Layer.FAINT)

        def largest(strength: Any) -> np.ndarray:
            return np.abs(demo.path.at_strength(strength)).max(axis=-1)

        def gauge(row: int, name: str, measure: Callable[..., Any], most: float, ink: Ink) -> Gauge:
            value = Derived(lambda: float(measure(strength())))
            place = side.inset(bottom=70).rows(1, 1, 1)[row]
            return Gauge(
                place,
                labels(name),
                lambda: labels("amount", value=value()),
                lambda: value() / most,
                ink,
            )

        worst = max(demo.fresh_error(strengths).max(), demo.training_error(strengths).max())
        self.training = gauge(0, "training_error", demo.training_error, worst, Ink.LOSS)
        self.fresh = gauge(1, "fresh_error", demo.fresh_error, worst, Ink.QUIET)
        self.largest = gauge(2, "largest", largest, largest(strengths).max(), Ink.TEXT)
