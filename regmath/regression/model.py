"""A fitted model in the table's own units."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, PerProblem, finite
from regmath.regression.scaling import Scaling


@dataclass(frozen=True)
class LinearModel:
    """intercept + features·coefficients. Leading axes are a batch of models."""

    intercept: PerProblem
    coefficients: Array

    @classmethod
    def unscaled(cls, scaling: Scaling, intercept: PerProblem, coefficients: Array) -> Self:
        """From an intercept and coefficients that apply to the scaled features."""
        slopes = coefficients / scaling.units
        return cls(intercept - slopes @ scaling.means, slopes)

    def scores(self, features: ArrayLike) -> Array:
        """For one row or many; the models' axes come first."""
        features, count = finite("features", features), self.coefficients.shape[-1]
        if features.shape[-1:] != (count,):
            raise ValueError(f"a row needs {count} features, but the shape is {features.shape}")
        intercept = np.reshape(
            self.intercept, np.shape(self.intercept) + (1,) * (features.ndim - 1)
        )
        return intercept + np.inner(self.coefficients, features)

    def predict(self, features: ArrayLike) -> Array:
        return self.scores(features)

    def error(self, features: ArrayLike, target: ArrayLike) -> PerProblem:
        """The mean loss on these rows."""
        features, target = finite("features", features), finite("target", target)
        if target.ndim != 1 or target.shape != features.shape[:-1]:
            raise ValueError(f"the target needs a value for each row, not the shape {target.shape}")
        return self._losses(self.scores(features), target).mean(axis=-1)

    def _losses(self, scores: Array, target: Array) -> Array:
        return (scores - target) ** 2


class LogisticModel(LinearModel):
    """Its scores are log odds, and its loss is the log loss."""

    def predict(self, features: ArrayLike) -> Array:
        """The probability of the class 1."""
        return chance_of(self.scores(features))

    def _losses(self, scores: Array, target: Array) -> Array:
        if not np.isin(target, (0, 1)).all():
            raise ValueError("labels must be 0 or 1")
        return np.logaddexp(0, np.where(target, -scores, scores))


def chance_of(log_odds: Array) -> Array:
    from scipy.special import expit  # slow to load, so it waits for the first classifier

    return expit(log_odds)
