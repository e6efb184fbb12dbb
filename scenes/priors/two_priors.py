"""The Gaussian prior beside a Laplace prior of the same variance."""

import numpy as np

from reglecture.stage import Group, Ink, Labels, Text
from regmath.one_coefficient import Objective
from regmath.posterior import Belief

from .beliefs import NAME_SIZE, Beliefs, Hill
from .facts import SPREAD, Facts


class TwoPriors(Group):
    def __init__(self, labels: Labels, chart: Beliefs, facts: Facts) -> None:
        belief = Belief(Objective(0, facts.l1_strength), facts.variance, Objective.penalty)
        gaussian, self.laplace = chart.prior, Hill(chart, belief, Ink.L1)
        self.gaussian_name = gaussian.name(labels("gaussian"), 0.75)
        self.laplace_name = self.laplace.name(labels("laplace"), -0.15)
        self.names = self.gaussian_name, self.laplace_name
        self.small = gaussian.area(-SPREAD, SPREAD, Ink.L2, fill=0.3)

        values = np.linspace(SPREAD, 4, 200)
        upper, lower = (np.c_[values, it.height(values)] for it in (self.laplace, gaussian))
        heavier = upper[:, 1] > lower[:, 1]
        upper, lower = upper[heavier], lower[heavier]
        self.tail = chart.area(np.vstack([upper, lower[::-1]]), Ink.L1, fill=0.45)
        self.tail_names = Group(
            Text(labels("tail_name"), (1824, 150), size=NAME_SIZE, align="right"),
            chart.label(labels("laplace"), upper[35], Ink.L1, gap=30, size=NAME_SIZE),
            chart.label(labels("gaussian"), lower[20], Ink.L2, angle=200, gap=30, size=NAME_SIZE),
        )
        super().__init__(self.laplace.outline, self.names, self.tail)
