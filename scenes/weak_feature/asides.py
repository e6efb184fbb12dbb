"""What the pull board's rows are compared with: a scatter, earlier pulls, and a column of bars."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    THIN,
    Axis,
    Box,
    Chart,
    Derived,
    DotStyle,
    Group,
    Ink,
    Layer,
    Mark,
    Paint,
    Shape,
    Text,
    Value,
    paths,
)

from .pull_board import HEADINGS, PLOT, PullBoard

BARS = Box(1350, PLOT.top, SAFE.right, PLOT.bottom)
_MOST_STEMS = 110


class ResidualScatter(Chart):
    """The first row's feature against the residuals, with the trend that its pull measures."""

    def __init__(self, board: PullBoard, box: Box) -> None:
        points, label = board.facts.scatter, board.label
        low, high = points.min(axis=0), points.max(axis=0)
        margin = 0.05 * (high - low)
        low, high = low - margin, high + margin
        across = Axis(low[0], high[0], label("scatter_feature"), ticks={})
        up = Axis(low[1], high[1], label("residual"), ticks={}, line=False)
        super().__init__(box, across, up, style=FULL_FRAME)
        self.dots = self.cloud(points, DotStyle(Ink.QUIET, 4.5))
        ends = np.array([low[0], high[0]])
        self.trend = self.curve(np.outer(ends, (1, board.facts.trend)), Ink.LOSS, width=8)
        some = points[:: 1 + len(points) // _MOST_STEMS]
        stems = paths.segments(self.to_screen(some * (1, 0)), self.to_screen(some))
        self.stems = Mark(lambda: [Shape(stems, Ink.TEXT, THIN, opacity=0.6)], layer=Layer.FAINT)


def starting_pulls(board: PullBoard) -> Mark:
    """A faint bar behind each arrow, as long as it was with every coefficient at zero."""

    def shapes() -> Iterator[Shape]:
        for row in range(board.named):
            left, right = sorted(board.x(np.array([0, board.start[row]])))
            outline = paths.rectangle(Box(left, board.y(row) - 20, right, board.y(row) + 20))
            yield Shape(outline, board.lit(row, Ink.LOSS), THIN, fill=0.16, opacity=0.75)

    return Mark(shapes, layer=Layer.FAINT, clip=board.canvas)


def fading_pulls(board: PullBoard, rows: list[int], faded: Value[float]) -> Group:
    """Arrows that go from those rows' starting pulls to their present ones."""
    pulls = Derived(lambda: board.start + faded() * (board.pulls() - board.start))
    ink: Derived[Paint] = Derived(lambda: Ink.LOSS)
    return Group(*(board.arrow(row, pulls, ink) for row in rows))


class BarColumn(Group):
    """A bar to the right of each named row. Its scale holds each of the `states`."""

    def __init__(self, board: PullBoard, heading: str, *states: np.ndarray) -> None:
        self.lengths = Value(np.zeros_like(states[0]))
        shown = np.append(np.array(states)[:, : board.named], 0)
        scale = BARS.width / np.ptp(shown)
        origin = BARS.left - scale * shown.min()

        def shapes() -> Iterator[Shape]:
            yield Shape(paths.segments((origin, BARS.top), (origin, BARS.bottom)), Ink.QUIET, THIN)
            for row, length in enumerate(self.lengths()[: board.named]):
                left, right = sorted((origin, origin + scale * length))
                outline = paths.rectangle(Box(left, board.y(row) - 22, right, board.y(row) + 22))
                yield Shape(outline, board.lit(row, Ink.TEXT), fill=0.9)

        name = Text(heading, (BARS.center[0], HEADINGS), size=48, max_width=BARS.width - 40)
        super().__init__(Mark(shapes), name)
