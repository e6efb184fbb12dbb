"""Ridge regression's norm."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath import corners, planar
from regmath.arrays import Array, PerProblem, coordinates, floats, non_negative, pair, times
from regmath.norm import Norm
from regmath.quadratic import Quadratic
from regmath.ridge_strength import ridge_strength


@dataclass(frozen=True)
class L2(Norm):
    """R = ‖β‖₂² = Σβᵢ², in any dimension. Its ball is the circle ‖β‖₂ ≤ radius, not squared."""

    @property
    def curvature(self) -> float:
        return 2.0

    def size(self, points: ArrayLike) -> PerProblem:
        return np.sqrt(self.penalty(points))

    def penalty(self, points: ArrayLike) -> PerProblem:
        return np.square(floats(points)).sum(axis=-1)

    def subgradient(self, points: ArrayLike) -> Array:
        return 2 * floats(points)

    def prox(self, points: ArrayLike, step: ArrayLike) -> Array:
        return floats(points) / (1 + 2 * non_negative("step", step)[..., None])

    def _strength(self, points: Array, gradient: Array) -> PerProblem:
        return self.size(gradient) / (2 * self.size(points))

    def _constrain(self, loss: Quadratic, radius: Array) -> Array:
        if loss.dimensions == 2:
            bowl = loss.planar
            return pair(*corners.settled_on_axis(bowl, planar.in_circle(bowl, radius)))
        values, directions = loss.principal_axes
        pulls = values * times(directions.mT, loss.center)
        strength = ridge_strength(np.moveaxis(values, -1, 0), np.moveaxis(pulls, -1, 0), radius)
        return self.onto_boundary(self._penalize(loss, strength), radius)

    def _penalize(self, loss: Quadratic, strength: Array) -> Array:
        point = with_ridge(loss, strength)[1]
        if loss.dimensions == 2:
            return pair(*corners.settled_on_axis(loss.planar, coordinates(point)))
        return point


def with_ridge(loss: Quadratic, strength: Array) -> tuple[Array, Array]:
    """The matrix and centre of loss + strength·‖β‖₂², which is a bowl again."""
    matrix = loss.matrix + strength[..., None, None] * np.eye(loss.dimensions)
    pull = times(loss.matrix, loss.center)
    return matrix, floats(np.linalg.solve(matrix, pull[..., None])[..., 0])
