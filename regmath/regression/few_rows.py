"""What a penalty buys when rows are scarce: test errors over many small training sets."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, at_least
from regmath.regression.cross_validation import cross_validate
from regmath.regression.lasso import LassoPath
from regmath.regression.moments import Moments
from regmath.regression.ridge import RidgePath
from regmath.regression.scaling import checked_table


@dataclass(frozen=True)
class SplitErrors:
    """One method's mean squared error on the rows that it did not see, for each split."""

    errors: Array = field(repr=False)

    @property
    def median(self) -> float:
        return float(np.median(self.errors))


@dataclass(frozen=True)
class FewRows:
    rows: int
    least_squares: SplitErrors
    lasso: SplitErrors
    ridge: SplitErrors
    seen: Array = field(repr=False)
    """The numbers of the training rows, for each split."""


def train_on_few_rows(
    features: ArrayLike,
    target: ArrayLike,
    rows: int,
    *,
    splits: int = 60,
    folds: int = 5,
    seed: int = 0,
) -> FewRows:
    """Fit `rows` random rows and test on the rest, `splits` times.

    Each λ is cross-validation's minimum on the training rows alone. Where least squares has many
    solutions, it is the shortest.
    """
    features, target = checked_table(features, target)
    at_least("rows", rows, 3)
    at_least("splits", splits, 1)
    if rows >= len(target):
        raise ValueError(f"training on {rows} rows of {len(target)} leaves none to test on")
    random, errors, samples = np.random.default_rng(seed), [], []
    for _ in range(splits):
        seen, unseen = np.split(random.permutation(len(target)), [rows])
        training, testing = (features[seen], target[seen]), (features[unseen], target[unseen])
        moments = Moments.of(*training)
        lasso, ridge = LassoPath(moments), RidgePath(moments)
        models = [ridge.model(0)]
        for path in lasso, ridge:
            models.append(path.model(cross_validate(path, *training, folds).minimum.strength))
        errors.append([model.error(*testing) for model in models])
        samples.append(seen)
    least_squares, by_lasso, by_ridge = map(SplitErrors, np.transpose(errors))
    return FewRows(rows, least_squares, by_lasso, by_ridge, np.array(samples))
