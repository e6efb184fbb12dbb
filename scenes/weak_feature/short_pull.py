"""Pulls picked out against the pull board's gates, and where they began."""

from collections.abc import Iterator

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
    fade_out,
    paths,
    together,
)

from .pull_board import NAME_WIDTH, PullBoard
from .shortfalls import Shortfall

CAPTIONS = 1480
_WIDTH, _APART = 18, 42


class ShortPull(Group):
    """One enlarged row at the height `y`: its pull in the fit, and above that its `start`."""

    def __init__(self, board: PullBoard, example: Shortfall, tag: str, y: float) -> None:
        self._board, self._example, label = board, example, board.label
        self._above, self._below = y - _APART, y + _APART
        tail = Derived(lambda: (board.x(0), self._below))
        tip = Derived(lambda: (board.x(example.now), self._below))
        self.arrow = Arrow(tail, tip, Ink.LOSS, width=_WIDTH)
        name = _beside(example.label or label("imagined"), self._above, Ink.TEXT, 58)
        super().__init__(self.arrow, name, _caption(label("at_last"), self._below))
        self.start = Group(
            self._dashed(Value(0.0)),
            _caption(label("at_first"), self._above),
            _beside(label(tag), self._below, Ink.LOSS, 50),
        )

    def settle(self) -> Motion:
        """A copy of the starting pull turns into the pull in the fit."""
        share = Value(0.0)
        copy = self._dashed(share)
        return together(fade_in(copy).during(0, 0.1), share.to(1.0), fade_out(copy).during(0.85, 1))

    def _dashed(self, share: Value[float]) -> Mark:
        def shapes() -> Iterator[Shape]:
            start, now = self._example.start, self._example.now
            tail, tip = self._board.x(np.array([0, start + share() * (now - start)]))
            y = self._above + share() * (self._below - self._above)
            head = np.clip(0.4 * (tip - tail), -30, 30)
            yield Shape(paths.segments((tail, y), (tip, y)), Ink.LOSS, 6, dashed=True)
            barbs = np.array([(tip - head, y - 0.7 * head), (tip, y), (tip - head, y + 0.7 * head)])
            yield Shape(paths.polyline(barbs), Ink.LOSS, 6)

        return Mark(shapes)


def starting_pulls(board: PullBoard) -> tuple[Mark, Label]:
    """Where each arrow's tip was with every coefficient at zero, and a name for the shortest."""

    def start(row: int) -> tuple[float, float]:
        return float(board.x(board.start[row])), board.y(row)

    def shapes() -> list[Shape]:
        tips = board.x(board.pulls()[: board.named])
        return [it for row, tip in enumerate(tips) for it in _way_back(tip, start(row))]

    row = int(np.abs(board.start[: board.named]).argmin())
    angle = 0 if board.start[row] > 0 else 180
    name = Label(board.label("at_first"), start(row), Ink.LOSS, angle=angle, gap=22, size=42)
    return Mark(shapes, layer=Layer.FAINT, clip=board.canvas), name


def _way_back(tip: float, start: tuple[float, float]) -> list[Shape]:
    """A dashed line from an arrow's tip to a tick at its `start`."""
    x, y = start
    width, half = 3.5, 22
    return [
        Shape(paths.segments((x, y), (tip, y)), Ink.LOSS, width, dashed=True),
        Shape(paths.segments((x, y - half), (x, y + half)), Ink.LOSS, width),
    ]


def _beside(words: str, y: float, ink: Ink, size: float) -> Text:
    return Text(words, (SAFE.left, y), ink, size=size, align="left", max_width=NAME_WIDTH)


def _caption(words: str, y: float) -> Text:
    return Text(words, (CAPTIONS, y), Ink.LOSS, align="left", max_width=SAFE.right - CAPTIONS)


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
