"""The Gaussian prior beside a Laplace prior of the same variance."""

from reglecture.stage import Group, Ink
from reglecture.stage.panels.norm_panel import Labels
from regmath.one_coefficient import Objective
from regmath.posterior import Belief

from .beliefs import Beliefs, Hill
from .facts import SPREAD, Facts

_TAIL_FROM = 2.4 * SPREAD


class TwoPriors(Group):
    def __init__(self, labels: Labels, chart: Beliefs, facts: Facts) -> None:
        belief = Belief(Objective(0, facts.l1_strength), facts.variance, Objective.penalty)
        self.laplace = Hill(chart, belief, Ink.L1)
        self.gaussian_name = chart.prior.name(labels("gaussian"), 0.75)
        self.laplace_name = self.laplace.name(labels("laplace"), -0.15)
        self.names = self.gaussian_name, self.laplace_name
        self.small = chart.prior.area(-SPREAD, SPREAD, Ink.L2, fill=0.3)
        self.tail = self.laplace.area(_TAIL_FROM, float("inf"), Ink.L1, fill=0.35)
        super().__init__(self.laplace, self.names, self.tail)
