"""Coefficient paths against λ, and the slice through them that is one model."""

from collections.abc import Iterator, Sequence

import numpy as np

from reglecture.data.fitting import TracedPath
from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.exhibits.path_lines import path_lines
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Labels, Text
from reglecture.stage.marks import Dots, Group, Mark, Shape
from reglecture.stage.motion import Motion, by_ratio, linear
from reglecture.stage.panels.axis import Axis, Window, span_around, times_ten
from reglecture.stage.panels.chart import FULL_FRAME, Chart
from reglecture.stage.panels.ticks import Tick, slots
from reglecture.stage.values import Derived, Value

_SCALE_STEPS = 8


def strength_axis(label: Labels, trace: TracedPath) -> Axis:
    return Axis(trace.strengths[0], trace.strengths[-1], label("strength_axis"), log=True)


class PathChart(Chart):
    """`box` is the plot. `lines` are drawn as far as `traced`, and `slice` lies at `strength`.

    The paths of the `named` features are bold, and any others thin. The scale needs 122 px to the
    right of the plot.
    """

    def __init__(
        self, label: Labels, box: Box, trace: TracedPath, named: Sequence[int], ink: Ink
    ) -> None:
        self.trace, self.ink, self.named = trace, ink, list(named)
        values = np.append(trace.coefficients, 0)
        margin = 0.09 * np.ptp(values)
        up = Axis.unmarked(values.min() - margin, values.max() + margin)
        super().__init__(box, strength_axis(label, trace), up, gutter=0, foot=0, style=FULL_FRAME)
        self._add_scale()
        self.strength, self.traced = Value(self.x.low), Value(self.x.low)
        self.now = Derived(lambda: trace.at(self.strength()))
        self.tips = Derived(lambda: self.to_screen([(self.strength(), it) for it in self.now()]))
        self._in_view = Derived(self._trace_in_view)
        others = [it for it in range(trace.coefficients.shape[1]) if it not in self.named]
        shapes = Derived(
            lambda: [
                Shape(self._outline(others), ink, 1.5, opacity=0.35),
                Shape(self._outline(self.named), ink, 6),
            ]
        )
        self.lines = Mark(shapes, clip=self._behind)
        self.slice = Group(
            Figure(self._cursor, Ink.TEXT, width=THIN, opacity=0.7, layer=Layer.FAINT),
            Mark(self._crossings, layer=Layer.MARKER),
        )

    def trace_all(self) -> Motion:
        return self.traced.to(self.x.high, linear, by_ratio)

    def slide_to(self, strength: float) -> Motion:
        return self.strength.to(strength, way=by_ratio)

    @property
    def tail(self) -> Window:
        """Around the last doubling of λ."""
        last = self.trace.strengths[-1]
        heights = span_around(self.trace.at(last / 2), self.trace.at(last), 0)
        return Window(last / 2, last * 1.02, *heights)

    def highlight(self, features: Sequence[int]) -> Figure:
        return Figure(self._outline(features), Ink.TEXT, width=9, layer=Layer.CURVE)

    def _add_scale(self) -> None:
        """On the right, where the paths have gone."""
        scale, box = Derived(lambda: Axis(self.y.low, self.y.high, unit=times_ten)), self.box()
        ticks = Derived(
            lambda: [
                (self.to_screen((self.x.high, value))[1], text)
                for value, text in scale().labelled(_SCALE_STEPS).items()
            ]
        )

        def rules() -> paths.Path:
            return paths.joined([paths.segments((box.left, y), (box.right, y)) for y, _ in ticks()])

        def unit() -> str:
            power = scale().power(_SCALE_STEPS)
            return times_ten(power) if power else ""

        def number(tick: Derived[Tick]) -> Text:
            at = Derived(lambda: (box.right + 22, min(tick()[0], box.bottom - 10)))
            words = Derived(lambda: tick()[1])
            return Text(words, at, Ink.QUIET, size=Size.LABEL, align="left", max_width=100)

        self.include(Figure(rules, Ink.GRID, width=1.5, layer=Layer.GRID))
        self.include([number(it) for it in slots(ticks, _SCALE_STEPS + 1, box.top)])
        at = box.right + 12, box.top - 44
        self.include(Text(unit, at, Ink.QUIET, size=Size.LABEL, align="left", max_width=110))

    def _trace_in_view(self) -> TracedPath:
        first = max(int(np.searchsorted(self.trace.strengths, self.x.low)) - 1, 0)
        return TracedPath(self.trace.strengths[first:], self.trace.coefficients[first:])

    def _outline(self, features: Sequence[int]) -> paths.Path:
        lines = path_lines(self._in_view(), features)
        return paths.joined([paths.polyline(self.to_screen(line)) for line in lines])

    def _behind(self) -> Box:
        return self.box().grown(4)._replace(right=self.to_screen((self.traced(), 0))[0])

    def _cursor(self) -> paths.Path:
        x = self.tips()[0, 0]
        return paths.segments((x, self.box().top), (x, self.box().bottom))

    def _crossings(self) -> Iterator[Shape | Dots]:
        tips, kept = self.tips(), self.now() != 0
        if len(tips) > len(self.named):
            yield Dots(tips[kept], self.ink, 2.5)
        for tip in tips[self.named][kept[self.named]]:
            yield Shape(paths.circle(tip, 9), self.ink, fill=1)
        if not kept.all():
            yield Shape(paths.circle(tips[~kept][0], 11), Ink.ZERO, fill=1)
