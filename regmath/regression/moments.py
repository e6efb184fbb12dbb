"""The few sums through which least squares sees a table."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array
from regmath.quadratic import Quadratic
from regmath.regression.scaling import Scaling, checked_table

# A direction that holds less than this share of a feature's variance is rounding error.
NEGLIGIBLE_VARIANCE = 1e-10


@dataclass(frozen=True)
class Moments:
    """The loss (1/n)‖y − Xβ‖² = variance − 2·crossᵀβ + βᵀ·gram·β, X scaled, y centred."""

    gram: Array
    cross: Array
    variance: float
    mean: float
    """Of the target."""
    scaling: Scaling

    @classmethod
    def of(cls, features: ArrayLike, target: ArrayLike, *, standardize: bool = True) -> Self:
        features, target = checked_table(features, target)
        scaling, mean, rows = Scaling.of(features, standardize), float(target.mean()), len(target)
        scaled, centered = scaling(features), target - mean
        gram, cross = scaled.T @ scaled / rows, centered @ scaled / rows
        return cls(gram, cross, float(centered.var()), mean, scaling)

    @property
    def spreads(self) -> Array:
        """Each scaled feature's standard deviation; 1 for a constant."""
        variances = self.gram.diagonal()
        return np.sqrt(np.where(variances > 0, variances, 1.0))

    @property
    def correlations(self) -> Array:
        """Between the features. A constant has none, even with itself."""
        return self.gram / np.outer(self.spreads, self.spreads)

    @property
    def rank(self) -> int:
        """Below the number of features, least squares has many solutions."""
        return int((np.linalg.eigvalsh(self.correlations) > NEGLIGIBLE_VARIANCE).sum())

    def gradient(self, coefficients: Array) -> Array:
        return 2 * (coefficients @ self.gram - self.cross)

    def loss(self, coefficients: Array) -> Array:
        """The mean squared error on the table, for each set of coefficients."""
        explained = (coefficients * (2 * self.cross - coefficients @ self.gram)).sum(axis=-1)
        return np.maximum(self.variance - explained, 0.0)


def least_squares_loss(
    features: ArrayLike, target: ArrayLike, *, standardize: bool = True
) -> Quadratic:
    """The mean squared error less its minimum, as a bowl for `constrained` and `penalized`."""
    moments = Moments.of(features, target, standardize=standardize)
    if moments.rank < len(moments.cross):
        raise ValueError(
            "this loss is a flat valley, not a bowl: a feature is constant or a mix of the others, "
            "or there are too few rows. fit_path takes such a table"
        )
    return Quadratic(moments.gram, np.linalg.solve(moments.gram, moments.cross))
