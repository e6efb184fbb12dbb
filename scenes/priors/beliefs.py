"""Prior, likelihood and posterior over one coefficient, and the logarithm that turns them over."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Live,
    Motion,
    Paint,
    Value,
    Window,
    dim,
    fade_in,
    fade_out,
    read,
    smooth,
    together,
    zero_or,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.panels.norm_panel import Labels
from regmath.one_coefficient import Objective
from regmath.posterior import Belief, Cost

from .facts import Facts

WIDE, BESIDE = Box(0, 0, 1920, 830), Box(0, 0, 1040, 830)
UNDER_A_TITLE = WIDE._replace(top=140)
TALL = 5.2
"""The height of a density of 1, in the units of the loss."""
NAME_SIZE = 56
_SAMPLES = 240


class Beliefs(OneCoefficient):
    def __init__(self, labels: Labels, facts: Facts, window: Window) -> None:
        objective = Objective(facts.best_fit, facts.l2_strength, kink=0)
        super().__init__(labels, objective, WIDE, window, bleed=False)
        self.variance = Value(facts.variance)
        self.prior = Hill(self, self._belief(Objective.penalty), self.ink)
        self.likelihood = Hill(self, self._belief(Objective.loss), Ink.LOSS)
        self.posterior = Hill(self, self._belief(Objective.total), Ink.TEXT, width=11)
        self.hills = self.prior, self.likelihood, self.posterior

        self.prior_name = self.prior.name(labels("prior_name"), -0.75)
        self.likelihood_name = self.likelihood.name(labels("likelihood_name"), 0.7)
        self.posterior_name = self.posterior.name(labels("posterior_name"), 0.3)
        at_best = Derived(lambda: (self.best_fit(), 0))
        best_name = self.label(
            labels("best_fit"), at_best, Ink.LOSS, angle=270, gap=26, size=NAME_SIZE
        )
        self.best = Group(self.best_dot, best_name)

    def spotlight(self, hill: "Hill") -> Motion:
        """Shows one density with its negative logarithm, and quietens the others."""
        others = [it for it in self.hills if it is not hill]
        turned = [it.turned for it in others]
        return together(fade_in(hill, hill.turned), fade_out(others), dim(turned, to=0.25))

    def _belief(self, cost: Cost) -> Derived[Belief]:
        return Derived(lambda: Belief(self.objective(), self.variance(), cost))


class Hill(Group):
    """A density. As `turn` goes to 1, `turned` leaves it and becomes its negative logarithm."""

    def __init__(
        self, chart: OneCoefficient, belief: Live[Belief], ink: Live[Paint], width: float = 7
    ) -> None:
        self.chart, self.belief, self.ink = chart, belief, ink
        self.outline = chart.curve(lambda: self._points(self.height), ink, width=width)
        self.tint = self.area(-np.inf, np.inf, ink, fill=0.1)
        super().__init__(self.outline, self.tint)
        self.turn = Value(0.0)
        self.turned = chart.curve(lambda: self._points(self._turning), ink, width=width)
        peak = Derived(lambda: read(belief).peak)
        self.top = Derived(lambda: (peak(), float(self._turning(np.array(peak())))))
        state = Derived(lambda: zero_or(read(ink), peak()))
        self.peak = chart.dot(self.top, state, radius=15, glow=True)
        self.plumb_line = chart.curve(
            lambda: [self.top(), (peak(), 0)], state, width=3, dashed=True
        )

    def height(self, values: np.ndarray) -> np.ndarray:
        return TALL * read(self.belief).density(values)

    def area(self, low: Live[float], high: Live[float], ink: Live[Paint], *, fill: float) -> Figure:
        def corners() -> np.ndarray:
            points = self._points(self.height, read(low), read(high))
            return np.vstack([points, points[[-1, 0]] * (1, 0)])

        return self.chart.area(corners, ink, fill=fill)

    def name(self, words: str, offset: float) -> Label:
        """On the slope, that far from the peak."""

        def point() -> tuple[float, float]:
            value = np.array(read(self.belief).peak + offset)
            return float(value), float(self.height(value))

        angle = 35 if offset > 0 else 145
        return self.chart.label(words, point, self.ink, angle=angle, gap=22, size=NAME_SIZE)

    def _points(
        self, height: Callable[[np.ndarray], np.ndarray], low: float = -np.inf, high: float = np.inf
    ) -> np.ndarray:
        first, last = np.clip([low, high], *self.chart.window()[:2])
        values = np.union1d(np.linspace(first, last, _SAMPLES), np.clip(0, first, last))
        return np.c_[values, height(values)]

    def _turning(self, values: np.ndarray) -> np.ndarray:
        """First the tails drop, as (qᵃ − 1)/a tends to log q; then the curve flips over."""
        belief = read(self.belief)
        power, flip = max(1 - smooth(2 * self.turn()), 1e-6), smooth(2 * self.turn() - 1)
        drop = np.expm1(-power * belief.surprise(values)) / power
        hanging = self.height(np.array(belief.peak)) * (1 + drop)
        return (1 - flip) * hanging + flip * belief.cost(belief.objective, values)
