"""The soft threshold: built a part at a time, worked for one step, and set beside its graph."""

from reglecture.stage import Box, Group, Ink, Motion, box_of, swap
from reglecture.stage.exhibits.shrinkage_graph import ShrinkageGraph

from .facts import Facts
from .valley import NAME_SIZE, Record, Walk
from .working import LARGE, MEDIUM, Column

_GRAPH = Box(96, 110, 870, 890)


class Cure:
    def __init__(self, column: Column, record: Record, facts: Facts) -> None:
        valley, labels, run, reach = record.valley, column.labels, facts.runs.threshold, facts.rate
        self.walk = Walk(labels, record, run, Ink.L1, run.arrival - 1)
        self.name = column.words(labels("soft_name"), 110, Ink.L1, MEDIUM)
        self.product = column.aside("plain_settings", 110)
        self.moved = column.rule("soft_moved", 270, 96)
        self.stopped = column.rule("soft_stopped", 270, 96)
        self.rule = column.rule("soft_update", 270)
        self.one_step = column.note("one_step", box_of(self.moved["threshold"]), Ink.L1)
        self.numbers = column.sequel("soft_numbers", 450, 72)
        self.short, self.zero = (
            column.sequel("soft_short", 630, 72),
            column.sequel("soft_zero", 810),
        )
        corners = [(-reach, 0), (reach, 0), (reach, 2 * reach), (-reach, 2 * reach)]
        self.zone = Group(
            valley.area(corners, Ink.ZERO, fill=0.11),
            valley.label(
                labels("minus_rate"), (-reach, 0), Ink.L1, angle=270, gap=30, size=NAME_SIZE
            ),
            valley.label(labels("rate"), (reach, 0), Ink.L1, angle=270, gap=30, size=NAME_SIZE),
        )
        ends = (facts.crossing.before, 0), (facts.crossing.after, 0)
        self.too_far = valley.arrow(*ends, Ink.L1, width=9)


class EarlierRule(Group):
    """The graph, whose flat stretch is named first by the rate and then by a half."""

    def __init__(self, column: Column) -> None:
        labels = column.labels
        graph = ShrinkageGraph(labels, strength=2, reach=3, box=_GRAPH, bleed=False)
        edge = graph.soft_edge()
        self._by_rate, self._by_half = (
            [
                graph.label(labels(low), (-edge, 0), Ink.L1, angle=90, gap=26, size=MEDIUM),
                graph.label(labels(high), (edge, 0), Ink.L1, angle=270, gap=26, size=MEDIUM),
            ]
            for low, high in (("minus_rate", "rate"), ("minus_half", "half"))
        )
        self.rule = column.rule("soft_earlier", 500)
        self.rate = column.words(labels("half_rate"), 740, Ink.L1, LARGE)
        super().__init__(graph, graph.unshrunk, graph.soft, graph.soft_zeros, self._by_rate)

    def rename(self) -> Motion:
        return swap(self._by_rate, self._by_half)
