"""A model's coefficients as its penalty is turned up, until the lasso keeps only a few."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.regression.lasso import LassoPath
from regmath.regression.logistic_fits import logistic_path
from regmath.regression.ridge import RidgePath

RIDGE_FITS = 60
LARGEST_RATIO = 0.6  # so that a fit that is sparse from the start still shrinks


@dataclass(frozen=True)
class Shrinkage:
    """`fits` has a row of coefficients for each of a rising series of strengths."""

    fits: Array


def shrink_regression(lasso: LassoPath, keep: int) -> tuple[Shrinkage, Shrinkage]:
    """Lasso from least squares down to `keep` features, and ridge to the same share of its norm."""
    last = _last_sparse_fit(lasso.coefficients, keep)
    ratio, end = lasso.ratios[last], lasso.coefficients[last]
    if ratio > LARGEST_RATIO:
        ratio, end = LARGEST_RATIO, lasso.at_ratio(LARGEST_RATIO)
    fits = np.vstack([lasso.coefficients[lasso.ratios > ratio][::-1], end])
    ridge = RidgePath(lasso.moments).at_ratio(np.linspace(1, ratio or LARGEST_RATIO, RIDGE_FITS))
    return Shrinkage(fits), Shrinkage(ridge)


def shrink_classifier(
    features: ArrayLike, labels: ArrayLike, keep: int
) -> tuple[Shrinkage, Shrinkage]:
    """L1 logistic regression down to `keep` features, and L2 to about the same total size."""
    l1 = logistic_path(features, labels, L1()).coefficients
    l2 = logistic_path(features, labels, L2()).coefficients
    too_sparse = min(_last_sparse_fit(l1[::-1], keep), len(l1) // 2)
    l1 = l1[: len(l1) - too_sparse]
    # Weaker penalties than the last with the most features show nothing new.
    counts = np.count_nonzero(l1[: len(l1) // 2], axis=1)
    l1 = l1[np.flatnonzero(counts == counts.max())[-1] :]
    larger = np.count_nonzero(np.abs(l2).sum(axis=1) > np.abs(l1[-1]).sum())
    return Shrinkage(l1), Shrinkage(l2[: max(larger + 1, len(l2) // 2)])


def _last_sparse_fit(fits: Array, keep: int) -> int:
    """Of fits that grow from the empty model, the last before one has over `keep` features.

    If the first features arrive in a crowd, it is the fit that holds them, unless that is all.
    """
    counts = np.count_nonzero(fits, axis=1)
    too_full = np.flatnonzero(counts > keep)
    last = int(too_full[0] if too_full.size else len(fits)) - 1
    in_a_crowd = counts[last] == 0 and last + 1 < len(fits) and not fits[last + 1].all()
    return last + int(in_a_crowd)
