"""A ball that steps down a penalty, above a record of where each step has left it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    THIN,
    Arrow,
    Axis,
    Box,
    Chart,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Layer,
    Live,
    Mark,
    Mix,
    Motion,
    Paint,
    Size,
    Trace,
    Value,
    Window,
    paths,
    read,
    zero_or,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.marks import Dots, marks_of
from reglecture.stage.panels.norm_panel import Labels
from regmath.one_coefficient import Objective
from regmath.penalty_runs import Run

WIDE, TALL, RAISED = Box(0, 0, 1920, 820), Box(0, 0, 880, 820), Box(0, 0, 880, 480)
NAME_SIZE = 52
_RECORD = Box(0, 592, 880, 925)
_LEFT_MARGIN, _RIGHT_MARGIN = 0.36, 0.22
"""Beside the values in view, as shares of their range."""


class Valley(OneCoefficient):
    """`outline` is the penalty plus `loss_share` of the loss."""

    def __init__(self, labels: Labels, objective: Objective) -> None:
        super().__init__(labels, objective, WIDE, Window(-1.3, 1.6, 0, 3.1), bleed=False)
        for line in marks_of(self):
            if isinstance(line, Figure):
                line.clip = self.canvas
        self._labels = labels
        self.loss_share = Value(1.0)
        self.curve_ink = Derived(lambda: Mix(self.ink(), Ink.TEXT, self.loss_share()))
        self.outline = self.graph(lambda _, values: self.height(values), self.curve_ink, 9)

    def height(self, values: ArrayLike) -> np.ndarray:
        now = self.objective()
        return self.loss_share() * now.loss(values) + now.penalty(values)

    def on_curve(self, values: ArrayLike) -> np.ndarray:
        return np.stack([np.asarray(values), self.height(values)], axis=-1)

    def frame(self, *values: ArrayLike, kink: float) -> Motion:
        """Zooms to hold these values, on that penalty."""
        flat = np.concatenate([np.ravel(it) for it in values])
        top = Objective(0, 1, kink).penalty(flat).max()
        first, last = flat.min(), flat.max()
        span = last - first
        return self.zoom_to(
            Window(first - _LEFT_MARGIN * span, last + _RIGHT_MARGIN * span, 0, 1.5 * top)
        )

    def tick(self, value: float) -> Label:
        """The value, under the axis."""
        words = self._labels("value", value=value)
        return self.label(words, (value, 0), angle=270, gap=30, size=NAME_SIZE)

    def post(self, value: float) -> Group:
        """A place on the curve, with its value."""
        words, point = self._labels("value", value=value), lambda: self.on_curve(value)
        name = self.label(words, point, angle=-8 if value > 0 else 188, gap=36, size=NAME_SIZE)
        return Group(self.dot(point, radius=10), name)

    def slope_name(self, value: float) -> Label:
        """Inside the V."""
        words = self._labels("slope_is", value=int(np.sign(value)))
        angle = 150 if value > 0 else 30
        return self.label(words, (value, abs(value)), Ink.L1, angle=angle, gap=26, size=NAME_SIZE)

    def tangent(self, at: Live[float]) -> Figure:
        def line() -> paths.Path:
            value = read(at)
            loss, penalty = self.objective().slopes(value, 1)
            point = self.on_curve(value)
            ahead = point + abs(value) * np.array([1, self.loss_share() * loss + penalty])
            here, there = self.to_screen([point, ahead])
            along = 260 * (there - here) / max(float(np.hypot(*(there - here))), 1e-9)
            return paths.segments(here - along, here + along)

        return Figure(line, Ink.TEXT, width=4, dashed=True, clip=self.canvas)


class Record(Chart):
    """Its points are (step, β), as a `Trace` has them. Steps run down, and β is the valley's."""

    def __init__(self, valley: Valley) -> None:
        self.valley, blank = valley, Axis(0, 1, ticks={}, line=False)
        super().__init__(_RECORD.grown(14), blank, blank)
        self.zero_line = self.curve(
            lambda: [(self.x.low, 0), (self.x.high, 0)], Ink.GRID, width=4, layer=Layer.GRID
        )

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        given = np.asarray(points, dtype=float)
        across = self.valley.to_screen(given[..., ::-1])[..., 0]
        return np.stack([across, _RECORD.top + self.x.share(given[..., 0]) * _RECORD.height], -1)

    def show_steps(self, first: float, last: float) -> Motion:
        return self.zoom_to(Window(first, last, 0, 1))


class Walk(Group):
    """One run. As a group it is the ball; `record` is what lies beneath the valley."""

    def __init__(
        self, labels: Labels, record: Record, run: Live[Run], ink: Paint, from_step: float = 0
    ) -> None:
        valley, self.run, self.ink = record.valley, run, ink
        self.valley = valley
        self.trace = trace = Trace(record, run, ink)
        self.reached, self.go_to = trace.reached, trace.go_to
        self.reached.set(float(from_step))
        self.at = at = Derived(lambda: float(read(run).at(self.reached())))
        self.top = top = Derived(lambda: valley.on_curve(at()))
        self.ball = valley.dot(top, lambda: zero_or(Ink.TEXT, at()), radius=15, glow=True)
        plumb_line = valley.curve(lambda: [top(), (at(), 0)], Ink.QUIET, width=THIN, dashed=True)
        self.footprints = Mark(self._footprints, layer=Layer.CURVE, clip=valley.canvas)
        super().__init__(plumb_line, self.ball)

        left = Derived(lambda: (float(read(run).at(np.ceil(self.reached()) - 1)), 0))
        self.stride = valley.arrow(left, lambda: (at(), 0), ink, width=9)
        count = Label(
            lambda: labels("step_count", step=trace.step()),
            trace.head.at,
            Ink.QUIET,
            angle=0,
            gap=34,
            size=Size.BODY,
            within=_RECORD._replace(left=96, bottom=950),
        )
        self.record = Group(trace, count)
        self.whole = Group(self.footprints, self.parts, self.stride, self.record)

    def pull(self, labels: Labels) -> Group:
        """An arrow from the ball, in proportion to the square's slope."""
        largest = np.abs(read(self.run).values).max()
        tip = Derived(lambda: self.ball.at() - (230 * self.at() / largest, 0))
        name = Label(
            labels("pull_name"), tip, self.ink, angle=150, size=NAME_SIZE, within=self.valley.room
        )
        return Group(Arrow(self.ball.at, tip, self.ink, width=9), name)

    def _footprints(self) -> Iterator[Dots]:
        run = read(self.run)
        passed = run.values[run.steps < self.reached()]
        places = self.valley.to_screen(self.valley.on_curve(passed))
        yield Dots(places, Ink.BACKGROUND, 13)
        yield Dots(places, Ink.TEXT, 10)
