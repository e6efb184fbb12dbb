"""Coefficient paths, traced as a budget grows, with names at their ends."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np
from scipy.optimize import isotonic_regression

from reglecture.stage import paths
from reglecture.stage.exhibits.budget_axes import Words, budget_axes
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.exhibits.path_lines import path_lines
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text, text_width
from reglecture.stage.marks import Dots, Group, Mark, Shape
from reglecture.stage.motion import Motion, by_ratio, together
from reglecture.stage.panels.axis import Window
from reglecture.stage.panels.chart import Chart
from reglecture.stage.values import Derived, Value
from regmath.regression import SampledPath

_WIDEST_NAME = 250
_LEADER = 52
_NAME_PITCH = 40
_HEADROOM = 64


def name_room(names: Mapping[int, str]) -> float:
    """What the names need to the right of the paths' ends."""
    widest = max(text_width(name, Size.SMALL) for name in names.values())
    return min(widest, _WIDEST_NAME) + 1 + _LEADER


class PathChart(Chart):
    """Paths are drawn as far as `budget`, in a view fitted to them as far as `seen`.

    `names` go by feature; the other paths are drawn thin. `box` is the plot: leave `GUTTER` to
    its left and `FOOT` below it for the scales.
    """

    GUTTER, FOOT = 124, 100

    def __init__(
        self, label: Words, box: Box, trace: SampledPath, names: Mapping[int, str], ink: Ink
    ) -> None:
        self.trace, self.ink, self.named = trace, ink, list(names)
        self.budget, self.seen = Value(0.0), Value(float(trace.ratios[-1]))
        axes = budget_axes(label, Derived(self._fitted), lambda: self.box().width)
        super().__init__(box, *axes, gutter=0, foot=0)
        corner = Derived(lambda: np.add(self.box().at(0, 0), (16, 20)))
        self.include(Text(label("height"), corner, Ink.QUIET, size=Size.SMALL, align="left"))
        self.now = Derived(lambda: trace.at(self.budget()))
        self.tips = Derived(lambda: self.to_screen([(self.budget(), it) for it in self.now()]))
        others = [it for it in range(trace.coefficients.shape[1]) if it not in names]
        self._lines = [path_lines(trace, group) for group in (others, self.named)]
        self._strokes, self._places = Derived(self._outlines), Derived(self._name_places)
        self.lines = Mark(self._strokes, clip=self._behind)
        self.preview = Mark(self._preview, layer=Layer.FAINT, clip=self.box)
        self.waiting = Mark(self._waiting, layer=Layer.REGION, clip=self._behind)
        self.ends = Mark(self._ends, layer=Layer.MARKER)
        short = distinct_names(list(names.values()), _WIDEST_NAME)
        self.names = [self._name(*named) for named in zip(names, short, strict=True)]
        self.drawing = Group(self.waiting, self.lines, self.ends)

    def grow(self, budget: float) -> Motion:
        """The view pulls back as far as it must."""
        return together(self.budget.to(budget), self.seen.to(max(budget, self.seen())))

    def travel(self, budget: float) -> Motion:
        """A zoom between two budgets that are not zero, with the paths' ends at the right edge."""
        return together(self.budget.to(budget, way=by_ratio), self.seen.to(budget, way=by_ratio))

    def _fitted(self) -> Window:
        trace, seen = self.trace, self.seen()
        values = np.append(trace.coefficients[trace.ratios <= seen], trace.at(seen))
        size = np.ptp(values) or 1
        return Window(0, seen, values.min() - 0.07 * size, values.max() + 0.14 * size)

    def _behind(self) -> Box:
        return self.box().grown(6)._replace(right=self.tips()[0, 0])

    def _outlines(self) -> list[Shape]:
        others, named = (
            paths.joined([paths.polyline(self.to_screen(line)) for line in group])
            for group in self._lines
        )
        return [Shape(others, self.ink, 1.5, opacity=0.35), Shape(named, self.ink, 4)]

    def _preview(self) -> list[Shape]:
        """The named paths, faintly, before they are traced."""
        return [Shape(self._strokes()[-1].path, self.ink, THIN, opacity=0.4)]

    def _waiting(self) -> Iterator[Shape]:
        """The stretches of the axis on which some coefficient rests."""
        ratios, zero = self.trace.ratios, self.trace.coefficients == 0
        resting = (zero[:-1] & zero[1:]).any(axis=1)
        points = self.to_screen(np.column_stack([ratios, 0 * ratios]))
        yield Shape(paths.polyline(points)[resting], Ink.ZERO, 8)

    def _ends(self) -> Iterator[Shape | Dots]:
        box, tips, used = self.box(), self.tips(), self.now() != 0
        cursor = paths.segments((tips[0, 0], box.top + 44), (tips[0, 0], box.bottom))
        yield Shape(cursor, Ink.TEXT, THIN, opacity=0.5)
        if len(tips) > len(self.named):
            yield Dots(tips[used], self.ink, 2.5)
        for tip in tips[self.named][used[self.named]]:
            yield Shape(paths.circle(tip, 7), self.ink, fill=1)
        if not used.all():
            yield Shape(paths.circle(tips[~used][0], 11), Ink.ZERO, fill=1)

    def _name_places(self) -> dict[int, float]:
        """The height of the name of each named feature that is not zero."""
        present, box = [it for it in self.named if self.now()[it]], self.box()
        heights = _spread(self.tips()[present, 1], box.top + _HEADROOM, box.bottom - 24)
        return dict(zip(present, heights, strict=True))

    def _name(self, feature: int, name: str) -> Text:
        return _Name(name, lambda: self.tips()[feature], lambda: self._places().get(feature))


class _Name(Text):
    """Joined to the tip of its path by a line, and unseen while it has no `height`."""

    def __init__(
        self, name: str, tip: Callable[[], np.ndarray], height: Callable[[], float | None]
    ) -> None:
        self._tip, self._height = tip, height
        at = Derived(lambda: (tip()[0] + _LEADER, height() or tip()[1]))
        super().__init__(name, at, size=Size.SMALL, align="left", max_width=_WIDEST_NAME + 1)

    @property
    def visible(self) -> bool:
        return super().visible and self._height() is not None

    def glyph_shapes(self) -> Iterator[Shape]:
        yield Shape(paths.rectangle(self.box.grown(4)), Ink.BACKGROUND, fill=1)
        leader = paths.segments(np.add(self._tip(), (12, 0)), self.at() - (8, 0))
        yield Shape(leader, Ink.QUIET, THIN)
        yield from super().glyph_shapes()


def _spread(heights: np.ndarray, top: float, bottom: float) -> np.ndarray:
    """The nearest heights that keep their order, lie a line apart, and stay within the bounds."""
    order = np.argsort(heights, kind="stable")
    stack = _NAME_PITCH * np.arange(len(heights))
    starts = isotonic_regression(heights[order] - stack).x if len(heights) else stack
    return (stack + np.clip(starts, top, bottom - stack.max(initial=0)))[np.argsort(order)]
