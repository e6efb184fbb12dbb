"""One coefficient, between a loss that pulls it towards the best fit and a penalty."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.thresholds import proportional_shrinkage, soft_shrinkage


@dataclass(frozen=True)
class Objective:
    """(β − best_fit)² + λ·(kink·|β| + (1 − kink)·β²): the lasso at kink 1, and ridge at 0."""

    best_fit: float
    strength: float
    kink: float = 1.0

    def loss(self, values: ArrayLike) -> Array:
        return (floats(values) - self.best_fit) ** 2

    def penalty(self, values: ArrayLike) -> Array:
        given = floats(values)
        return self.strength * (self.kink * np.abs(given) + (1 - self.kink) * given**2)

    def total(self, values: ArrayLike) -> Array:
        return self.loss(values) + self.penalty(values)

    @property
    def solution(self) -> float:
        reduced = soft_shrinkage(self.best_fit, self.strength * self.kink)
        return float(proportional_shrinkage(reduced, self.strength * (1 - self.kink)))

    def slopes(self, value: float, side: float) -> tuple[float, float]:
        """The loss's and the penalty's, just to the right of `value` (side 1) or the left (−1)."""
        bend = self.kink * float(np.sign(value or side)) + (1 - self.kink) * 2 * value
        return 2 * (value - self.best_fit), self.strength * bend

    def pulls(self, value: float) -> tuple[float, float]:
        """The loss's and the penalty's, towards larger β. A kink resists as far as it can."""
        (loss, left), (_, right) = self.slopes(value, -1), self.slopes(value, 1)
        return -loss, -float(np.clip(-loss, left, right))


def standardized_sample(best_fit: float, noise: float, count: int = 14) -> tuple[Array, Array]:
    """x and y on which the line β·x has a mean squared error of (β − best_fit)² + noise²."""
    rng = np.random.default_rng(3)
    x = np.linspace(-1, 1, count) + rng.uniform(-0.5, 0.5, count) / count
    x = (x - x.mean()) / x.std()
    scatter = rng.uniform(0.3, 1, count) * rng.permutation(np.resize([-1, 1], count))
    scatter -= np.polyval(np.polyfit(x, scatter, 1), x)
    return x, best_fit * x + noise * scatter / scatter.std()
