"""The soft threshold: built a part at a time, and worked for one step."""

from reglecture.stage import Box, Figure, Group, Ink, Layer, Text, box_of, paths

from .facts import Facts
from .walk import Record, Walk
from .working import MEDIUM, WORDS, Board


class Cure:
    def __init__(self, board: Board, record: Record, facts: Facts) -> None:
        valley, labels, run, reach = record.valley, board.labels, facts.runs.threshold, facts.rate
        self.walk = Walk(labels, record, run, Ink.L1, run.arrival - 1)
        self.name = Text(labels("soft_name"), (1824, 830), Ink.L1, size=MEDIUM, align="right")
        self.moved = board.formula("soft_moved")
        self.stopped = board.formula("soft_stopped")
        self.rule = board.formula("soft_update")
        self.one_step = board.note("one_step", box_of(self.moved["threshold"]), Ink.L1)
        self.numbers, self.short = board.line("soft_numbers"), board.line("soft_short")
        self.zero = board.line("soft_zero")

        def bar() -> paths.Path:
            stretch = Box.around(valley.to_screen([(-reach, 0), (reach, 0)]))
            return paths.rectangle(stretch.inset(top=-13, bottom=-13))

        self.zone = Group(
            Figure(bar, Ink.ZERO, width=3, fill=0.25, layer=Layer.AREA),
            valley.label(labels("minus_rate"), (-reach, 0), Ink.L1, angle=270, gap=30, size=WORDS),
            valley.label(labels("rate"), (reach, 0), Ink.L1, angle=270, gap=30, size=WORDS),
        )
        ends = (facts.crossing.before, 0), (facts.crossing.after, 0)
        self.too_far = valley.arrow(*ends, Ink.L1, width=9)
