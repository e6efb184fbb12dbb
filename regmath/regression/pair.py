"""Two features and a target, all standardized, whose loss is a bowl of a size to draw."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.quadratic import Quadratic
from regmath.regression.model import LinearModel
from regmath.regression.scaling import Scaling, checked_table

ROUNDING = 1e-9  # a smaller correlation or coefficient is a zero, as a designed experiment has


@dataclass(frozen=True, eq=False)
class StandardizedPair:
    features: Array
    target: Array
    feature_scaling: Scaling
    target_scaling: Scaling

    @classmethod
    def of(cls, features: ArrayLike, target: ArrayLike) -> Self:
        features, target = checked_table(features, target)
        if features.shape[1] != 2:
            raise ValueError(f"a pair has two features, not {features.shape[1]}")
        across, up = Scaling.of(features), Scaling.of(target[:, None])
        return cls(across(features), up(target[:, None])[:, 0], across, up)

    @property
    def correlation(self) -> float:
        """Between the two features."""
        return float(_snapped(self.features.prod(axis=1).mean()))

    @property
    def loss(self) -> Quadratic:
        """The mean squared error, less its minimum."""
        matrix = np.array([[1, self.correlation], [self.correlation, 1]])
        cross = self.target @ self.features / len(self.target)
        return Quadratic(matrix, _snapped(np.linalg.solve(matrix, cross)))

    @property
    def corner_budget(self) -> float:
        """The largest budget at which the lasso drops a feature.

        With equal variances, both coefficients shrink at one speed until the smaller is gone.
        """
        return float(np.ptp(np.abs(self.loss.center)))

    def in_own_units(self, coefficients: ArrayLike) -> LinearModel:
        mean, unit = self.target_scaling.means[0], self.target_scaling.units[0]
        return LinearModel.unscaled(self.feature_scaling, mean, unit * floats(coefficients))


def _snapped(values: Array | float) -> Array:
    return np.where(np.abs(values) < ROUNDING, 0.0, values)
