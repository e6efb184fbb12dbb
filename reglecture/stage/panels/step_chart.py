"""A coefficient against the step number, on a chart that can zoom."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage.ink import Ink, Layer, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Dots, Group, Mark
from reglecture.stage.motion import Motion, linear
from reglecture.stage.panels.axis import Axis, Window
from reglecture.stage.panels.chart import Chart, ChartStyle
from reglecture.stage.panels.plane import zero_or
from reglecture.stage.values import Derived, Live, Value, read
from regmath.penalty_runs import Run

_MOST_POINTS = 160


class StepChart(Chart):
    """`box` is the plot. Its ticks and the steps' name lie outside it."""

    def __init__(self, box: Box, window: Window, step_name: str) -> None:
        steps = Axis(window.first, window.last, steps=6, whole=True)
        values = Axis(window.low, window.high, steps=5, line=False)
        super().__init__(box, steps, values, gutter=0, foot=0, style=ChartStyle(boxed=True))
        corner = Derived(lambda: np.add(self.box().at(0, 1), (-20, 30)))
        self.include(Text(step_name, corner, Ink.QUIET, size=Size.SMALL, align="right"))


class Trace(Group):
    """A run as far as the step `reached`: a line, a dot for each step, and a marker at its head."""

    def __init__(self, chart: Chart, run: Live[Run], ink: Paint) -> None:
        self.chart, self.run, self.ink = chart, run, ink
        self.reached = Value(0.0)
        self.step = Derived(lambda: int(self.reached() + 1e-9))
        self.value = Derived(lambda: float(read(run).at(self.step())))
        self._points = Derived(self._points_in_view)
        self.line = chart.curve(self._points, ink, width=3.5)
        self.dots = Mark(self._dots, layer=Layer.MARKER, clip=chart.box)
        self.head = chart.dot(
            lambda: self._points()[-1], lambda: zero_or(ink, self._points()[-1, 1]), glow=True
        )
        super().__init__(self.line, self.dots, self.head)

    def go_to(self, step: float) -> Motion:
        return self.reached.to(float(step), linear)

    def _points_in_view(self) -> np.ndarray:
        window = self.chart.window()
        reached = min(self.reached(), np.ceil(window.last) + 1)
        first = min(max(int(window.first), 0), int(reached))
        # An odd stride still shows a run that changes sign at every step.
        stride = int((reached - first) / _MOST_POINTS) // 2 * 2 + 1
        steps = np.append(np.arange(first, reached, stride), reached)
        return np.stack([steps, read(self.run).at(steps)], axis=-1)

    def _dots(self) -> Iterator[Dots]:
        """They shrink away as the steps crowd together."""
        window, points = self.chart.window(), self._points()[:-1]
        radius = min(7.5, 0.4 * self.chart.box().width / (window.last - window.first))
        if radius > 2:
            zero = points[:, 1] == 0
            yield Dots(self.chart.to_screen(points[~zero]), self.ink, radius)
            yield Dots(self.chart.to_screen(points[zero]), Ink.ZERO, radius + 1)
