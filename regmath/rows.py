"""Centred rows, and a model's errors on them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats


@dataclass(frozen=True)
class Rows:
    features: Array
    target: Array

    def predict(self, coefficients: ArrayLike) -> Array:
        return floats(coefficients) @ self.features.T

    def error(self, coefficients: ArrayLike) -> float:
        return float(np.mean((self.target - self.predict(coefficients)) ** 2))

    def thinned(self, most: int) -> "Rows":
        """Up to `most` rows, evenly spaced in the order of their targets."""
        if len(self.target) <= most:
            return self
        ranks = ((np.arange(most) + 0.5) * len(self.target) / most).astype(int)
        kept = self.target.argsort(kind="stable")[ranks]
        return Rows(self.features[kept], self.target[kept])
