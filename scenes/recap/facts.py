"""What `recap` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.data import load_dataset
from reglecture.facts.features import leading
from reglecture.facts.opening_bars import opening_bars
from reglecture.facts.opening_fit import LargestBar
from reglecture.facts.puzzle import Puzzle
from reglecture.facts.running_order import RunningOrder
from reglecture.parameters.sections.data import Data
from regmath import L1, penalized
from regmath.orbit import ROUND
from regmath.thresholds import proportional_shrinkage

BEST_FITS = 3.0, -1.0


@dataclass(frozen=True)
class Taught:
    """What the running order holds, and so what may be summed up."""

    bars: bool
    strength: bool
    pulls: bool
    threshold: bool
    corner: bool
    wedge: bool
    near_copies: bool
    cross_validation: bool

    @classmethod
    def by(cls, order: RunningOrder) -> "Taught":
        return cls(
            bars=order.plays("sparsity.lasso"),
            strength=order.plays(
                "sparsity.penalties", "threshold.ridge", "threshold.step", "weak_feature.gates"
            ),
            pulls=order.plays("weak_feature.gates"),
            threshold=order.plays("threshold.soft"),
            corner=order.plays(
                "budget.l1", "tangency.read_l1", "zoom.start", "sweep.stick", "simulation.first"
            ),
            wedge=order.plays("sweep.wedges", "simulation.round"),
            near_copies=order.plays("collinear.lasso"),
            cross_validation=order.plays("paths.validate"),
        )


@dataclass(frozen=True)
class Problem:
    """The least strength at which one of two uncorrelated features goes, and what is left."""

    best_fits: list[float]
    strength: float
    survivor: float
    unhalved_strength: float
    """What forgetting the loss's factor of 2 gives."""
    ridge_survivor: float

    @classmethod
    def of(cls, larger: float, smaller: float) -> "Problem":
        loss = ROUND.moved_to([larger, smaller])
        strength = float(np.abs(loss.gradient([0, 0])).min())
        survivor = float(penalized(loss, L1(), strength).point[0])
        divided = float(proportional_shrinkage(larger, strength))
        return cls([larger, smaller], strength, survivor, abs(smaller), divided)


@dataclass(frozen=True)
class Facts:
    """Arrays are in the order of the opening's rows."""

    short_target: str
    count: int
    labels: list[str]
    zeros: int
    strength: float
    coefficients: np.ndarray = field(repr=False)
    unpenalized: np.ndarray = field(repr=False)
    pulls: np.ndarray = field(repr=False)
    largest: LargestBar
    largest_row: int | None
    """If that bar vanished, has a name on screen, and the lecture said why it went."""
    taught: Taught
    problem: Problem
    puzzle: Puzzle
    """Its best fit faces an edge."""


def compute_facts(data: Data, chapters: tuple[str, ...], skipped: tuple[str, ...]) -> Facts:
    table, taught = load_dataset(data), Taught.by(RunningOrder(chapters, skipped))
    fit = opening_bars(table, data.lasso_strength)
    order, largest = fit.order, fit.largest
    vanished = fit.kept and largest.fate != "kept" and largest.feature in leading(order)
    return Facts(
        short_target=table.short_target,
        count=len(order),
        labels=[table.feature_labels[feature] for feature in order],
        zeros=fit.zeros,
        strength=fit.strength,
        coefficients=fit.coefficients[order],
        unpenalized=fit.unpenalized[order],
        pulls=fit.pulls[order],
        largest=largest,
        largest_row=order.index(largest.feature) if vanished and taught.pulls else None,
        taught=taught,
        problem=Problem.of(*BEST_FITS),
        puzzle=Puzzle.of(L1(), 2.0, (1.5, -1.0)),
    )
