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

_SEVERAL = (-0.9, -0.3, 0.35, 0.8)
"""Best fits of other features, in units of λ."""
_HALO = 28


class Drop(Group):
    """A dot that starts on the diagonal, and `fall`s to what a rule makes of its best fit."""

    def __init__(
        self, graph: ShrinkageGraph, rule: Rule, best_fit: Live[float], aside: float = 0
    ) -> None:
        self._fallen, landing = Value(0.0), graph.point(rule, best_fit)
        start = Derived(lambda: np.full(2, read(best_fit)))
        self.point = Derived(lambda: start() + self._fallen() * (landing() - start()))
        ink = Derived(lambda: zero_or(INKS[rule], self.point()[1]))
        self.dot = graph.dot(self.point, ink, radius=13, glow=True)
        tail = Derived(lambda: graph.to_screen(start()) + np.array([aside, 0]))

        def short_of_the_dot() -> np.ndarray:
            fall = graph.to_screen(self.point())[1] - tail()[1]
            return tail() + np.array([0, np.sign(fall) * max(abs(fall) - _HALO, 0)])

        self.arrow = Arrow(tail, short_of_the_dot, INKS[rule], width=6)
        super().__init__(self.arrow, self.dot)

    def fall(self) -> Motion:
        return self._fallen.to(1.0)


class Rules(ShrinkageGraph):
    """Each of the lasso's cases stands beside its piece of the graph."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        strength = facts.strength
        super().__init__(labels, strength, 2.6 * strength)
        self.usual_view = self.view()
        self.edges = edges(self, labels, strength / 2, (90, 270))
        self.unshrunk_name = self.label(
            labels("unshrunk"), lambda: (400 / self.scale(),) * 2, Ink.QUIET, angle=180, gap=40
        )
        self.origin = self.dot((0, 0), Ink.ZERO, radius=12, glow=True)

        self.lasso_name = self._beside_soft(labels("l1_name"), -405, Size.BODY)
        self.soft_name = self._beside_soft(labels("soft_name"), 395, Size.BODY)
        self.cases = [
            self._beside_soft(labels("case_above"), 280, NOTE),
            self.label(
                labels("case_between"),
                (-0.1 * strength, 0),
                Ink.ZERO,
                angle=115,
                gap=110,
                size=NOTE,
            ),
            self._beside_soft(labels("case_below"), -290, NOTE),
        ]
        self.separate = Text(
            labels("separate"), (SAFE.left, 190), Ink.LOSS, size=54, align="left", max_width=820
        )
        self.proviso = Text(labels("uncorrelated"), (SAFE.left, 275), Ink.QUIET, align="left")
        self.ridge_name = Text(labels("l2_name"), (1130, 680), Ink.L2, size=NOTE, align="left")
        self.ridge_rule = Formula(labels("ridge_solved"), (1130, 820), size=64, align="left")

        self.opening = Group(self.unshrunk, self.unshrunk_name)
        self.ridge = Group(self.ridge_name, self.ridge_rule)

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

    def _beside_soft(self, words: str, up: float, size: float) -> Label:
        """On the outer side of the lasso's graph, so many pixels above the axis."""

        def point() -> tuple[float, float]:
            return up / self.scale() + np.sign(up) * self.soft_edge(), up / self.scale()

        label = self.label(
            words, point, Ink.L1, angle=0 if up > 0 else 180, gap=1.4 * size, size=size
        )
        label.has_leader = False  # it would read as a minus sign
        return label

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
        self.strength = Text(labels("strength_set"), (SAFE.left, 160), size=68, align="left")
        self.upright = graph.curve([(fit, 0), (fit, fit)], Ink.QUIET, width=3, dashed=True)
        self.given = Group(
            graph.dot((fit, 0), radius=11),
            graph.label(labels("exercise_fit"), (fit, 0), angle=outwards - 60, size=NOTE),
        )
        self.lasso = Drop(graph, soft_shrinkage, fit)
        self.ridge = Drop(graph, proportional_shrinkage, fit, aside=-44 * np.sign(fit))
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
