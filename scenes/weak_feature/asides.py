"""What the pull board's rows are compared with: a scatter, earlier pulls, bars and spreads."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    THIN,
    Arrow,
    Axis,
    Box,
    Chart,
    Derived,
    Dots,
    DotStyle,
    Formula,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Mark,
    Shape,
    Text,
    Value,
    paths,
    span_around,
)

from .feature_strips import SAMPLE
from .pull_board import HEADINGS, PLOT, PullBoard

SIDE = Box(1350, PLOT.top, SAFE.right, PLOT.bottom)
_MOST_STEMS = 20


class SlopeOfTheLoss:
    """Along the top: the `loss`, and an `arrow` from it to the `pull`."""

    def __init__(self, label: Labels) -> None:
        y, start, end = HEADINGS + 4, 720, 1060
        line = partial(Formula, ink=Ink.LOSS, size=58, max_width=590)
        self.loss = line(label("loss_sum"), (start - 30, y), align="right")
        self.pull = line(label("pull_is"), (end + 30, y), align="left")
        self.arrow = Group(
            Arrow((start, y + 28), (end, y + 28), Ink.TEXT, width=4),
            Text(label("downhill"), ((start + end) / 2, y - 14), max_width=end - start),
        )


class ResidualScatter(Chart):
    """The first row's feature against the residuals, with the trend that its pull measures.

    It begins folded flat, so that the trend lies along that row's arrow.
    """

    def __init__(self, board: PullBoard, box: Box) -> None:
        points, label = board.facts.scatter, board.label
        low, high = points.min(axis=0), points.max(axis=0)
        margin = 0.05 * (high - low)
        low, high = low - margin, high + margin
        across = Axis(low[0], high[0], label("scatter_feature"), ticks={})
        up = Axis.unmarked(low[1], high[1], label("residual"))
        super().__init__(box, across, up, style=FULL_FRAME)
        self.dots = self.cloud(points, DotStyle(Ink.TEXT, 4.5))
        ends = np.array([low[0], high[0]])
        self.trend = self.curve(np.outer(ends, (1, board.facts.trend)), Ink.LOSS, width=8)
        some = points[:: 1 + len(points) // _MOST_STEMS]
        stems = paths.segments(self.to_screen(some * (1, 0)), self.to_screen(some))
        self.stems = Mark(
            lambda: [Shape(stems, Ink.TEXT, 3.5), Dots(self.to_screen(some), Ink.TEXT, 7)],
            layer=Layer.FAINT,
        )
        level, tip = self.to_screen(high[0] * np.array([(1, 0), (1, board.facts.trend)]))
        apart = np.copysign(25, board.facts.trend)
        self.trend_name = Label(label("trend"), tip, Ink.LOSS, angle=apart, size=48)
        self.level_name = Label(label("prediction"), level, angle=-apart, size=44)
        left, right = np.sort(board.x(np.array([0, board.start[0]])))
        self.opened, self.folded = self.box(), Box(left, board.y(0) - 6, right, board.y(0) + 6)
        self.box.set(self.folded)


class PredictionScatter(Chart):
    """The unpenalized fit's predictions, against those once its bars have `swung`."""

    def __init__(self, board: PullBoard, swung: Value[float]) -> None:
        before, after = board.facts.largest.predictions
        low, high = span_around(before, after)
        across = Axis.unmarked(low, high, board.label("before_swing"))
        up = Axis.unmarked(low, high, board.label("after_swing"))
        super().__init__(SIDE.inset(top=160, bottom=60), across, up, style=FULL_FRAME)
        points = Derived(lambda: np.column_stack([before, before + swung() * (after - before)]))
        corner = self.curve([(low, high), (low, low), (high, low)], Ink.QUIET, width=THIN)
        self.include([corner, self.cloud(points, DotStyle(Ink.TEXT, 3.5))])
        at = SIDE.center[0], HEADINGS + 34
        self.verdict = Text(board.label("same_predictions"), at, size=52, max_width=SIDE.width)


class FreeFitBars(Group):
    """The unpenalized fit. As `swung` goes to 1, the others stand in for its largest bar."""

    def __init__(self, board: PullBoard, box: Box) -> None:
        self.grown, self.swung = Value(1.0), Value(0.0)
        largest = board.facts.largest
        bars, handed = largest.bars[: board.named], largest.handed_over[: board.named]
        shown = np.concatenate([bars, handed if largest.swings else bars, [0]])
        scale = box.width / np.ptp(shown)
        origin = box.left - scale * shown.min()

        def outline(row: int, length: float) -> paths.Path:
            left, right = sorted((origin, origin + scale * length))
            return paths.rectangle(Box(left, board.y(row) - 22, right, board.y(row) + 22))

        def shapes() -> Iterator[Shape]:
            yield Shape(paths.segments((origin, box.top), (origin, box.bottom)), Ink.QUIET, THIN)
            for row, length in enumerate(self.grown() * (bars + self.swung() * (handed - bars))):
                yield Shape(outline(row, length), Ink.TEXT, fill=0.9)
                if self.swung():
                    yield Shape(outline(row, bars[row]), Ink.QUIET, THIN)

        words = Derived(lambda: board.label("another_fit" if self.swung() else "bars"))
        name = Text(words, (box.center[0], HEADINGS), size=48, max_width=box.width)
        super().__init__(Mark(shapes), name)


def spreads(board: PullBoard) -> Group:
    """A row of dots for each feature: all equally wide, until the board's units are raw."""
    raw = board.facts.raw.spreads[: board.named]
    raw = raw / raw.max()

    def dots() -> Iterator[Dots]:
        for row, spread in enumerate(raw.mean() + board.rawness() * (raw - raw.mean())):
            steps = np.outer(spread * (SIDE.width / 2 - 10) * SAMPLE, (1, 0))
            yield Dots(np.add((SIDE.center[0], board.y(row)), steps), Ink.TEXT, 6)

    words = Derived(lambda: board.label("spread", raw=board.rawness() > 0.5))
    name = Text(words, (SIDE.center[0], HEADINGS), size=48, max_width=SIDE.width)
    return Group(Mark(dots, layer=Layer.CLOUD), name)
