"""The graph of the two rules, with their formulas, and best fits that drop onto it."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Arrow,
    Box,
    Chart,
    Derived,
    Formula,
    Group,
    Ink,
    Label,
    Labels,
    Live,
    Motion,
    Text,
    Value,
    View,
    read,
    zero_or,
)
from reglecture.stage.exhibits.shrinkage_graph import INKS, Rule, ShrinkageGraph
from regmath.thresholds import proportional_shrinkage, soft_shrinkage

from .algebra import Cases
from .facts import Facts
from .overlays import NOTE, edges

_SEVERAL = (-0.9, -0.3, 0.35, 0.8)
"""Best fits of other features, in units of λ."""
_HALO = 28
_SHALLOW = 2.5
"""From this λ on, there is room beneath ridge's line."""


class Drop(Group):
    """A dot that starts on the diagonal, and `fall`s to what a rule makes of its best fit."""

    def __init__(self, graph: ShrinkageGraph, rule: Rule, best_fit: Live[float]) -> None:
        self._fallen, landing = Value(0.0), graph.point(rule, best_fit)
        start = Derived(lambda: np.full(2, read(best_fit)))
        self.point = Derived(lambda: start() + self._fallen() * (landing() - start()))
        ink = Derived(lambda: zero_or(INKS[rule], self.point()[1]))
        self.dot = graph.dot(self.point, ink, radius=13, glow=True)
        tail = graph.pixel(start)

        def short_of_the_dot() -> np.ndarray:
            fall = graph.to_screen(self.point())[1] - tail()[1]
            return tail() + np.array([0, np.sign(fall) * max(abs(fall) - _HALO, 0)])

        self.arrow = Arrow(tail, short_of_the_dot, INKS[rule], width=6)
        super().__init__(self.arrow, self.dot)

    def fall(self) -> Motion:
        return self._fallen.to(1.0)


class Rules(ShrinkageGraph):
    """The formulas stand in the two quadrants that no graph enters."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        strength = facts.strength
        super().__init__(labels, strength, 2.6 * strength)
        self.usual_view = self.view()
        self.edges = edges(self, labels, self.soft_edge(), (90, 270))
        self.unshrunk_name = self.label(
            labels("unshrunk"), lambda: (400 / self.scale(),) * 2, Ink.QUIET, angle=180, gap=40
        )
        self.origin = self.dot((0, 0), Ink.ZERO, radius=12, glow=True)

        self.lasso_name = Formula(
            labels("l1_name"), (SAFE.left, 105), Ink.L1, size=60, align="left"
        )
        after = self.lasso_name.box.right + 50, 105
        self.soft_name = Text(
            labels("soft_name"), after, Ink.L1, size=68, align="left", max_width=470
        )
        self.cases = Cases(labels, (205, 285, 365), SAFE.left + 75, 54)
        self.ridge_name = Text(labels("l2_name"), (1130, 680), Ink.L2, size=60, align="left")
        self.ridge_rule = Formula(labels("ridge_solved"), (1130, 820), size=64, align="left")
        self.in_words = self._in_words(labels)
        self.if_halved = Text(
            labels("if_halved"), (SAFE.left, 180), Ink.QUIET, size=38, align="left", max_width=690
        )
        self.uncorrelated = Text(labels("uncorrelated"), (1130, 800), size=56, align="left")

        self.opening = Group(self.unshrunk, self.unshrunk_name)
        self.ridge = Group(self.ridge_name, self.ridge_rule)
        self.formulas = Group(self.ridge, self.lasso_name, self.soft_name, self.cases)

        self.best_fit = Value(1.05 * strength)
        self.example = Drop(self, soft_shrinkage, self.best_fit)
        self.several = [Drop(self, soft_shrinkage, it * strength) for it in _SEVERAL]
        self.several_names = [
            self.label(
                labels("one_of_several", index=index),
                (it * strength,) * 2,
                angle=150 if it > 0 else -45,
                size=NOTE,
            )
            for index, it in enumerate(_SEVERAL)
        ]

    def _in_words(self, labels: Labels) -> list[Label]:
        """Each rule beside its graph: the lasso's on the right, where it does subtract."""
        strength = self.strength()
        lasso = self.label(
            labels("subtracts", name=labels("l1_name")),
            self.point(soft_shrinkage, 1.55 * strength),
            Ink.L1,
            angle=0,
            gap=80,
            size=44,
        )
        ridge = self.label(
            labels("divides", name=labels("l2_name")),
            self.point(proportional_shrinkage, -2.3 * strength),
            Ink.L2,
            angle=290 if strength >= _SHALLOW else 120,
            gap=30,
            size=44,
        )
        lasso.has_leader = ridge.has_leader = False  # it would read as a minus sign
        return [lasso, ridge]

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
        self.strength = Text(labels("strength_set"), (1160, 125), size=64, max_width=210)
        self.upright = graph.curve([(fit, 0), (fit, fit)], Ink.QUIET, width=3, dashed=True)
        self.given = Group(
            graph.dot((fit, 0), radius=11),
            graph.label(labels("exercise_fit"), (fit, 0), angle=outwards - 60, size=NOTE),
        )
        self.lasso = Drop(graph, soft_shrinkage, fit)
        self.ridge = Drop(graph, proportional_shrinkage, fit)
        self.lasso_answer, self.ridge_answer = (
            graph.label(labels(name), drop.point, ink, angle=outwards - 25, gap=48, size=NOTE)
            for name, drop, ink in (
                ("lasso_answer", self.lasso, zero_or(Ink.L1, facts.exercise.lasso)),
                ("ridge_answer", self.ridge, Ink.L2),
            )
        )
        self.lasso_answer.has_leader = self.ridge_answer.has_leader = False
        self.marks = Group(self.strength, self.given, self.lasso, self.ridge)
        self.marks.include([self.lasso_answer, self.ridge_answer])
