"""What `sparsity` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.data import load_dataset
from reglecture.data.fitting import ridge_path
from reglecture.facts.features import leading
from reglecture.facts.opening_bars import opening_bars
from reglecture.facts.running_order import RunningOrder
from reglecture.facts.table_paths import TablePaths
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.data import Data
from regmath import L1, L2
from regmath.regression import Task, split_at_median
from regmath.regression.shrinkage import shrink_classifier

from .runs import Run, lasso_fits, ridge_fits

PREDICTIONS = 60

Vanishing = Literal["some_vanish", "vanish_together", "zero_already"]


@dataclass(frozen=True)
class Fit:
    """One penalty, turned up. `coefficients` are where it ends, in the order of the rows."""

    run: Run = field(repr=False)
    coefficients: np.ndarray
    zeros: int
    zeros_at_first: int

    @classmethod
    def of(cls, fits: np.ndarray, order: list[int]) -> "Fit":
        fits = fits[:, order]
        first, last = (int((fit == 0).sum()) for fit in fits[[0, -1]])
        return cls(Run(fits), fits[-1], last, first)


@dataclass(frozen=True)
class Exercise:
    """Both penalties of a few coefficients, and what two common slips give."""

    coefficients: list[float]
    l1: float
    l2: float
    signed_sum: float
    l1_squared: float

    @classmethod
    def of(cls, *values: float) -> "Exercise":
        l1, l2 = float(L1().penalty(values)), float(L2().penalty(values))
        return cls(list(values), l1, l2, sum(values), l1**2)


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
    predictions: np.ndarray = field(repr=False)
    """The lasso's, for a few rows; log odds for two classes."""
    regression: dict[str, Fit]
    """Linear; for a target of two classes, logistic and the same as `classifier`."""
    classifier: dict[str, Fit]
    at_median: bool
    explains_largest: bool
    """Whether the largest bar vanishes, and a later chapter says why."""
    loss_has_symbol: bool
    """Apart from its word. A name such as RSS is no symbol for the log loss."""
    exercise: Exercise
    notes: list[str]
    table_paths: TablePaths = field(repr=False)

    @property
    def vanished(self) -> int:
        return self.regression["l1"].zeros - self.regression["l1"].zeros_at_first

    @property
    def vanishing(self) -> Vanishing:
        if self.vanished <= 0:
            return "zero_already"
        return "some_vanish" if self.kept else "vanish_together"

    @property
    def largest_row(self) -> int:
        return int(np.abs(self.regression["l1"].run.fits[0]).argmax())

    @property
    def crossing_row(self) -> int | None:
        return self.regression["l2"].run.crossing(among=len(leading(self.labels)))

    @property
    def classifier_agrees(self) -> bool:
        return self.classifier["l1"].zeros > self.classifier["l2"].zeros == 0


def compute_facts(
    data: Data, notation: Notation, chapters: tuple[str, ...], skipped: tuple[str, ...]
) -> Facts:
    table = load_dataset(data)
    lasso, split = opening_bars(table, data.lasso_strength), split_at_median(table.target)
    ridge = ridge_path(table)
    l2 = ridge_fits(ridge, lasso)
    l1 = lasso_fits(lasso, start=l2[0])
    regression = classifier = {"l1": Fit.of(l1, lasso.order), "l2": Fit.of(l2, lasso.order)}
    if table.task == "regression":
        by_l1, by_l2 = shrink_classifier(table.features, split.labels, max(lasso.kept, 1))
        classifier = {"l1": Fit.of(by_l1.fits, lasso.order), "l2": Fit.of(by_l2.fits, lasso.order)}
    model = lasso.path.model(lasso.strength)
    largest_vanishes = (
        lasso.kept > 0
        and lasso.largest.fate != "kept"
        and lasso.largest.feature == np.abs(l1[0]).argmax()
        and lasso.largest.feature in leading(lasso.order)
    )
    is_explained = RunningOrder(chapters, skipped).plays("weak_feature.largest")
    loss_is_named = notation.loss not in ("loss", notation.loss_word)
    return Facts(
        name=table.name,
        target=table.target_label,
        short_target=table.short_target,
        task=table.task,
        rows=table.rows,
        count=len(lasso.order),
        labels=[table.feature_labels[feature] for feature in lasso.order],
        kept=lasso.kept,
        intercept=float(model.scores(lasso.path.scaling.means)),
        predictions=model.scores(table.features[:: max(table.rows // PREDICTIONS, 1)]),
        regression=regression,
        classifier=classifier,
        at_median=split.at_median,
        explains_largest=bool(largest_vanishes) and is_explained,
        loss_has_symbol=loss_is_named and (table.task == "regression" or len(notation.loss) == 1),
        exercise=Exercise.of(3, -2, 0),
        notes=table.notes,
        table_paths=TablePaths.of(table, lasso, ridge),
    )
