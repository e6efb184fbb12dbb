"""Sparse recovery: a few true features planted among more features than there are rows."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from regmath.arrays import Array, at_least, positive
from regmath.regression.homotopy import lasso_knots
from regmath.regression.scaling import standardize


@dataclass(frozen=True, eq=False)
class PlantedModel:
    """Standardized independent features, and a centred target: `features @ truth + errors`."""

    features: Array
    truth: Array
    errors: Array
    noise: float

    @classmethod
    def draw(
        cls,
        rows: int = 200,
        features: int = 1000,
        planted: int = 10,
        *,
        noise: float = 1.0,
        seed: int = 0,
    ) -> Self:
        """The `planted` true coefficients are of size 1 to 2, with either sign."""
        at_least("rows", rows, 3)
        at_least("planted", planted, 1)
        at_least("features", features, max(rows, planted))
        random = np.random.default_rng(seed)
        table = standardize(random.normal(size=(rows, features)))
        truth = np.zeros(features)
        effects = random.uniform(1, 2, planted) * random.choice([-1, 1], planted)
        truth[random.choice(features, planted, replace=False)] = effects
        errors = random.normal(0, positive("noise", noise), rows)
        return cls(table, truth, errors - errors.mean(), noise)

    @cached_property
    def target(self) -> Array:
        return self.features @ self.truth + self.errors

    @property
    def noise_strength(self) -> float:
        """2σ√(2 ln p / n): about the largest pull that noise alone gives any of the features."""
        rows, count = self.features.shape
        return float(2 * self.noise * np.sqrt(2 * np.log(count) / rows))

    @property
    def best_ridge_strength(self) -> float:
        """σ²/(nτ²), for the truth's own mean square τ²: the λ at which ridge errs least."""
        return float(self.noise**2 / (len(self.target) * np.mean(self.truth**2)))

    def loss(self, coefficients: Array) -> float:
        return float(np.mean((self.target - self.features @ coefficients) ** 2))

    def pulls(self, coefficients: Array) -> Array:
        """How fast the loss falls as each one rises. At the truth, it is noise alone that pulls."""
        return 2 * (self.target - self.features @ coefficients) @ self.features / len(self.target)

    def pulls_at_zero(self, coefficients: Array) -> Array:
        """On each one if it alone were put back to zero. The lasso keeps those beyond ±λ."""
        return self.pulls(coefficients) + 2 * coefficients

    def squared_error(self, coefficients: Array) -> float:
        return float(np.sum((coefficients - self.truth) ** 2))

    def lasso(self, strength: float) -> Array:
        scaled = self.features / len(self.target)
        gram, cross = self.features.T @ scaled, self.target @ scaled
        solution: Array = lasso_knots(gram, cross, float(positive("strength", strength)))[1][-1]
        return solution

    def ridge(self, strength: float) -> Array:
        return self._through_rows(self.target, float(positive("strength", strength)))

    def perfect_fit(self, near: Array) -> Array:
        """Of the endless models with no loss at all, the nearest to `near`."""
        return near + self._through_rows(self.target - self.features @ near, 0)

    def _through_rows(self, target: Array, strength: float) -> Array:
        """Ridge by an n × n system, where the usual formula has a p × p one."""
        rows = len(target)
        # Centring leaves one direction flat. The target has no part in it, so the 1 only fills it.
        system = self.features @ self.features.T + rows * strength * np.eye(rows) + 1
        coefficients: Array = np.linalg.solve(system, target) @ self.features
        return coefficients
