"""The ranges of λ that the charts show."""

import numpy as np

from regmath.regression import CrossValidation, RegularizationPath, SparsePath

WEAKEST_SHARE = 1e-4  # of the λ that drops everything
FINEST_SHARE = 1e-9
LARGEST_GROWTH = 8  # near copies blow up at the least λ, and would flatten every useful model


def lasso_span(lasso: SparsePath, validation: CrossValidation) -> tuple[float, float]:
    """From before the first feature leaves, and well below the chosen λ, to past the last."""
    strongest = float(lasso.strengths[0])
    low = min(lasso.events[-1].strength / 3, strongest / 100)
    useful = max(validation.minimum.ratio, float(lasso.ratio_at(strongest / 10)))
    blown_up = float(lasso.strength_at(min(LARGEST_GROWTH * useful, 1)))
    low = max(low, WEAKEST_SHARE * strongest, blown_up)
    low = min(low, validation.one_standard_error.strength / 10, strongest / 10)
    low = max(low, FINEST_SHARE * strongest, lasso.weakest)
    return float(low), float(strongest * (strongest / low) ** 0.07)


def ridge_span(ridge: RegularizationPath, ratio: float) -> tuple[float, float]:
    """From that share of the freest fit's size, or nearly all of it, to a hundredth as much."""
    low, high = ridge.strength_at(min(ratio, 0.97) * np.array([1, 0.01]))
    return float(low), float(high)
