"""The paths of logistic regression. They curve, so each answer is solved, never interpolated."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cache, cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.regression.classes import checked_labels
from regmath.regression.model import LogisticModel, chance_of
from regmath.regression.path import (
    PathEvent,
    RegularizationPath,
    SparsePath,
    checked_ratio,
    checked_strength,
)
from regmath.regression.proximal_newton import TOLERANCE, ProximalNewton
from regmath.regression.scaling import Scaling, checked_table

WEAKEST_SHARE = 1e-4  # of the strength at which the penalty starts to give way
PRECISION = 1e-7  # of a strength that is searched for, as a share of itself


class LogisticPath(RegularizationPath):
    """The loss is the mean log loss, for labels of 0 and 1.

    Separable classes have no best fit at λ = 0, so the path ends at a small `weakest` strength.
    `strengths`, `ratios` and `coefficients` hold knots from the empty model to there.
    """

    def __init__(self, features: ArrayLike, labels: ArrayLike, *, standardize: bool = True) -> None:
        features, labels = checked_table(features, labels)
        self.scaling = Scaling.of(features, standardize)
        self._scaled, self._labels = self.scaling(features), checked_labels(labels)
        solver = ProximalNewton(self._scaled, labels, self.penalty)
        self.strengths = self._knots(np.abs(solver.gradient[1:]), solver.spreads)
        self.weakest = float(self.strengths[-1])
        self._points, self.residual = solver.solve_each(self.strengths)
        self.coefficients = self._points[:, 1:]
        # Past its tolerance the solver stands still, and must not seem to step back.
        sizes = np.maximum.accumulate(self.norm(self.coefficients))
        self.ratios = np.minimum(sizes / (self.full_norm or 1.0), 1.0)

    @abstractmethod
    def _knots(self, pulls: Array, spreads: Array) -> Array:
        """Falling strengths, from the features' spreads and their pulls on the empty model."""

    @property
    def full_norm(self) -> float:
        return float(self.norm(self.coefficients[-1]))

    def at_strength(self, strength: ArrayLike) -> Array:
        return self._solved(strength)[..., 1:]

    def strength_at(self, ratio: ArrayLike) -> Array:
        return np.vectorize(self._strength_at, otypes=[float])(checked_ratio(ratio))[()]

    def pulls(self, strength: ArrayLike) -> Array:
        points = self._solved(strength)
        misses = self._labels - chance_of(points[..., :1] + points[..., 1:] @ self._scaled.T)
        return misses @ self._scaled / len(self._labels)

    def training_error(self, strength: ArrayLike) -> Array:
        points = self._solved(strength)
        scaled_model = LogisticModel(points[..., 0], points[..., 1:])
        return np.asarray(scaled_model.error(self._scaled, self._labels))

    def model(self, strength: ArrayLike) -> LogisticModel:
        points = self._solved(strength)
        return LogisticModel.unscaled(self.scaling, points[..., 0], points[..., 1:])

    def _solved(self, strength: ArrayLike) -> Array:
        """[intercept, β] for each strength."""
        strength = checked_strength(strength)
        if (strength < self.weakest).any():
            raise ValueError(
                f"this logistic path ends at the strength {self.weakest:.3g}, its `weakest`: "
                "without a penalty, separable classes would have no best fit"
            )
        knot = np.argmax(self.strengths <= strength.max(initial=0.0))
        points, _ = self._solver_at(int(knot)).solve_each(strength.ravel())
        return points.reshape(*strength.shape, self._points.shape[1])

    def _solver_at(self, knot: int) -> ProximalNewton:
        return ProximalNewton(self._scaled, self._labels, self.penalty, self._points[knot])

    def _strength_at(self, ratio: float) -> float:
        if ratio == 1 or not self.full_norm:
            return self.weakest
        knot = int(np.searchsorted(self.ratios, ratio))
        if self.ratios[knot] == ratio:
            return float(self.strengths[knot])
        size = ratio * self.full_norm
        return self._search(knot, lambda fit, _: float(self.norm(fit.point[1:])) - size)

    def _search(self, knot: int, gap: Callable[[ProximalNewton, float], float]) -> float:
        """The strength at which `gap` is 0, between this knot and the one before."""
        from scipy.optimize import brentq  # slow to load, so it waits for the first search

        solver = self._solver_at(knot)

        @cache
        def gap_at(inverse: float) -> float:
            strength = 1 / inverse if inverse else np.inf
            solver.solve(strength)
            return gap(solver, strength)

        # In 1/λ, even the step from λ = ∞ has an end.
        strong, weak = self.strengths[knot - 1 : knot + 1].tolist()
        if gap_at(1 / weak) * gap_at(1 / strong) >= 0:
            return min(strong, weak, key=lambda end: abs(gap_at(1 / end)))
        inverse = brentq(gap_at, 1 / strong, 1 / weak, xtol=1e-9 / weak, rtol=PRECISION)
        return max(1 / inverse, weak) if inverse else np.inf


class LogisticRidgePath(LogisticPath):
    """It reaches the empty model (ratio 0) only at λ = ∞."""

    penalty = L2()

    def _knots(self, pulls: Array, spreads: Array) -> Array:
        curvatures = self._labels.var() * spreads**2 / 2
        finite = _falling(100 * curvatures.sum(), WEAKEST_SHARE * curvatures.min(), per_decade=8)
        return np.append(np.inf, finite)


class LogisticLassoPath(LogisticPath, SparsePath):
    """Its events fall between its knots. A feature that comes and goes between two is missed."""

    penalty = L1()

    def _knots(self, pulls: Array, spreads: Array) -> Array:
        pulls = np.maximum(pulls, TOLERANCE * spreads)
        weakest = WEAKEST_SHARE * (pulls / spreads).max() * spreads.min()
        return _falling(pulls.max(), weakest, per_decade=20)

    @property
    def events(self) -> list[PathEvent]:
        return list(self._events)

    @cached_property
    def _events(self) -> list[PathEvent]:
        events = []
        for sign in (1, -1):
            changes = np.diff((sign * self.coefficients > 0).astype(int), axis=0, prepend=0)
            for knot, feature in np.argwhere(changes).tolist():
                strength = self._search(knot, partial(_lead, feature, sign))
                enters = bool(changes[knot, feature] > 0)
                events.append(PathEvent(feature, enters, strength, float(self.ratio_at(strength))))
        return sorted(events, key=lambda event: (-event.strength, event.feature))


def _lead(feature: int, sign: int, fit: ProximalNewton, strength: float) -> float:
    """Positive while the coefficient has this sign; otherwise, how far its pull falls short."""
    index = 1 + feature
    return (
        fit.hessian[index, index] * sign * fit.point[index] - sign * fit.gradient[index] - strength
    )


def _falling(strongest: float, weakest: float, per_decade: int) -> Array:
    return np.geomspace(strongest, weakest, 1 + round(per_decade * np.log10(strongest / weakest)))
