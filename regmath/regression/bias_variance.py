"""How a ridge fit varies from sample to sample, and how far its average lies from the truth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.regression.model import LinearModel
from regmath.regression.moments import Moments
from regmath.regression.overfitting import OverfittingDemo
from regmath.regression.ridge import RidgePath

TEST_POINTS = 400


@dataclass(frozen=True)
class ErrorParts:
    """Mean squared errors, on average over samples. New points lie evenly on [−1, 1]."""

    variance: Array
    squared_bias: Array
    noise: float
    training: Array

    @property
    def test(self) -> Array:
        return self.variance + self.squared_bias + self.noise


class Resampling:
    """The demo's polynomial, refitted with fresh noise at the same `x`.

    A ridge fit is linear in its targets, so its average and its variance are exact sums.
    """

    def __init__(self, demo: OverfittingDemo) -> None:
        self.demo = demo
        powers = demo.powers(demo.x)
        self._unit_paths = [RidgePath(Moments.of(powers, unit)) for unit in np.eye(len(demo.x))]

    def samples(self, count: int, seed: int) -> Array:
        """A row of targets for each sample. The first is the demo's own."""
        demo, random = self.demo, np.random.default_rng([seed, 1])
        noise = demo.noise * random.standard_normal((count - 1, len(demo.x)))
        return np.vstack([demo.y, demo.truth(demo.x) + noise])

    def unit_models(self, strength: ArrayLike) -> LinearModel:
        """The polynomial for each target alone at 1. Any fit is a sum of multiples of these."""
        models = [path.model(strength) for path in self._unit_paths]
        intercepts = np.stack([model.intercept for model in models], axis=-1)
        slopes = np.stack([model.coefficients for model in models], axis=-2)
        return LinearModel(intercepts, slopes)

    def weights(self, x: ArrayLike, strength: ArrayLike) -> Array:
        """What each target, along the last axis, adds to the fit at each `x`."""
        return self.unit_models(strength).predict(self.demo.powers(x)).swapaxes(-1, -2)

    def average(self, weights: Array) -> Array:
        """Of the fit with these weights, over all samples."""
        return weights @ self.demo.truth(self.demo.x)

    def variance(self, weights: Array) -> Array:
        return self.demo.noise**2 * (weights**2).sum(axis=-1)

    def errors(self, strength: ArrayLike) -> ErrorParts:
        demo, strength = self.demo, floats(strength)
        x = (2 * np.arange(TEST_POINTS) + 1) / TEST_POINTS - 1
        weights = self.weights(x, strength)
        misses = self.weights(demo.x, strength) - np.eye(len(demo.x))
        return ErrorParts(
            variance=self.variance(weights).mean(axis=-1),
            squared_bias=((self.average(weights) - demo.truth(x)) ** 2).mean(axis=-1),
            noise=demo.noise**2,
            training=(self.average(misses) ** 2 + self.variance(misses)).mean(axis=-1),
        )
