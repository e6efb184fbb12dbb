"""The opening's bars, and beside them the pulls that explain their zeros."""

from collections.abc import Iterator

import numpy as np

from reglecture.facts.features import leading
from reglecture.stage import (
    SAFE,
    Arrow,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Mix,
    Motion,
    Shape,
    Text,
    Value,
    fade_in,
    jump,
    paths,
    together,
)
from reglecture.stage.exhibits.bars import Bars, Rows, span_of

from .facts import Facts

ROWS = SAFE._replace(top=170, bottom=946)
HEADING = 100


class ExplainedBars(Group):
    """As a group, it is the names and the bars. `shrunk` takes them to the lasso's."""

    def __init__(self, label: Labels, facts: Facts) -> None:
        named = leading(facts.labels)
        span = span_of([facts.unpenalized, facts.coefficients], len(named))
        first, last = facts.unpenalized / span.sum(), facts.coefficients / span.sum()
        self._label, self._first = label, first
        self.shrunk = shrunk = Value(0.0)
        lengths = Derived(lambda: (1 - shrunk()) * first + shrunk() * last)
        rest = label("more", more=facts.count - len(named))
        self.rows = rows = Rows(
            ROWS, named, facts.count, rest, dropped=lambda it: not lengths()[it]
        )
        ink = Derived(lambda: Mix(Ink.TEXT, Ink.L1, shrunk()))
        self.bars = bars = Bars(rows.beside, rows, lengths, span[0] / span.sum(), ink)
        self.zeros = bars.written_zeros(first)
        heading = Text(label("coefficients"), lambda: (bars.box().center[0], HEADING), size=52)
        super().__init__(rows.names, bars, self.zeros, heading)

        self.between_gates, self._aside = rows.beside.inset(left=30).columns(1, 1, gap=80)
        self._add_pulls(label, facts.pulls / facts.strength, facts.coefficients != 0)

    def single_out(self, row: int) -> Motion:
        """Its row, and the bar that it had with no penalty."""
        self._left = Value(1.0)
        self._old_bar = self.bars.lone_bar(row, lambda: self._left() * self._first[row], fill=0.7)
        band = Figure(self.bars.band(row, ROWS.left), width=0, fill=0.1, layer=Layer.AREA)
        return together(fade_in(band, self._old_bar), jump(self.rows.lit, row))

    def shrink_again(self, row: int) -> Motion:
        ghost = self.bars.lit_ghost(row, self._first[row], self._label("was_largest"))
        return together(self._left.to(0.0), fade_in(ghost).during(0, 0.4))

    def step_aside(self) -> Motion:
        return self.bars.box.to(self._aside)

    def _add_pulls(self, label: Labels, shares: np.ndarray, kept: np.ndarray) -> None:
        box, rows = self.between_gates, self.rows
        tails = np.c_[np.full(len(shares), box.center[0]), rows.middles]
        tips = tails + np.outer(shares, (box.width / 2, 0))
        faint = Mix(Ink.LOSS, Ink.BACKGROUND, 0.25)

        def crowd() -> Iterator[Shape]:
            lines = paths.segments(tails[rows.named :], tips[rows.named :])
            yield Shape(lines, faint, float(np.clip(rows.thickness[-1], 1, 4)))

        self.arrows = [
            Arrow(tails[row], tips[row], Ink.LOSS if kept[row] else faint, width=10)
            for row in range(rows.named)
        ]
        self.pulls = Group(
            self.arrows,
            Mark(crowd),
            Figure(paths.segments(box.at(0.5, 0), box.at(0.5, 1)), Ink.QUIET, width=2),
            Text(label("data_pull"), (box.center[0], HEADING), Ink.LOSS, size=52),
        )
        self.gates = Group(
            Figure(paths.rectangle(box), Ink.ZERO, width=0, fill=0.07, layer=Layer.AREA),
            [Figure(paths.segments(box.at(x, 0), box.at(x, 1)), Ink.L1, width=8) for x in (0, 1)],
            Text(label("lower_gate"), (box.left, HEADING), Ink.L1, size=64),
            Text(label("upper_gate"), (box.right, HEADING), Ink.L1, size=64),
        )
