"""The three rules on one graph, with a table of what each offers."""

from reglecture.stage import Group, Ink, Text, Value
from reglecture.stage.exhibits.shrinkage_graph import INKS, Rule, ShrinkageGraph
from reglecture.stage.panels.norm_panel import Labels
from regmath.thresholds import hard_shrinkage, proportional_shrinkage, soft_shrinkage

_ZEROS, _NO_JUMP = 570, 760
"""Where the table's columns are."""


class Row:
    def __init__(self, labels: Labels, name: str, rule: Rule, y: float, offers: str) -> None:
        ink = INKS[rule]
        self.name = Text(labels(name), (96, y), ink, size=52, align="left", max_width=390)
        self.zeros, self.no_jump = (
            Text(labels(answer), (x, y), ink if answer == "yes" else Ink.QUIET, size=68)
            for x, answer in zip((_ZEROS, _NO_JUMP), offers.split(), strict=True)
        )


class ThreeRules(ShrinkageGraph):
    def __init__(self, labels: Labels, strength: float) -> None:
        super().__init__(labels, strength, 2.5 * strength)
        self.header = Group(
            Text(labels("zeros"), (_ZEROS, 120), Ink.QUIET, size=46),
            Text(labels("no_jump"), (_NO_JUMP, 120), Ink.QUIET, size=46),
        )
        self.ridge_row = Row(labels, "l2_name", proportional_shrinkage, 210, "no yes")
        self.hard_row = Row(labels, "hard_name", hard_shrinkage, 300, "yes no")
        self.soft_row = Row(labels, "soft_name", soft_shrinkage, 390, "yes yes")
        self.best_fit = Value(1.1 * strength)
        self.hard_rider = self.rider(hard_shrinkage, self.best_fit)
        self.soft_rider = self.rider(soft_shrinkage, self.best_fit)
        self.shortfall = self.arrow(
            lambda: (self.best_fit(),) * 2,
            self.point(soft_shrinkage, self.best_fit),
            Ink.L1,
            width=8,
        )
