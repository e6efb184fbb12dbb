"""A polynomial that follows the noise, and the ridge penalty that calms it."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.regression.moments import Moments
from regmath.regression.ridge import RidgePath

MAX_DEGREE = 12  # beyond it the powers of x are copies of each other, to rounding error
FRESH_POINTS = 200


class OverfittingDemo:
    """Noisy points `x`, `y` from sin(πx) on [−1, 1], and `fresh_x`, `fresh_y` that no fit sees.

    Methods take a strength or an array of them; errors are mean squared errors.
    """

    def __init__(self, points: int = 12, degree: int = 10, noise: float = 0.3, seed: int = 1):
        if not 1 <= degree <= min(MAX_DEGREE, points - 1):
            raise ValueError(f"the degree must be 1 to {MAX_DEGREE}, and below the count of points")
        if not 0 <= noise < np.inf:
            raise ValueError("the noise must be at least 0")
        random = np.random.default_rng(seed)
        self.degree, self.noise = degree, noise
        self.x = np.linspace(-1, 1, points)
        self.y = self.truth(self.x) + noise * random.standard_normal(points)
        self.fresh_x = random.uniform(-1, 1, FRESH_POINTS)
        self.fresh_y = self.truth(self.fresh_x) + noise * random.standard_normal(FRESH_POINTS)
        self.path = RidgePath(Moments.of(self.powers(self.x), self.y))

    @staticmethod
    def truth(x: ArrayLike) -> Array:
        return np.sin(np.pi * floats(x))

    def predict(self, x: ArrayLike, strength: ArrayLike) -> Array:
        return self.path.model(strength).predict(self.powers(x))

    def training_error(self, strength: ArrayLike) -> Array:
        return ((self.predict(self.x, strength) - self.y) ** 2).mean(axis=-1)

    def fresh_error(self, strength: ArrayLike) -> Array:
        return ((self.predict(self.fresh_x, strength) - self.fresh_y) ** 2).mean(axis=-1)

    @property
    def best_strength(self) -> float:
        """The strength with the least error on the fresh points, to a twentieth of a decade."""
        strengths = np.logspace(-10, 2, 241)
        return float(strengths[self.fresh_error(strengths).argmin()])

    def powers(self, x: ArrayLike) -> Array:
        return floats(x)[..., None] ** np.arange(1, self.degree + 1)
