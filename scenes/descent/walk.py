"""A ball that steps down the valley, above a record of where each step has left it."""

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
    Dots,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Mark,
    Motion,
    Paint,
    Trace,
    Window,
    read,
    zero_or,
)
from regmath.penalty_runs import Run

from .valley import Valley
from .working import WORDS

_RECORD = Box(110, 730, 1900, 922)


class Record(Chart):
    """Its points are (step, β), as a `Trace` has them. Steps run down, and β is the valley's."""

    def __init__(self, valley: Valley) -> None:
        self.valley, blank = valley, Axis.unmarked(0, 1)
        super().__init__(_RECORD.grown(14), blank, blank)
        zero = self.curve(
            lambda: [(self.x.low, 0), (self.x.high, 0)], Ink.ZERO, width=3, layer=Layer.AXES
        )
        self.guides = Group(zero, Arrow(_RECORD.at(0, 0), _RECORD.at(0, 1), Ink.QUIET, width=4))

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
            lambda: (_RECORD.left, trace.head.at()[1]),
            Ink.QUIET,
            angle=0,
            gap=26,
            size=44,
        )
        self.record = Group(trace, count)
        self.whole = Group(self.footprints, self.parts, self.stride, self.record)

    def pull(self, labels: Labels) -> Group:
        """An arrow from the ball, in proportion to the square's slope."""
        largest = np.abs(read(self.run).values).max()
        tip = Derived(lambda: self.ball.at() - (200 * self.at() / largest, 0))
        name = Label(
            labels("pull_name"), tip, self.ink, angle=100, size=WORDS, within=self.valley.room
        )
        return Group(Arrow(self.ball.at, tip, self.ink, width=9), name)

    def _footprints(self) -> Iterator[Dots]:
        run = read(self.run)
        passed = run.values[run.steps < self.reached()]
        places = self.valley.to_screen(self.valley.on_curve(passed))
        yield Dots(places, Ink.BACKGROUND, 13)
        yield Dots(places, Ink.TEXT, 10)
