"""What the valley does to noise, and to a best fit that lies far along it."""

from dataclasses import dataclass

import numpy as np

from regmath import L2, Quadratic, constrained
from regmath.regression import Refits


@dataclass(frozen=True)
class Floor:
    """The direction along the valley. Noise is a standard deviation across samples."""

    curvature: float
    pull_noise: float
    """Of half the pull at zero, which is the curvature times the best fit."""

    @classmethod
    def of(cls, loss: Quadratic, fits: Refits) -> "Floor":
        curvatures, directions = loss.principal_axes
        half_pulls = -loss.moved_to(fits.points).gradient((0, 0)) / 2
        return cls(float(curvatures[0]), float((half_pulls @ directions[:, 0]).std()))

    def fit_noise(self, strength: float) -> float:
        return self.pull_noise / (self.curvature + strength)


@dataclass(frozen=True)
class Lopsided:
    """Ridge's solution, when the best fit gives the whole effect to the first feature."""

    loss: Quadratic
    radius: float
    point: np.ndarray

    @classmethod
    def of(cls, valley: Quadratic, effect: float, radius: float) -> "Lopsided":
        loss = valley.moved_to((effect, 0))
        return cls(loss, radius, constrained(loss, L2(), radius).point)
