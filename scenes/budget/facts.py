"""What `budget` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.example import Example
from regmath import L1, L2, Quadratic
from regmath.made_up import MadeUpData

PICKED_SHARE = 0.75
"""The size of the solution in the argument, as a share of the best fit's."""
TO_SIZE = np.array([3.0, -4.0])

Correlation = Literal["positive", "negative", "none"]


@dataclass(frozen=True)
class Argument:
    """A penalized solution, and rivals that are no larger."""

    loss: Quadratic
    is_moved: bool
    """Whether its best fit stands in for ours, which is zero and cannot shrink."""
    size: float
    solution: Landing
    rivals: np.ndarray
    """An allowed point behind the solution, and then one close on either side."""
    ridge_size: float


@dataclass(frozen=True)
class Sized:
    point: np.ndarray
    l1: float
    l2: float


@dataclass(frozen=True)
class Facts:
    loss: Quadratic
    levels: np.ndarray = field(repr=False)
    data: MadeUpData = field(repr=False)
    """It is drawn without units, so its mean squared error serves as a sum in smaller ones."""
    least_loss: float
    center: np.ndarray
    radius: float
    names: tuple[str, str]
    target: str
    is_exam: bool
    correlation: Correlation
    trend: np.ndarray = field(repr=False)
    """For each row, the second feature as the first predicts it."""
    argument: Argument
    notation: Notation = field(repr=False)
    puzzle: np.ndarray
    puzzle_sizes: np.ndarray
    model_to_size: Sized


def compute_facts(example: Example, notation: Notation) -> Facts:
    loss, radius = loss_of(example), example.radius
    longest = 0.9 * (L2().size(loss.center) or radius)
    levels = Quadratic.levels(loss.principal_axes[0][0] * longest**2, 6)
    data = MadeUpData.with_loss(loss, noise=np.sqrt(levels[-1] / 10))
    puzzle = np.full(2, 0.6 * radius)
    return Facts(
        loss=loss,
        levels=levels,
        data=data,
        least_loss=data.error(loss.center),
        center=loss.center,
        radius=radius,
        names=example.names,
        target=example.target,
        is_exam=example.is_exam,
        correlation="positive" if example.c > 0 else "negative" if example.c < 0 else "none",
        trend=data.features[:, 0] * loss.matrix[0, 1] / loss.matrix[0, 0],
        argument=argument_for(loss, radius),
        notation=notation,
        puzzle=puzzle,
        puzzle_sizes=np.array([L1().size(puzzle), L2().size(puzzle)]),
        model_to_size=Sized(TO_SIZE, float(L1().size(TO_SIZE)), float(L2().size(TO_SIZE))),
    )


def argument_for(loss: Quadratic, radius: float) -> Argument:
    is_moved = not loss.center.any()
    if is_moved:
        loss = loss.moved_to(radius * np.array([0.5, 1.0]))
    size, ridge_size = (PICKED_SHARE * float(norm.size(loss.center)) for norm in (L1(), L2()))
    solution = land(loss, L1(), size)
    turns = L1().turn_of(solution.point) + np.array([0, 0.06, -0.04])
    rivals = L1().boundary(size, turns) * np.array([[0.65], [0.95], [0.88]])
    return Argument(loss, is_moved, size, solution, rivals, ridge_size)
