"""What one penalty does to a model's bars."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Mix,
    Text,
    Value,
    paths,
)
from reglecture.stage.exhibits.bars import Bars, Rows

from .shrinking_model import ShrinkingModel

ROWS = SAFE._replace(top=220, bottom=946)
HEADING, SUBHEADING = 84, 168
HEADING_SIZE = 52
_DIAL = 150


class PenaltyBars(Group):
    """As a group, it is the bars. `grown` scales them, and `tint` gives them the penalty's ink.

    The penalty's `name` and the `dial` of its strength stand above `box`, and move with it.
    """

    def __init__(
        self, label: Labels, key: str, box: Box, rows: Rows, model: ShrinkingModel
    ) -> None:
        self.key, self.ink = key, Ink(key)
        self.grown, self.tint = Value(1.0), Value(1.0)
        self.lengths = Derived(lambda: self.grown() * model.lengths(key))
        paint = Derived(lambda: Mix(Ink.TEXT, self.ink, self.tint()))
        self.bars = Bars(box, rows, self.lengths, model.origin, paint)
        self.box = self.bars.box
        super().__init__(self.bars)

        self.ghosts = self.bars.ghosts(lambda: model.first_lengths(key) * (self.lengths() != 0))
        self.zeros = self.bars.written_zeros(model.first_lengths(key))
        self.numbers = [
            self.bars.number(row, label("number", value=value), Ink.TEXT, negative=value < 0)
            for row, value in enumerate(model.runs[key].fits[-1, : rows.named])
            if value
        ]
        self.name = Text(
            label(f"{key}_name"), self._heading(-8), self.ink, size=HEADING_SIZE, align="right"
        )
        self.penalty = Text(label(f"{key}_sum"), self._heading(28), size=48, align="left")
        self.counter = Text(
            lambda: label("zeros", zeros=self.zero_count()),
            (SAFE.right, HEADING),
            lambda: Ink.ZERO if self.zero_count() else self.ink,
            size=HEADING_SIZE + 6,
            align="right",
        )
        self.dial = self._dial(label("dial"), model.turned[key])

    def zero_count(self) -> int:
        return int((self.lengths() == 0).sum())

    def bracket(self, first_row: int, name: str) -> Group:
        """Beside all the rows from that one down."""
        rows, x = self.bars.rows, self.bars.origin() + 96
        top, bottom = rows.middles[first_row] - 20, rows.middles[-1] + 20
        line = paths.polyline([(x - 18, top), (x, top), (x, bottom), (x - 18, bottom)])
        at = x + 20, (top + bottom) / 2
        return Group(Figure(line, Ink.ZERO), Text(name, at, Ink.ZERO, size=64, align="left"))

    def _heading(self, shift: float) -> Derived[np.ndarray]:
        return Derived(lambda: np.array([self.box().center[0] + shift, SUBHEADING]))

    def _dial(self, symbol: str, turned: Value[float]) -> Group:
        start = self._heading(80)

        def along(share: float) -> np.ndarray:
            return start() + np.array([_DIAL * share, 0])

        return Group(
            Text(symbol, lambda: along(0) - (42, 0), self.ink),
            Figure(lambda: paths.segments(along(0), along(1)), Ink.QUIET, width=2),
            Figure(lambda: paths.segments(along(0), along(turned())), self.ink, width=6),
            Dot(lambda: along(turned()), self.ink, radius=11),
        )
