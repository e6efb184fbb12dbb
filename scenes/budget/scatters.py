"""The rows, real or made up: two scatters, and a chart of a model's errors."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    SAFE,
    THIN,
    Box,
    Derived,
    Dot,
    Dots,
    Figure,
    Formula,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Mark,
    Motion,
    Shape,
    Size,
    Text,
    Value,
    draw,
    fade_in,
    fade_out,
    in_turn,
    paths,
    read,
    swap,
    text_width,
    together,
)
from reglecture.stage.exhibits.names import distinct_names

from .facts import Facts

SCATTERS = SAFE.inset(left=90, top=240, right=20, bottom=80).columns(1, 1, gap=150)
CHART = Box(1250, 280, SAFE.right, 870)
_TOP_LINE = (SAFE.center[0], 110)
_CAPTION = (SAFE.center[0], 185)
_FEW = 24
_ARC = 500
"""Lifts the squares over the floor's axes, on their way to the stem."""


class Scatters:
    """Each row is a dot in both scatters. In the chart, `model` predicts each row's target."""

    def __init__(self, labels: Labels, facts: Facts, model: Live[np.ndarray]) -> None:
        self._labels, self._facts = labels, facts
        self._centered = Value(0.0)
        data = facts.charted
        self._ranks = data.target.argsort().argsort()
        predicted = Derived(lambda: data.predict(read(model)))
        self._reach = Derived(lambda: 1.05 * np.abs([data.target, predicted()]).max())
        self._predictions = Derived(lambda: self._in_chart(predicted()))

        places = [self._in_scatter(i, facts.data.features[:, i], facts.data.target) for i in (0, 1)]
        self.dots = list(zip(*map(_dots, places), strict=True))
        self.captions = [
            Text(labels(name), _CAPTION, Ink.QUIET, size=44)
            for name in ("real_rows", "standardized")
            if facts.sample
        ]
        """Before the rows are centered, and after."""
        self.axes = [self._axes(feature) for feature in range(2)]
        middles = [self._in_scatter(feature, 0, 0) for feature in range(2)]
        # Real rows leave no place clear for a name, so the captions and the axis speak for them.
        self.averages = [
            Label(labels("average"), at, Ink.QUIET, angle=-45, size=Size.BODY)
            for at in middles
            if not facts.sample
        ]
        self._poured, self._stem = Value(0.0), np.zeros((2, 2))
        self.squared = Value(0.0)
        self.errors = Mark(self._errors)
        at, width = CHART.at(0.1, 0.1), 0.9 * CHART.width
        named = Text(labels("errors"), at, Ink.LOSS, size=52, align="left", max_width=width)
        self.chart = Group(
            _corner_axes(CHART, labels("rows"), facts.target),
            [] if facts.sample else named,
            [Dot(Derived(partial(self._place, row)), radius=12) for row in range(len(data.target))],
            Mark(self._dashes),
        )
        self.model = Text(lambda: labels("in_numbers", values=read(model)), _TOP_LINE, size=64)
        self.with_intercept, self.without_intercept, self.loss_formula = (
            Formula(labels(name), _TOP_LINE, size=64)
            for name in ("with_intercept", "centered", "loss")
        )

    def appear(self) -> Motion:
        return together(
            fade_in(self.axes, self.captions[:1]), in_turn(*map(draw, self.dots), overlap=0.8)
        )

    def center(self) -> Motion:
        naming = fade_in(self.averages).during(0.7, 1), swap(self.captions[:1], self.captions[1:])
        return together(self._centered.to(1.0), *naming)

    def pour_errors_into(self, stem: np.ndarray) -> Motion:
        """Between those two pixels, each takes the share that its square has of the loss."""
        self._stem = stem
        return together(self._poured.to(1.0), fade_out(self.chart).during(0, 0.25))

    def _errors(self) -> Iterator[Shape]:
        """Each is a bar, which widens into a square, which narrows into its part of the stem."""
        bars = np.array([self._in_chart(self._facts.charted.target), self._predictions()])
        sides, poured = np.abs(bars[1, :, 1] - bars[0, :, 1]), self._poured()
        squares = np.append(0, np.square(sides).cumsum())
        foot, top = self._stem
        joints = foot + np.outer(squares / squares[-1], top - foot)
        ends = bars + poured * (np.array([joints[:-1], joints[1:]]) - bars)
        ends[..., 1] -= _ARC * poured * (1 - poured)
        inwards = np.where(bars[0, :, 0] < CHART.center[0], 1, -1)
        widths = np.outer(inwards * sides * self.squared() * (1 - poured**4), (1, 0))
        stroke = 10 - 7 * self.squared() * (1 - poured**4)
        for start, end, width in zip(*ends, widths, strict=True):
            outline = paths.polygon([start, end, end + width, start + width])
            yield Shape(outline, Ink.LOSS, stroke, fill=0.35)

    def _axes(self, feature: int) -> Group:
        box, facts = SCATTERS[feature], self._facts
        corner, middle = np.array(box.at(0, 1)), self._in_scatter(feature, 0, 0)
        origin = Derived(lambda: corner + self._centered() * (middle - corner))

        def lines() -> paths.Path:
            x, y = origin()
            return paths.segments([(box.left, y), (x, box.top)], [(box.right, y), (x, box.bottom)])

        across = self._labels("feature", name=distinct_names(facts.names, box.width)[feature])
        up, width = facts.in_formulas[2], 460
        leftmost = SAFE.left + min(text_width(up, 50), width) / 2
        return Group(
            Figure(lines, Ink.QUIET, width=THIN, layer=Layer.AXES),
            Text(across, (box.center[0], box.bottom + 50), size=50, max_width=box.width),
            Text(up, lambda: (max(origin()[0], leftmost), box.top - 42), size=50, max_width=width),
        )

    def _in_scatter(self, feature: int, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        data, x, y = self._facts.data, np.asarray(x), np.asarray(y)
        across = (x - data.features[:, feature].min()) / np.ptp(data.features[:, feature])
        down = (data.target.max() - y) / np.ptp(data.target)
        return np.transpose(SCATTERS[feature].grown(-50).at(across, down))

    def _in_chart(self, values: np.ndarray) -> np.ndarray:
        """A place for each row, in the order of their targets."""
        across = CHART.left + CHART.width * (self._ranks + 0.5) / len(values)
        return np.c_[across, CHART.center[1] - CHART.height / 2 * values / self._reach()]

    def _place(self, row: int) -> np.ndarray:
        return np.asarray(self._in_chart(self._facts.charted.target)[row])

    def _dashes(self) -> list[Shape]:
        at, half = self._predictions(), np.array([13, 0])
        return [Shape(paths.segments(at - half, at + half), Ink.LOSS, 4)]


def feature_against_feature(facts: Facts) -> Group:
    box, features = CHART.inset(left=170, top=20, bottom=130), facts.data.features
    inner = box.grown(-36)

    def to_screen(points: np.ndarray) -> np.ndarray:
        shares = (points - features.min(axis=0)) / np.ptp(features, axis=0)
        return np.asarray(inner.at(0, 1) + shares * (inner.width, -inner.height))

    line = to_screen(np.c_[features[:, 0], facts.trend])
    ends = line[line[:, 0].argmin()], line[line[:, 0].argmax()]
    return Group(
        _corner_axes(box, *distinct_names(facts.names, box.width)),
        _dots(to_screen(features)),
        Figure(paths.segments(*ends), Ink.QUIET, dashed=True, clip=box),
    )


def _dots(places: np.ndarray) -> list[Mark]:
    """A mark for each of a few rows; one cloud of smaller dots for many."""
    if len(places) <= _FEW:
        return [Dot(it, radius=12) for it in places]
    radius = 12 * (_FEW / len(places)) ** 0.3
    return [Mark(lambda: [Dots(places, Ink.TEXT, radius, opacity=0.7)], layer=Layer.MARKER)]


def _corner_axes(box: Box, across: str, up: str) -> Group:
    lines = paths.polyline([box.at(0, 0), box.at(0, 1), box.at(1, 1)])
    return Group(
        Figure(lines, Ink.QUIET, width=THIN, layer=Layer.AXES),
        Text(across, (box.center[0], box.bottom + 44), size=48, max_width=box.width),
        Text(up, (box.left - 20, box.top - 40), size=48, align="left", max_width=box.width),
    )
