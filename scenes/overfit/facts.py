"""What `overfit` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal, Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.parameters.bowl import Seed
from reglecture.parameters.notation import Notation
from reglecture.parameters.section import Count, Number, Section
from regmath.regression import OverfittingDemo
from regmath.regression.bias_variance import ErrorParts, Resampling

SAMPLES = 14
DECADES = np.arange(-12, 3)
STEPS_IN_A_DECADE = 12
ALMOST_FREE = 0.9  # of the unpenalized variance, which the weakest strength shown leaves
LEAST_CALM = 0.02  # a strength that visibly shrinks any of these polynomials
WILD = 3  # times the noise, as a distance from the truth
CLOSE = 0.35  # to a point, where the truth is at most 1
CLEAR_GAIN = 1.5  # the unpenalized test error over the least

Swings = Literal["wild", "tame"]
Valley = Literal["deep", "shallow"]


class Overfit(Section):
    """The polynomial that follows the noise."""

    points: Count = Field(default=12, ge=8, le=30, description="8 to 30")
    degree: Count = Field(
        default=10, ge=5, le=12, description="5 to 12, and less than the number of points"
    )
    noise: Number = Field(
        default=0.4, ge=0.1, le=0.6, description="its standard deviation, 0.1 to 0.6"
    )
    seed: Seed = 95

    @model_validator(mode="after")
    def must_have_one_fit(self) -> Self:
        if self.degree >= self.points:
            raise ValueError(f"degree ({self.degree}) must be less than points ({self.points})")
        return self


@dataclass(frozen=True)
class Exercise:
    """A bias to recover from the test error, and what two common slips give."""

    bias: float = 3
    variance: float = 2
    noise: float = 7

    @property
    def test_error(self) -> float:
        return self.squared_bias + self.variance + self.noise

    @property
    def squared_bias(self) -> float:
        return self.bias**2

    @property
    def bias_without_noise(self) -> float:
        return float(np.sqrt(self.test_error - self.variance))


@dataclass(frozen=True)
class Facts:
    points: int
    degree: int
    resampling: Resampling = field(repr=False)
    samples: np.ndarray = field(repr=False)
    swings: Swings
    """Of the first sample's unpenalized fit."""
    hugs_points: bool
    strengths: np.ndarray = field(repr=False)
    errors: ErrorParts = field(repr=False)
    """At each of `strengths`."""
    strength_scale: int
    """What a strength is multiplied by, to be shown."""
    best_strength: float
    calm_strength: float
    free_error: float
    best_error: float
    exercise: Exercise = field(default_factory=Exercise)

    @property
    def valley(self) -> Valley:
        return "deep" if self.free_error > CLEAR_GAIN * self.best_error else "shallow"


def compute_facts(overfit: Overfit, notation: Notation) -> Facts:
    demo = OverfittingDemo(overfit.points, overfit.degree, overfit.noise, overfit.seed)
    resampling = Resampling(demo)
    free = resampling.errors(0)
    almost_free = resampling.errors(10.0**DECADES).variance >= ALMOST_FREE * free.variance
    weakest = min(int(DECADES[almost_free].max(initial=DECADES[0])), -4)
    strengths = np.logspace(weakest, DECADES[-1], (DECADES[-1] - weakest) * STEPS_IN_A_DECADE + 1)
    errors = resampling.errors(strengths)
    best = float(strengths[errors.test.argmin()])
    stray = np.abs(demo.predict(demo.fresh_x, 0) - demo.truth(demo.fresh_x)).max()
    return Facts(
        points=overfit.points,
        degree=overfit.degree,
        resampling=resampling,
        samples=resampling.samples(SAMPLES, overfit.seed),
        swings="wild" if stray > max(WILD * overfit.noise, 1) else "tame",
        hugs_points=bool(np.abs(demo.predict(demo.x, 0) - demo.y).max() < CLOSE),
        strengths=strengths,
        errors=errors,
        strength_scale=notation.loss_scale(overfit.points),
        best_strength=best,
        calm_strength=max(best, LEAST_CALM),
        free_error=float(free.test),
        best_error=float(errors.test.min()),
    )
