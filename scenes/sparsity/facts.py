"""What `sparsity` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.data import load_dataset
from reglecture.data.fitting import lasso_path
from reglecture.parameters.sections.data import Data
from regmath.regression import LassoPath, SparsePath, Task, split_at_median
from regmath.regression.shrinkage import Shrinkage, shrink_classifier, shrink_regression

from .pacing import PacedShrinkage

MOST_KEPT = 4


@dataclass(frozen=True)
class Fit:
    """One penalty, turned up. `coefficients` are where it ends, in the order of the rows."""

    run: PacedShrinkage = field(repr=False)
    coefficients: np.ndarray
    zeros: int
    zeros_at_first: int

    @classmethod
    def of(cls, run: Shrinkage, order: list[int]) -> "Fit":
        fits = run.fits[:, order]
        first, last = (int((fit == 0).sum()) for fit in fits[[0, -1]])
        return cls(PacedShrinkage(fits), fits[-1], last, first)


@dataclass(frozen=True)
class Facts:
    name: str
    target: str
    short_target: str
    task: Task
    rows: int
    count: int
    labels: list[str]
    kept: int
    intercept: float
    regression: dict[str, Fit]
    """Linear; for a target of two classes, logistic and the same as `classifier`."""
    classifier: dict[str, Fit]
    at_median: bool
    notes: list[str]


def compute_facts(data: Data) -> Facts:
    table = load_dataset(data)
    count, lasso, split = len(table.feature_names), lasso_path(table), split_at_median(table.target)
    keep = min(max(2 * count // 5, 1), MOST_KEPT)
    logistic_l1, logistic_l2 = shrink_classifier(table.features, split.labels, keep)
    if isinstance(lasso, LassoPath):
        l1, l2 = shrink_regression(lasso, keep)
        intercept = float(table.target.mean())
    else:
        l1, l2 = logistic_l1, logistic_l2
        intercept = _intercept(lasso, l1.fits[-1])
    # The survivors come first, so that the zeros spread up from the bottom row.
    kept = [feature for feature in lasso.entry_order if l1.fits[-1, feature]]
    classifying = np.flatnonzero(logistic_l1.fits[-1]).tolist()
    order = list(dict.fromkeys([*kept, *classifying, *lasso.entry_order, *range(count)]))
    return Facts(
        name=table.name,
        target=table.target_label,
        short_target=table.short_target,
        task=table.task,
        rows=table.rows,
        count=count,
        labels=[table.feature_labels[feature] for feature in order],
        kept=len(kept),
        intercept=intercept,
        regression={"l1": Fit.of(l1, order), "l2": Fit.of(l2, order)},
        classifier={"l1": Fit.of(logistic_l1, order), "l2": Fit.of(logistic_l2, order)},
        at_median=split.at_median,
        notes=table.notes,
    )


def _intercept(lasso: SparsePath, coefficients: np.ndarray) -> float:
    """Of the fit with these coefficients, on standardized features."""
    strength = lasso.strength_at(lasso.norm(coefficients) / lasso.full_norm)
    return float(lasso.model(strength).scores(lasso.scaling.means))
