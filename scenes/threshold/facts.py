"""What `threshold` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from pydantic import Field, field_validator

from reglecture.parameters.notation import Notation
from reglecture.parameters.section import Number, Section
from regmath.one_coefficient import Objective, standardized_sample

SMALLEST, LARGEST = 0.1, 20
NOISE = 0.7
"""Of the scatter, as a share of the best fit's size."""


class Threshold(Section):
    """One standardized feature, whose loss is (β − best_fit)²."""

    best_fit: Number = Field(default=1, description="0.1 to 20 in size, of either sign")
    strength: Number = Field(default=3, ge=SMALLEST, le=LARGEST, description="λ, 0.1 to 20")
    exercise: Number = Field(default=5, description="the best fit that the student is given")

    @field_validator("best_fit", "exercise")
    @classmethod
    def must_be_drawable(cls, value: float) -> float:
        if not SMALLEST <= abs(value) <= LARGEST:
            raise ValueError(f"its size must be from {SMALLEST} to {LARGEST}")
        return value


@dataclass(frozen=True)
class Step:
    """From zero towards the best fit. `saving` and `charge` are per unit moved, under the lasso."""

    side: int
    saving: float
    charge: float
    case: Literal["stays", "tie", "moves"]
    size: float
    """Small enough that the square's cost is next to nothing."""
    square_saving: float
    square_cost: float


@dataclass(frozen=True)
class Exercise:
    best_fit: float
    strength: float
    shift: float
    divisor: float
    lasso: float
    ridge: float
    case: Literal["subtracts", "adds", "zero"]


@dataclass(frozen=True)
class Facts:
    best_fit: float
    strength: float
    constant: float
    """The loss of the best fit."""
    step: Step
    exercise: Exercise
    to_hold: Objective
    """For a question: the least strength that holds a zero, for another best fit."""
    negative: Exercise
    sample: tuple[np.ndarray, np.ndarray] = field(repr=False)
    """With a standard deviation of 1."""
    spread: float
    """The standard deviation that the feature is shown to have, so that the loss is as written."""
    over_rows: str


def compute_facts(threshold: Threshold, notation: Notation) -> Facts:
    best_fit, strength = threshold.best_fit, threshold.strength
    noise = NOISE * abs(best_fit)
    sample = standardized_sample(best_fit, noise)
    # The question must not repeat the chapter's best fit, or have its strength for an answer.
    other_fit = 6 if abs(best_fit) == 5 or strength == 10 else 5
    return Facts(
        best_fit=best_fit,
        strength=strength,
        constant=noise**2,
        step=_step(best_fit, strength),
        exercise=_exercise(threshold.exercise, strength),
        to_hold=Objective(other_fit, _step(other_fit, strength).saving),
        negative=_exercise(-9, 4),
        sample=sample,
        spread=notation.loss_scale(len(sample[0])) ** -0.5,
        over_rows="Σ" if notation.summed_loss else "mean",
    )


def _step(best_fit: float, strength: float) -> Step:
    side, square = int(np.sign(best_fit)), Objective(best_fit, strength, kink=0)
    loss_slope, penalty_slope = Objective(best_fit, strength).slopes(0, side)
    saving, charge = abs(loss_slope), abs(penalty_slope)
    size = float(10 ** np.floor(np.log10(abs(best_fit) / max(100, 10 * strength))))
    return Step(
        side=side,
        saving=saving,
        charge=charge,
        case="stays" if charge > saving else "tie" if charge == saving else "moves",
        size=size,
        square_saving=float(square.loss(0) - square.loss(side * size)),
        square_cost=float(square.penalty(size)),
    )


def _exercise(best_fit: float, strength: float) -> Exercise:
    lasso, ridge = (Objective(best_fit, strength, kink).solution for kink in (1, 0))
    return Exercise(
        best_fit=best_fit,
        strength=strength,
        shift=strength / 2,
        divisor=1 + strength,
        lasso=lasso,
        ridge=ridge,
        case="subtracts" if lasso > 0 else "adds" if lasso < 0 else "zero",
    )
