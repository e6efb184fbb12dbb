"""Follow the minimiser of βᵀGβ − 2cᵀβ + λ‖β‖₁ as λ falls (Osborne, Presnell and Turlach 2000).

The minimiser moves in a straight line until a feature enters or leaves, so the knots are the whole
path. A feature that the active ones already span never needs to enter: its pull is a fixed mix of
theirs. Barring it keeps the path exact on duplicates and with more features than rows.
"""

from functools import partial

import numpy as np

from regmath.arrays import Array
from regmath.regression.moments import NEGLIGIBLE_VARIANCE

SIMULTANEOUS = 1e-12  # events this close, as a share of the first λ, share a knot
PARALLEL = 1e-9  # a pull that nears its bound more slowly than this is moving along it
ROUNDING = 1e-14
MAX_EVENTS_PER_FEATURE = 100


def lasso_knots(gram: Array, cross: Array, stop: float = 0.0) -> tuple[Array, Array]:
    """The strengths at which the path bends, falling to `stop`, and the solution at each."""
    active = _ActiveSet(gram)
    point = np.zeros(len(cross))
    bound = max(float(np.abs(cross).max()), stop / 2)  # λ/2: no feature's pull exceeds it
    resolution = SIMULTANEOUS * bound
    knots = {2 * bound: point}
    for _ in range(MAX_EVENTS_PER_FEATURE * len(cross)):
        if bound <= stop / 2:
            return np.array(list(knots)), np.array(list(knots.values()))
        pull, direction = cross - gram @ point, active.direction()
        # Near copies make β race, and then a short wait is still a long way.
        instant = resolution / max(1.0, np.abs(direction).max())
        leaving = _wait(active.signs * point, -active.signs * direction, slowest=0.0)
        drift = gram @ direction
        rising, falling = _wait(bound - pull, 1 - drift), _wait(bound + pull, 1 + drift)
        waits = np.where(active.may_enter, np.minimum(rising, falling), leaving)

        # Taking the first of tied features rules out cycling, and prefers a column to its copy.
        feature = int(np.argmax(waits <= waits.min() + instant))
        step, remaining = float(waits[feature]), bound - stop / 2
        if step >= remaining - instant:
            step = remaining
        elif active.signs[feature]:
            active.remove(feature)
        elif not active.add(feature, 1.0 if rising[feature] <= falling[feature] else -1.0):
            continue
        if step > instant or step == remaining:
            point = point + step * direction
            bound = stop / 2 if step == remaining else bound - step
        point = np.where(leaving <= step + instant, 0.0, point)
        knots[2 * bound] = point
    raise ArithmeticError("the lasso path did not reach its end")


def l1_violation(gradient: Array, point: Array, strength: Array | float) -> float:
    """How far −gradient is from λ·∂‖β‖₁; zero exactly at a minimiser."""
    off_zero = np.abs(gradient + strength * np.sign(point))
    at_zero = np.maximum(np.abs(gradient) - strength, 0.0)
    return float(np.where(point == 0, at_zero, off_zero).max())


def _wait(gap: Array, speed: Array, slowest: float = PARALLEL) -> Array:
    never = np.full(len(gap), np.inf)
    return np.divide(np.maximum(gap, 0.0), speed, out=never, where=speed > slowest)


class _ActiveSet:
    """The features in the model, their signs, and the Cholesky factor of their Gram matrix."""

    def __init__(self, gram: Array) -> None:
        from scipy import linalg  # slow to load, so it waits for the first path

        self.linalg, self.gram = linalg, gram
        self.members: list[int] = []
        self.signs = np.zeros(len(gram))
        self.may_enter = np.ones(len(gram), dtype=bool)
        self.factor: Array = np.zeros((0, 0))

    def direction(self) -> Array:
        """The change in β for each unit that λ/2 falls."""
        direction = np.zeros(len(self.gram))
        direction[self.members] = self.linalg.cho_solve(
            (self.factor, True), self.signs[self.members], check_finite=False
        )
        return direction

    def add(self, feature: int, sign: float) -> bool:
        """Admit a feature, unless the members span it."""
        self.may_enter[feature] = False
        overlap, variance = self.gram[self.members, feature], self.gram[feature, feature]
        solve = partial(self.linalg.solve_triangular, self.factor, lower=True, check_finite=False)
        row = solve(overlap)
        unexplained = variance - row @ row
        # Rounding in the Gram matrix is magnified by the weights that mix members into the feature.
        weights = solve(row, trans="T")
        magnified = weights**2 @ self.gram.diagonal()[self.members]
        if unexplained <= NEGLIGIBLE_VARIANCE * variance + ROUNDING * magnified:
            return False
        factor = np.zeros((len(row) + 1, len(row) + 1), order="F")
        factor[:-1, :-1], factor[-1, :-1], factor[-1, -1] = self.factor, row, np.sqrt(unexplained)
        self.factor = factor
        self.members.append(feature)
        self.signs[feature] = sign
        return True

    def remove(self, feature: int) -> None:
        self.members.remove(feature)
        self.signs[feature] = 0.0
        self.may_enter = self.signs == 0
        self.factor = self.linalg.cholesky(
            self.gram[np.ix_(self.members, self.members)], lower=True
        )
