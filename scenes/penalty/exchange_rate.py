"""A chart of the λ that matches each budget."""

import numpy as np

from reglecture.stage import FULL_FRAME, Axis, Box, Chart, Derived, Group, Ink, Labels, Size, Text
from regmath import L2, constrained

from .facts import Facts
from .spaces import Constrained


class ExchangeRate:
    """The curve follows the picture's data, and leaves a faint copy where it began."""

    def __init__(self, labels: Labels, box: Box, facts: Facts, picture: Constrained) -> None:
        radii = np.linspace(0.8 * facts.tight, L2().size(facts.center), 90)
        budget_of = facts.notation.ridge_budget
        budgets = np.array([budget_of(it) for it in radii])
        strengths = Derived(lambda: constrained(picture.loss(), L2(), radii).strength)
        first = constrained(facts.loss, L2(), radii).strength
        self.chart = chart = Chart(
            box,
            Axis(0, 1.05 * budgets[-1], labels("budget_axis")),
            Axis(0, 1.05 * first[0], labels("strength_axis")),
            style=FULL_FRAME,
        )
        now = Derived(lambda: (budget_of(picture.radius()), picture.best().strength))
        self.curve = chart.curve(lambda: np.c_[budgets, strengths()], Ink.L2, width=7)
        self.dot = chart.dot(now, radius=13)
        self.reading = Group(
            self.dot,
            chart.curve(lambda: [(now()[0], 0), now(), (0, now()[1])], width=2, dashed=True),
        )
        self.strength = Text(
            lambda: labels("strength_now", value=now()[1]),
            box.at(0.55, 0.12),
            size=Size.TITLE,
            align="left",
            max_width=0.45 * box.width,
        )
        self.marks = Group(chart, self.curve, self.reading, self.strength)
        old = budget_of(facts.tight), facts.l2_tight.strength
        self.before = Group(
            chart.curve(np.c_[budgets, first], Ink.L2, width=2.5, opacity=0.6),
            chart.dot(old, Ink.QUIET, radius=11),
            chart.label(labels("strength_before", value=old[1]), old, angle=20, gap=24, size=44),
        )
