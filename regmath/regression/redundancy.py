"""How much of one feature the others already hold."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, finite
from regmath.regression.moments import Moments
from regmath.regression.ridge import RidgePath

TIED = 1e-12  # correlations this close differ only by rounding


@dataclass(frozen=True)
class Redundancy:
    """A feature's least-squares prediction from the others, and the one that is most like it."""

    r_squared: float
    partner: int
    """The column with the largest correlation in size; of equals, the first."""
    correlation: float
    predictions: Array = field(repr=False)
    """For each row, in the feature's own units."""
    weights: Array = field(repr=False)
    """Of each column in that prediction, with all of them standardized; its own is 0."""

    def handed_over(self, coefficients: Array, feature: int) -> Array:
        """The coefficients once the others stand in for the feature, as far as they can."""
        handed = coefficients + coefficients[feature] * self.weights
        handed[feature] = 0.0
        return handed


def redundancy(features: ArrayLike, feature: int) -> Redundancy:
    """With no more rows than features, R² is usually 1 whatever the features mean."""
    features = finite("features", features)
    if features.ndim != 2 or features.shape[1] < 2:
        raise ValueError(f"a table of two features or more is needed, not {features.shape}")
    count = features.shape[1]
    if not isinstance(feature, int | np.integer) or not 0 <= feature < count:
        raise ValueError(f"feature must be a column from 0 to {count - 1}, not {feature!r}")
    column, others = features[:, feature], np.delete(features, feature, axis=1)
    moments = Moments.of(others, column)
    if not np.ptp(column):
        raise ValueError(f"feature {feature} is constant, so there is nothing to predict")
    path = RidgePath(moments)
    correlations = np.clip(moments.cross / np.sqrt(moments.variance), -1, 1)
    closest = int(np.argmax(np.abs(correlations) >= np.abs(correlations).max() - TIED))
    return Redundancy(
        r_squared=float(1 - moments.loss(path.at_strength(0)) / moments.variance),
        partner=closest + int(closest >= feature),
        correlation=float(correlations[closest]),
        predictions=path.model(0).predict(others),
        weights=np.insert(path.at_strength(0) / np.sqrt(moments.variance), feature, 0.0),
    )
