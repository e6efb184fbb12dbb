"""The three rules on one graph, with what each gains and loses marked on it."""

from reglecture.stage import Group, Ink, Label, Labels, Value, View
from reglecture.stage.exhibits.shrinkage_graph import INKS, Rule, ShrinkageGraph
from regmath.thresholds import hard_shrinkage, proportional_shrinkage, soft_shrinkage

_SIZE = 52


class ThreeRules(ShrinkageGraph):
    def __init__(self, labels: Labels, strength: float) -> None:
        super().__init__(labels, strength, 2.5 * strength)
        self.view.set(View(0.55 * strength, 0.45 * strength, strength, 0.95 * strength))

        def note(name: str, at: tuple[float, float], ink: Ink, angle: float) -> Label:
            return self.label(labels(name), at, ink, angle=angle, gap=26, size=_SIZE)

        def naming(name: str, rule: Rule, across: float, angle: float) -> Label:
            return note(name, self.point(rule, across * strength)(), INKS[rule], angle)

        self.ridge_name = naming("l2_name", proportional_shrinkage, 2, 300)
        self.hard_name = naming("hard_name", hard_shrinkage, 1.0, 150)
        self.soft_name = naming("soft_name", soft_shrinkage, 1.45, -25)

        self.best_fit = fit = Value(1.3 * strength)
        self.ridge_rider = self.rider(proportional_shrinkage, fit)
        self.hard_rider = self.rider(hard_shrinkage, fit)
        self.soft_rider = self.rider(soft_shrinkage, fit)
        edge, far = self.hard_edge(), fit()
        self.unshrunk_name = note("unshrunk", (0.85 * edge, 0.85 * edge), Ink.QUIET, 160)
        self.no_zeros = note("no_zeros", (0, 0), Ink.L2, 300)
        self.zeros = note("zeros", (0.4 * self.soft_edge(), 0), Ink.ZERO, 270)
        self.jump = Group(
            self.arrow((edge, edge), (edge, 0), Ink.OTHER_NORM, width=8),
            note("jump", (edge, 0.5 * edge), Ink.OTHER_NORM, 180),
        )
        self.shortfall = Group(
            self.arrow((far, far), (far, far - 0.85 * self.soft_edge()), Ink.L1, width=8),
            note("shrinks", (far, far), Ink.L1, 160),
        )
