"""The blend of lasso and ridge."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath import corners
from regmath.arrays import Array, PerProblem, coordinates, floats, non_negative, pair
from regmath.l1 import L1
from regmath.l2 import L2, with_ridge
from regmath.quadratic import Quadratic
from regmath.rounded import RoundedNorm


@dataclass(frozen=True)
class ElasticNet(RoundedNorm):
    """R = ratio·‖β‖₁ + (1 − ratio)·‖β‖₂²: corners on the axes, and curves between them.

    R is not a norm, so the radius is where the ball crosses the axes: the ball is
    {β: R(β) ≤ R(radius, 0)}. It lies between the diamond and the circle of the same radius, and
    gets rounder as it grows. `constrained` needs two dimensions; `penalized` takes any number.
    """

    ratio: float = 0.5

    def __post_init__(self) -> None:
        if not 0 <= self.ratio <= 1:
            raise ValueError(f"ratio must be between 0 and 1, not {self.ratio}")

    @property
    def curvature(self) -> float:
        return 2 * (1 - self.ratio)

    def penalty(self, points: ArrayLike) -> PerProblem:
        return self.ratio * L1().penalty(points) + (1 - self.ratio) * L2().penalty(points)

    def size(self, points: ArrayLike) -> PerProblem:
        penalty = self.penalty(points)
        return self._stretch(1, 1, penalty) if self.ratio else penalty**0.5

    def subgradient(self, points: ArrayLike) -> Array:
        return self.ratio * L1().subgradient(points) + self.curvature * floats(points)

    def prox(self, points: ArrayLike, step: ArrayLike) -> Array:
        step = non_negative("step", step)
        return L2().prox(L1().prox(points, self.ratio * step), (1 - self.ratio) * step)

    def onto_boundary(self, points: ArrayLike, radius: ArrayLike) -> Array:
        if not self.ratio:
            return super().onto_boundary(points, radius)
        budget = self._budget(non_negative("radius", radius))
        stretch = self._stretch(L1().penalty(points), L2().penalty(points), budget)
        return floats(points) * stretch[..., None]

    def sharpness(self, radius: PerProblem) -> PerProblem:
        """The sideways pull that a corner resists, as a share of the outward one."""
        return self.ratio / (self.ratio + self.curvature * radius)

    def _budget(self, radius: PerProblem) -> PerProblem:
        return radius * (self.ratio + (1 - self.ratio) * radius)

    def _stretch(self, l1: PerProblem, square: PerProblem, budget: PerProblem) -> PerProblem:
        """The s with R(s·β) = budget, from ‖β‖₁ and ‖β‖₂²: a quadratic's root, not cancelling."""
        linear = self.ratio * l1
        return 2 * budget / (linear + (linear**2 + 2 * self.curvature * square * budget) ** 0.5)

    def _octant(self, position: float, radius: float) -> tuple[complex, complex]:
        # The first half stays at the corner while the normal swings; the second is the curve.
        if position <= 0.5 and self.ratio:
            normal = complex(self.ratio + self.curvature * radius, 2 * position * self.ratio)
            return complex(radius), normal
        slope = 2 * position - 1 if self.ratio else position
        point = complex(1, slope) * self._stretch(1 + slope, 1 + slope**2, self._budget(radius))
        return point, self.ratio * (1 + 1j) + self.curvature * point

    def _position(self, slope: float) -> float:
        return (1 + slope) / 2 if self.ratio else slope

    def _shortest_slope(self, points: Array, gradient: Array, strength: Array) -> Array:
        smooth = gradient + strength * self.curvature * points
        return L1()._shortest_slope(points, smooth, strength * self.ratio)

    def _contact(self, points: Array) -> PerProblem:
        on_a_crease = (points == 0).any(axis=-1) & (self.ratio > 0)
        return np.where(on_a_crease | (self.ratio == 1), L1()._contact(points), "curve")

    def _strength(self, points: Array, gradient: Array) -> PerProblem:
        largest = np.abs(points).max(axis=-1)
        return np.abs(gradient).max(axis=-1) / (self.ratio + self.curvature * largest)

    def _constrain(self, loss: Quadratic, radius: Array) -> Array:
        point = coordinates(super()._constrain(loss, radius))
        return pair(*corners.settled_on_corner(loss.planar, point, radius, self.sharpness(radius)))

    def _penalize(self, loss: Quadratic, strength: Array) -> Array:
        rounder = Quadratic(*with_ridge(loss, (1 - self.ratio) * strength))
        return L1()._penalize(rounder, self.ratio * strength)
