"""The three methods when they are trained on only a few rows."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.data import Dataset
from reglecture.data.encoding import build_dataset
from reglecture.parameters.sections.data import Data
from regmath.regression.few_rows import FewRows, train_on_few_rows

ROWS_PER_FEATURE = 3
FEWEST_ROWS, MOST_ROWS = 10, 2_000
MOST_FEATURES = 30  # with more, the hundreds of paths take too long
ALIKE = 1.05  # errors within this factor are much the same
NEAR = 1.15  # and within this one, a little different
NOISELESS = 1e-12  # as a share of the target's variance

Comparison = Literal["lower", "alike", "higher"]
Nearness = Literal["a_little_lower", "same", "a_little_higher", "apart"]


@dataclass(frozen=True)
class ScarceRows:
    """Each error is the median over the splits, to two digits."""

    borrowed: bool
    """Whether it is of the default table, because the lecture's own does not suit."""
    name: str
    rows: int
    pool: int
    least_squares: float
    lasso: float
    ridge: float
    lasso_is: Comparison
    """Against least squares."""
    ridge_is: Nearness
    """Against the lasso, by the figures that are shown."""
    splits: FewRows = field(repr=False)

    @classmethod
    def of(cls, own: Dataset, seed: int) -> "ScarceRows":
        table, splits = own, _experiment(own, seed)
        if splits is None:
            table = build_dataset(Data())
            splits = _experiment(table, seed)
            assert splits
        plain, lasso, ridge = (
            float(f"{it.median:.2g}") for it in (splits.least_squares, splits.lasso, splits.ridge)
        )
        return cls(
            borrowed=table is not own,
            name=table.name,
            rows=splits.rows,
            pool=min(table.rows, MOST_ROWS),
            least_squares=plain,
            lasso=lasso,
            ridge=ridge,
            lasso_is=_compared(splits.lasso.median, splits.least_squares.median, lasso == plain),
            ridge_is=_beside(ridge, lasso),
            splits=splits,
        )


def _experiment(table: Dataset, seed: int) -> FewRows | None:
    """None for two classes, too few rows, too many features, or a target with no noise."""
    count = len(table.feature_names)
    rows = min(max(ROWS_PER_FEATURE * count, FEWEST_ROWS), table.rows // 2)
    if table.classes or count > MOST_FEATURES or rows < FEWEST_ROWS:
        return None
    pool = np.sort(np.random.default_rng(seed).permutation(table.rows)[:MOST_ROWS])
    splits = train_on_few_rows(table.features[pool], table.target[pool], rows, seed=seed)
    return splits if splits.least_squares.median > NOISELESS * table.target.var() else None


def _compared(error: float, other: float, said_alike: bool) -> Comparison:
    if said_alike or max(error, other) < ALIKE * min(error, other):
        return "alike"
    return "lower" if error < other else "higher"


def _beside(error: float, other: float) -> Nearness:
    if error == other:
        return "same"
    if max(error, other) > NEAR * min(error, other):
        return "apart"
    return "a_little_lower" if error < other else "a_little_higher"
