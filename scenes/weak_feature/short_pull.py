"""Pulls picked out against the pull board's gates, and where they began."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Arrow,
    Derived,
    Group,
    Ink,
    Label,
    Layer,
    Mark,
    Motion,
    Shape,
    Text,
    Value,
    fade_in,
    paths,
    together,
)

from .pull_board import NAME_WIDTH, PullBoard
from .shortfalls import Shortfall

_WIDTH = 18


class ShortPull(Group):
    """One enlarged row, at the height `y`. It begins with its pull in the empty model."""

    def __init__(self, board: PullBoard, example: Shortfall, tag: str, y: float) -> None:
        self._example, self.pull = example, Value(example.start)
        label = board.label
        tail = Derived(lambda: (board.x(0), y))
        start = Derived(lambda: (float(board.x(example.start)), y))
        tip = Derived(lambda: (float(board.x(self.pull())), y))
        self.arrow = Arrow(tail, tip, Ink.LOSS, width=_WIDTH)
        ghost = Mark(lambda: _way_back(tip()[0], start(), 7), layer=Layer.FAINT)
        self.caption = Label(label("at_first"), start, Ink.LOSS, angle=90, gap=44, size=42)
        end = Derived(lambda: (board.x(example.now), y))
        self._outcome = Label(label("at_last"), end, Ink.LOSS, angle=-90, gap=42, size=42)
        name = example.label or label("imagined")
        super().__init__(ghost, self.arrow, self.caption, _beside(name, y - 36, Ink.TEXT, 58))
        self.tag = _beside(label(tag), y + 40, Ink.LOSS, 50)

    def lose_its_pull(self) -> Motion:
        return together(self.pull.to(self._example.now), fade_in(self._outcome).during(0.7, 1))


def starting_pulls(board: PullBoard) -> tuple[Mark, Label]:
    """Where each arrow's tip was with every coefficient at zero, and a name for the shortest."""

    def start(row: int) -> tuple[float, float]:
        return float(board.x(board.start[row])), board.y(row)

    def shapes() -> list[Shape]:
        tips = board.x(board.pulls()[: board.named])
        return [it for row, tip in enumerate(tips) for it in _way_back(tip, start(row), 3.5)]

    row = int(np.abs(board.start[: board.named]).argmin())
    angle = 0 if board.start[row] > 0 else 180
    name = Label(board.label("at_first"), start(row), Ink.LOSS, angle=angle, gap=22, size=42)
    return Mark(shapes, layer=Layer.FAINT, clip=board.canvas), name


def _way_back(tip: float, start: tuple[float, float], width: float) -> list[Shape]:
    """A dashed line from an arrow's tip to a tick at its `start`."""
    x, y = start
    half = 12 + 3 * width
    return [
        Shape(paths.segments((x, y), (tip, y)), Ink.LOSS, width, dashed=True),
        Shape(paths.segments((x, y - half), (x, y + half)), Ink.LOSS, width),
    ]


def _beside(words: str, y: float, ink: Ink, size: float) -> Text:
    return Text(words, (SAFE.left, y), ink, size=size, align="left", max_width=NAME_WIDTH)


def amount(board: PullBoard, row: int) -> Text:
    """The row's pull as a number, on the side of the axis that its arrow leaves free."""
    pull = float(board.pulls()[row])
    return Text(
        board.label("value", value=pull),
        (board.x(0) + (18 if pull < 0 else -18), board.y(row)),
        Ink.LOSS,
        align="left" if pull < 0 else "right",
        size=46,
        max_width=175,
    )
