"""Single pulls, picked out against the pull board's gates."""

from reglecture.stage import (
    SAFE,
    Arrow,
    Derived,
    Group,
    Ink,
    Label,
    Mix,
    Motion,
    Text,
    Value,
    fade_in,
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
        start = Derived(lambda: (board.x(example.start), y))
        self.arrow = Arrow(tail, lambda: (board.x(self.pull()), y), Ink.LOSS, width=_WIDTH)
        ghost = Arrow(tail, start, Mix(Ink.LOSS, Ink.BACKGROUND, 0.62), width=_WIDTH)
        self.caption = Label(label("at_first"), start, Ink.LOSS, angle=90, gap=44, size=42)
        end = Derived(lambda: (board.x(example.now), y))
        self._outcome = Label(label("at_last"), end, Ink.LOSS, angle=-90, gap=42, size=42)
        name = example.label or label("imagined")
        super().__init__(ghost, self.arrow, self.caption, _beside(name, y - 36, Ink.TEXT, 58))
        self.tag = _beside(label(tag), y + 40, Ink.LOSS, 50)

    def lose_its_pull(self) -> Motion:
        return together(self.pull.to(self._example.now), fade_in(self._outcome).during(0.7, 1))


def _beside(words: str, y: float, ink: Ink, size: float) -> Text:
    return Text(words, (SAFE.left, y), ink, size=size, align="left", max_width=NAME_WIDTH)


def amount(board: PullBoard, row: int) -> Text:
    """The row's pull in words, on the side of the axis that its arrow leaves free."""
    pull = float(board.pulls()[row])
    return Text(
        board.label("pull_of", value=pull),
        (board.x(0) + (18 if pull < 0 else -18), board.y(row)),
        Ink.LOSS,
        align="left" if pull < 0 else "right",
        max_width=175,
    )
