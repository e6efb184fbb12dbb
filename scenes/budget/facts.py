"""What `budget` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.data.labels import within_letters
from reglecture.facts.landing import Landing, land, loss_of
from reglecture.facts.table_example import Sample, sample_of
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.example import LONGEST_NAME, Example
from regmath import L1, L2, Quadratic
from regmath.made_up import MadeUpData
from regmath.rows import Rows

PICKED_SHARE = 0.75
"""The size of the solution in the argument, as a share of the best fit's."""
TO_SIZE = np.array([3.0, -4.0])
MOST_SCATTERED, MOST_CHARTED = 500, 16
SLIGHT = 0.1
"""Real features that are less correlated than this have contours that pass for circles."""
RIM = 4
"""The least height of a real bowl's rim over its bottom, in multiples of the bottom's loss."""

Correlation = Literal["positive", "negative", "slight", "none"]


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
    sample: Sample | None
    data: Rows = field(repr=False)
    """The rows in the scatters. Made-up ones have no units, so their mean error serves as a sum."""
    charted: Rows = field(repr=False)
    """The rows whose errors are drawn."""
    least_loss: float
    center: np.ndarray
    radius: float
    names: tuple[str, str]
    target: str
    in_formulas: list[str] = field(repr=False)
    """The two names and the target, short enough to share a line."""
    is_exam: bool
    correlation: Correlation
    trend: np.ndarray = field(repr=False)
    """For each row, the second feature as the first predicts it."""
    argument: Argument
    notation: Notation = field(repr=False)
    puzzle: np.ndarray
    puzzle_sizes: np.ndarray
    model_to_size: Sized

    def loss_at(self, model: np.ndarray) -> float:
        return self.least_loss + float(self.loss(model))


def compute_facts(example: Example, notation: Notation) -> Facts:
    loss, radius = loss_of(example), example.radius
    longest, sample = 0.9 * (L2().size(loss.center) or radius), sample_of(example)
    top = loss.principal_axes[0][0] * longest**2
    if sample:
        rows = Rows(sample.pair.features, sample.pair.target)
        least_loss = sample.loss_scale * rows.error(loss.center)
        top = max(top, RIM * least_loss)
    else:
        rows = MadeUpData.with_loss(loss, noise=np.sqrt(top / 10))
        least_loss = rows.error(loss.center)
    data = rows.thinned(MOST_SCATTERED)
    puzzle = np.full(2, 0.6 * radius)
    return Facts(
        loss=loss,
        levels=Quadratic.levels(top, 6),
        sample=sample,
        data=data,
        charted=rows.thinned(MOST_CHARTED),
        least_loss=least_loss,
        center=loss.center,
        radius=radius,
        names=example.names,
        target=example.target,
        in_formulas=within_letters([*example.names, example.target], LONGEST_NAME),
        is_exam=example.is_exam,
        correlation=correlation_of(example, sample),
        trend=data.features[:, 0] * loss.matrix[0, 1] / loss.matrix[0, 0],
        argument=argument_for(loss, radius),
        notation=notation,
        puzzle=puzzle,
        puzzle_sizes=np.array([L1().size(puzzle), L2().size(puzzle)]),
        model_to_size=Sized(TO_SIZE, float(L1().size(TO_SIZE)), float(L2().size(TO_SIZE))),
    )


def correlation_of(example: Example, sample: Sample | None) -> Correlation:
    if sample and abs(sample.correlation) < SLIGHT:
        return "slight" if sample.correlation else "none"
    return "positive" if example.c > 0 else "negative" if example.c < 0 else "none"


def argument_for(loss: Quadratic, radius: float) -> Argument:
    is_moved = not loss.center.any()
    if is_moved:
        loss = loss.moved_to(radius * np.array([0.5, 1.0]))
    size, ridge_size = (PICKED_SHARE * float(norm.size(loss.center)) for norm in (L1(), L2()))
    solution = land(loss, L1(), size)
    turns = L1().turn_of(solution.point) + np.array([0, 0.06, -0.04])
    rivals = L1().boundary(size, turns) * np.array([[0.65], [0.95], [0.88]])
    return Argument(loss, is_moved, size, solution, rivals, ridge_size)
