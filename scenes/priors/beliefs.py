"""Prior, likelihood and posterior over one coefficient."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Live,
    Paint,
    Text,
    Value,
    Window,
    read,
    zero_or,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient, through_zero
from regmath.one_coefficient import Objective
from regmath.posterior import Belief, Cost

from .facts import Facts

WIDE, STRIP = Box(0, 0, 1920, 820), Box(0, 40, 1920, 370)
UNDER_A_TITLE = WIDE._replace(top=140)
TALL = 5.2
"""The height of a density of 1, in the units of the loss."""
NAME_SIZE = 56
SAMPLES = 240


class Beliefs(OneCoefficient):
    def __init__(self, labels: Labels, facts: Facts, window: Window) -> None:
        objective = Objective(facts.best_fit, facts.l2_strength, kink=0)
        super().__init__(labels, objective, WIDE, window, bleed=False)
        self.variance = Value(facts.variance)
        self.prior = Hill(self, self._belief(Objective.penalty), self.ink)
        self.likelihood = Hill(self, self._belief(Objective.loss), Ink.LOSS)
        self.posterior = Hill(self, self._belief(Objective.total), Ink.TEXT, width=12)
        self.hills = self.prior, self.likelihood, self.posterior

        self.prior_name = self.prior.name(labels("prior_name"), -0.75)
        self.likelihood_name = self.likelihood.name(labels("likelihood_name"), 0.7)
        self.factor_names = self.prior_name, self.likelihood_name
        self.posterior_name = self.posterior.name(labels("posterior_name"), 0.5)
        self.best = Group(self.best_dot, self.best_fit_label(labels("best_fit"), NAME_SIZE, gap=26))
        self.height_name = Text(labels("density"), (96, 85), Ink.QUIET, align="left")

    def _belief(self, cost: Cost) -> Derived[Belief]:
        return Derived(lambda: Belief(self.objective(), self.variance(), cost))


class Hill(Group):
    """A density."""

    def __init__(
        self, chart: OneCoefficient, belief: Live[Belief], ink: Live[Paint], width: float = 9
    ) -> None:
        self.chart, self.belief, self.ink, self.width = chart, belief, ink, width
        self.outline = chart.curve(self._points, ink, width=width)
        self.tint = self.area(-np.inf, np.inf, ink, fill=0.1)
        super().__init__(self.outline, self.tint)
        peak = Derived(lambda: read(belief).peak)
        self.top = Derived(lambda: (peak(), float(self.height(np.array(peak())))))
        self.state = Derived(lambda: zero_or(read(ink), peak()))
        self.plumb_line = chart.curve(
            lambda: [self.top(), (peak(), 0)], self.state, width=3, dashed=True
        )

    def height(self, values: np.ndarray) -> np.ndarray:
        return TALL * read(self.belief).density(values)

    def area(self, low: Live[float], high: Live[float], ink: Live[Paint], *, fill: float) -> Figure:
        def corners() -> np.ndarray:
            points = self._points(read(low), read(high))
            return np.vstack([points, points[[-1, 0]] * (1, 0)])

        return self.chart.area(corners, ink, fill=fill)

    def name(self, words: str, offset: float) -> Label:
        """On the slope, that far from the peak."""

        def point() -> tuple[float, float]:
            value = np.array(read(self.belief).peak + offset)
            return float(value), float(self.height(value))

        angle = 35 if offset > 0 else 145
        return self.chart.label(words, point, self.ink, angle=angle, gap=22, size=NAME_SIZE)

    def breadth(self, words: str, side: int, exponent: float = 0.5) -> Group:
        """An arrow from the middle to where the exponent has that size: a bell's σ, by default."""

        def ends() -> np.ndarray:
            belief = read(self.belief)
            values = belief.peak + side * np.linspace(0, 3, 200)
            edge = np.interp(exponent, belief.surprise(values), values)
            return np.c_[[belief.peak, edge], self.height(np.array([edge, edge]))]

        both = Derived(ends)
        start, edge = self.chart.pixel(lambda: both()[0]), self.chart.pixel(lambda: both()[1])
        arrow = Arrow(start, lambda: np.subtract(edge(), (side * 24, 0)), self.ink)
        angle = 40 if side > 0 else 160
        name = self.chart.label(words, lambda: both()[1], self.ink, angle=angle, size=NAME_SIZE)
        return Group(arrow, name)

    def _points(self, low: float = -np.inf, high: float = np.inf) -> np.ndarray:
        first, last = np.clip([low, high], *self.chart.window()[:2])
        values = through_zero(first, last, SAMPLES)
        return np.c_[values, self.height(values)]
