"""The graph of the two rules, with their formulas, and best fits that drop onto it."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chart,
    Derived,
    Formula,
    Group,
    Ink,
    Live,
    Motion,
    Size,
    Text,
    Value,
    View,
    read,
    zero_or,
)
from reglecture.stage.exhibits.shrinkage_graph import INKS, Rule, ShrinkageGraph
from reglecture.stage.panels.norm_panel import Labels
from regmath.thresholds import proportional_shrinkage, soft_shrinkage

from .facts import Facts
from .overlays import NOTE, edges

LASSO_AT = (SAFE.left, 290)
_SEVERAL = (-0.9, -0.3, 0.35, 0.95)
"""Best fits of other features, in units of λ."""


class Drop(Group):
    """A dot that starts on the diagonal, and `fall`s to what a rule makes of its best fit."""

    def __init__(self, graph: ShrinkageGraph, rule: Rule, best_fit: Live[float]) -> None:
        self._fallen, landing = Value(0.0), graph.point(rule, best_fit)
        start = Derived(lambda: np.full(2, read(best_fit)))
        self.point = Derived(lambda: start() + self._fallen() * (landing() - start()))
        ink = Derived(lambda: zero_or(INKS[rule], self.point()[1]))
        self.dot = graph.dot(self.point, ink, radius=13, glow=True)
        self.arrow = graph.arrow(start, self.point, INKS[rule])
        super().__init__(self.arrow, self.dot)

    def fall(self) -> Motion:
        return self._fallen.to(1.0)


class Rules(ShrinkageGraph):
    """The lasso's formula takes the empty quadrant at the top left, and ridge's the other."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        strength = facts.strength
        super().__init__(labels, strength, 2.2 * strength)
        self.usual_view = self.view()
        self.edges = edges(self, labels, strength / 2, (90, 270))
        self.unshrunk_name = self.label(
            labels("unshrunk"), (0.9 * strength,) * 2, Ink.QUIET, angle=150, size=Size.BODY
        )
        self.origin = self.dot((0, 0), Ink.ZERO, radius=12, glow=True)

        left = LASSO_AT[0]
        self.lasso_name = Text(labels("l1_name"), (left, 180), Ink.L1, size=NOTE, align="left")
        self.soft_name = Text(labels("soft_name"), (860, 180), Ink.L1, size=NOTE, align="right")
        self.lasso_rule = Formula(
            labels("soft_rule"), LASSO_AT, size=58, align="left", max_width=800
        )
        self.ridge_name = Text(labels("l2_name"), (1130, 680), Ink.L2, size=NOTE, align="left")
        self.ridge_rule = Formula(labels("ridge_solved"), (1130, 820), size=64, align="left")

        self.opening = Group(self.unshrunk, self.unshrunk_name, self.lasso_name)
        self.ridge = Group(self.ridge_name, self.ridge_rule)

        self.best_fit = Value(1.05 * strength)
        self.example = Drop(self, soft_shrinkage, self.best_fit)
        self.several = [Drop(self, soft_shrinkage, it * strength) for it in _SEVERAL]
        self.several_names = [
            self.label(
                labels("one_of_several", index=index),
                (it * strength,) * 2,
                Ink.LOSS,
                angle=150 if it > 0 else -45,
                size=NOTE,
            )
            for index, it in enumerate(_SEVERAL)
        ]

    def box_for(self, chart: Chart) -> Box:
        """Where the chart must be, for its β axis to lie on this graph's β̂ axis."""
        window, height = chart.window(), chart.box().height
        (left, floor), (right, _) = self.to_screen([(window.first, 0), (window.last, 0)])
        return Box(left, floor - height, right, floor)


class Question:
    """The student's best fit, marked on the graph, and the two answers."""

    def __init__(self, graph: Rules, labels: Labels, facts: Facts) -> None:
        fit = facts.exercise.best_fit
        height = max(1.08 * abs(fit), graph.usual_view.half_height)
        self.view = View(0, 0, 2 * height, height)
        outwards = 0 if fit > 0 else 180
        self.strength = Text(labels("strength_set"), (SAFE.left, 410), size=58, align="left")
        self.given = Group(
            graph.curve([(fit, 0), (fit, fit)], Ink.LOSS, width=3, dashed=True),
            graph.dot((fit, 0), Ink.LOSS, radius=11),
            graph.label(labels("exercise_fit"), (fit, 0), Ink.LOSS, angle=outwards - 60, size=NOTE),
        )
        self.lasso = Drop(graph, soft_shrinkage, fit)
        self.ridge = Drop(graph, proportional_shrinkage, fit)
        self.lasso_answer, self.ridge_answer = (
            graph.label(labels(name), drop.point, ink, angle=outwards - 12, gap=40, size=NOTE)
            for name, drop, ink in (
                ("lasso_answer", self.lasso, zero_or(Ink.L1, facts.exercise.lasso)),
                ("ridge_answer", self.ridge, Ink.L2),
            )
        )
        self.marks = Group(self.strength, self.given, self.lasso, self.ridge)
        self.marks.include([self.lasso_answer, self.ridge_answer])
