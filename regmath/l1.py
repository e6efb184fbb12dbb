"""The lasso's norm."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath import corners
from regmath.active_set import minimize_l1
from regmath.arrays import Array, PerProblem, floats, non_negative, pair
from regmath.norm import Norm
from regmath.quadratic import Quadratic
from regmath.thresholds import soft_threshold


@dataclass(frozen=True)
class L1(Norm):
    """R = ‖β‖₁ = Σ|βᵢ|, in any dimension. Its ball is the diamond; a corner holds a zero."""

    outline_segments = 4

    def size(self, points: ArrayLike) -> PerProblem:
        return np.abs(floats(points)).sum(axis=-1)

    def subgradient(self, points: ArrayLike) -> Array:
        return np.sign(floats(points))

    def prox(self, points: ArrayLike, step: ArrayLike) -> Array:
        return soft_threshold(points, non_negative("step", step)[..., None])

    def corners(self, radius: float) -> Array:
        """The diamond's four corners, anticlockwise from (radius, 0)."""
        return self.outline(radius)[:-1]

    def _direction(self, fraction: Array) -> tuple[Array, Array]:
        return 1 - fraction, fraction

    def _fraction(self, x: Array, y: Array) -> Array:
        return y / (x + y)

    def _shortest_slope(self, points: Array, gradient: Array, strength: Array) -> Array:
        sloped = gradient + strength * np.sign(points)
        return np.where(points == 0, soft_threshold(gradient, strength), sloped)

    def _contact(self, points: Array) -> PerProblem:
        kept = np.count_nonzero(points, axis=-1)
        is_corner = (kept <= 1) & (kept < points.shape[-1])
        return np.where(is_corner, "corner", np.where(kept <= 2, "edge", "face"))

    def _strength(self, points: Array, gradient: Array) -> PerProblem:
        return np.abs(gradient).max(axis=-1)

    def _constrain(self, loss: Quadratic, radius: Array) -> Array:
        if loss.dimensions == 2:
            return pair(*corners.in_diamond(loss.planar, radius))
        # A centre just outside the ball can be solved, with rounding, to a point just inside it.
        return self.onto_boundary(minimize_l1(loss.matrix, loss.center, 0, radius), radius)

    def _penalize(self, loss: Quadratic, strength: Array) -> Array:
        if loss.dimensions == 2:
            return pair(*corners.lasso(loss.planar, strength))
        return minimize_l1(loss.matrix, loss.center, strength, np.inf)
