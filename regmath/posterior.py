"""A penalty read as a prior: the beliefs about one coefficient, before the data and after."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, positive
from regmath.one_coefficient import Objective

Cost = Callable[[Objective, ArrayLike], Array]
_NEGLIGIBLE = 40
"""A density is left out of an integral beyond where it has fallen by e to this power."""
_SAMPLES = 2_001


def gaussian_strength(noise: float, rows: int, spread: float) -> float:
    """Ridge's λ = σ²/(nτ²), for a prior in proportion to exp(−β²/2τ²)."""
    return noise**2 / float(positive("rows", rows) * positive("spread", spread) ** 2)


def laplace_strength(noise: float, rows: int, scale: float) -> float:
    """The lasso's λ = 2σ²/(nb), for a prior in proportion to exp(−|β|/b)."""
    return 2 * noise**2 / float(positive("rows", rows) * positive("scale", scale))


@dataclass(frozen=True)
class Belief:
    """The density in proportion to exp(−cost / 2·variance), where `variance` is σ²/n.

    With the objective's loss as `cost` it is the likelihood, with its penalty the prior, and with
    its total the posterior.
    """

    objective: Objective
    variance: float
    cost: Cost = Objective.total

    def __post_init__(self) -> None:
        positive("variance", self.variance)
        positive("strength", self.objective.strength)

    @cached_property
    def peak(self) -> float:
        candidates = np.array([0, self.objective.best_fit, self.objective.solution])
        return float(candidates[self.cost(self.objective, candidates).argmin()])

    def surprise(self, values: ArrayLike) -> Array:
        """The density's negative logarithm, less its value at the peak."""
        least = self.cost(self.objective, self.peak)
        return (self.cost(self.objective, values) - least) / (2 * self.variance)

    def density(self, values: ArrayLike) -> Array:
        return np.exp(-self.surprise(values)) / self._area

    @property
    def mean(self) -> float:
        values = self._grid(-np.inf, np.inf)
        return float(np.trapezoid(values * self.density(values), values))

    def probability(self, low: float, high: float) -> float:
        values = self._grid(low, high)
        return float(np.trapezoid(self.density(values), values))

    @cached_property
    def _area(self) -> float:
        values = self._grid(-np.inf, np.inf)
        return float(np.trapezoid(np.exp(-self.surprise(values)), values))

    def _grid(self, low: float, high: float) -> Array:
        """Over the part of that range that matters, with a point on the kink."""
        steps = self.variance**0.5 * 2.0 ** np.arange(-30, 60)
        reach = (
            it[self.surprise(it) > _NEGLIGIBLE][0] for it in (self.peak - steps, self.peak + steps)
        )
        first, last = np.clip([low, high], *reach)
        return np.union1d(np.linspace(first, last, _SAMPLES), np.clip(0, first, last))
