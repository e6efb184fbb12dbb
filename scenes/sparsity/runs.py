"""The fits that each penalty passes through as it is turned up, and the pace to show them at."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from reglecture.facts.opening_fit import OpeningFit
from regmath.arrays import Array, floats
from regmath.regression import RegularizationPath
from regmath.regression.path import interpolate

RIDGE_FITS = 30
RIDGE_SIZES = np.array([0.6, 0.8, 1.0])  # to try, as shares of the length of the lasso's fit
LARGEST_RATIO = 0.6  # so that ridge always shrinks visibly
ROUNDING = 1e-12  # as a share of the largest coefficient


@dataclass(frozen=True)
class Run:
    """`fits` has a row of coefficients for each of a rising series of strengths."""

    fits: Array

    def at(self, progress: ArrayLike) -> Array:
        """From the first fit at 0 to the last at 1, paced by both fits and distance."""
        steps = np.abs(np.diff(self.fits, axis=0)).sum(axis=1)
        reached = np.append(0, np.cumsum(steps / (steps.sum() or 1) + 0.5 / max(len(steps), 1)))
        return interpolate(floats(progress) * reached[-1], reached, self.fits)

    def crossing(self, among: int) -> int | None:
        """Of the first `among` coefficients, the one that most visibly changes its sign."""
        first, last = self.fits[[0, -1], :among]
        clearness = np.minimum(np.abs(first), np.abs(last)) * (first * last < 0)
        return int(clearness.argmax()) if clearness.any() else None


def ridge_fits(ridge: RegularizationPath, lasso: OpeningFit) -> Array:
    """Down to about the lasso's size, stopping where no bar happens to be crossing zero."""
    share = float(ridge.norm(lasso.coefficients)) / ridge.full_norm or LARGEST_RATIO
    ratios = RIDGE_SIZES * min(share, LARGEST_RATIO)
    end = ratios[np.abs(ridge.at_ratio(ratios)).min(axis=1).argmax()]
    fits = ridge.at_ratio(np.linspace(1, end, RIDGE_FITS))
    return np.where(np.abs(fits) > ROUNDING * np.abs(fits).max(), fits, 0.0)


def lasso_fits(lasso: OpeningFit, start: Array) -> Array:
    """From `start`: where many fits are equally good, the lasso's own first one differs from it."""
    weaker = lasso.path.coefficients[lasso.path.strengths < lasso.strength][::-1]
    if len(weaker) and np.allclose(weaker[0], start, rtol=0, atol=1e-3 * np.abs(start).max()):
        weaker = weaker[1:]
    return np.vstack([start, *weaker, lasso.coefficients])
