"""What `budget` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.facts.landing import (
    loss_of,
)
from reglecture.parameters.bowl import Seed
from reglecture.parameters.section import Count, Number, Section
from reglecture.parameters.sections.example import Example
from regmath import L1, L2, Quadratic
from regmath.regression import OverfittingDemo


class Budget(Section):
    """The polynomial that follows the noise. The bowl and the budget come from [example]."""

    points: Count = Field(default=12, ge=8, le=30, description="8 to 30")
    degree: Count = Field(
        default=10, ge=5, le=12, description="5 to 12, and less than the number of points"
    )
    noise: Number = Field(
        default=0.3, ge=0.1, le=0.6, description="its standard deviation, 0.1 to 0.6"
    )
    seed: Seed = 1

    @model_validator(mode="after")
    def must_have_one_fit(self) -> Self:
        if self.degree >= self.points:
            raise ValueError(f"degree ({self.degree}) must be less than points ({self.points})")
        return self


@dataclass(frozen=True)
class Facts:
    demo: OverfittingDemo = field(repr=False)
    strengths: np.ndarray = field(repr=False)
    training_errors: np.ndarray
    """Before and after shrinking, as are the fresh errors."""
    fresh_errors: np.ndarray
    overfits: bool
    loss: Quadratic = field(repr=False)
    levels: np.ndarray = field(repr=False)
    center: np.ndarray
    radius: float
    puzzle: np.ndarray
    puzzle_sizes: np.ndarray


def paced_strengths(demo: OverfittingDemo) -> np.ndarray:
    """From 0 to the best strength, in steps that change the curve evenly."""
    strengths = np.concatenate([[0], demo.best_strength * np.logspace(-10, 0, 201)])
    moves = np.linalg.norm(np.diff(demo.predict(demo.fresh_x, strengths), axis=0), axis=1)
    travelled = np.concatenate([[0], moves.cumsum()])
    return np.interp(np.linspace(0, 1, 61) * travelled[-1], travelled, strengths)


def compute_facts(budget: Budget, example: Example) -> Facts:
    demo = OverfittingDemo(budget.points, budget.degree, budget.noise, budget.seed)
    strengths = paced_strengths(demo)
    training, fresh = demo.training_error(strengths[[0, -1]]), demo.fresh_error(strengths[[0, -1]])
    overfits = bool(fresh[0] > 2 * max(training[0], fresh[1]))
    loss, radius = loss_of(example), example.radius
    longest = 0.9 * max(radius, float(np.hypot(*loss.center)))
    levels = Quadratic.levels(loss.principal_axes[0][0] * longest**2, 6)
    puzzle = np.full(2, 0.6 * radius)
    sizes = np.array([L1().size(puzzle), L2().size(puzzle)])
    return Facts(
        demo, strengths, training, fresh, overfits, loss, levels, loss.center, radius, puzzle, sizes
    )
