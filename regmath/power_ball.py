"""The region |β₁|ᵖ + |β₂|ᵖ ≤ 1 for any p > 0. Below 1 it is not convex, so it is searched."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats, pair

_SHARES = np.linspace(0, 1, 257)
_REFINEMENTS = 3


@dataclass(frozen=True)
class PowerBall:
    p: float

    def __post_init__(self) -> None:
        if not self.p > 0:
            raise ValueError(f"p must be positive, not {self.p}")

    def arc(self, shares: ArrayLike) -> Array:
        """The boundary in the first quadrant, from exactly (1, 0) at 0 to exactly (0, 1) at 1."""
        turn = floats(shares)
        return np.sin(np.pi / 2 * pair(1 - turn, turn)) ** (2 / self.p)

    def outline(self) -> Array:
        """A closed polyline through the tips."""
        arc = self.arc(_SHARES[::4])
        return np.concatenate([arc, arc[::-1] * (-1, 1), -arc, arc[::-1] * (1, -1)])

    def nearest(self, centers: ArrayLike) -> Array:
        """The solution for a round bowl about each centre outside the region."""
        centers = floats(centers)
        low, high = np.zeros((*centers.shape[:-1], 1)), np.ones((*centers.shape[:-1], 1))
        for _ in range(_REFINEMENTS):
            shares, step = low + (high - low) * _SHARES, (high - low) * _SHARES[1]
            losses = self._losses(np.abs(centers), shares)
            best = np.take_along_axis(shares, losses.argmin(axis=-1, keepdims=True), axis=-1)
            low, high = np.maximum(best - step, 0), np.minimum(best + step, 1)
        return np.where(centers < 0, -1, 1) * self.arc(best[..., 0]) + 0.0

    def downhill(self, center: ArrayLike, start: float) -> float:
        """Where a walk along the arc from `start` stops, if it only ever lowers that loss."""
        losses = np.pad(self._losses(floats(center), _SHARES), 1, constant_values=np.inf)
        index = 1 + round(start / _SHARES[1])
        while (lowest := index - 1 + int(losses[index - 1 : index + 2].argmin())) != index:
            index = lowest
        return float(_SHARES[index - 1])

    def _losses(self, centers: Array, shares: Array) -> Array:
        return ((self.arc(shares) - centers[..., None, :]) ** 2).sum(axis=-1)
