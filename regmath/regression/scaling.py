"""From a table's own units to those in which its coefficients are penalised."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, finite, floats

WIDEST_UNITS = 1e6  # further apart, the narrowest feature is lost in the widest one's rounding


@dataclass(frozen=True)
class Scaling:
    """A fit sees (features − means) / units. In raw units, every unit is 1."""

    means: Array
    units: Array
    standardized: bool

    @classmethod
    def of(cls, features: Array, standardize: bool = True) -> Self:
        # Subtracting a row first makes a constant column exactly zero, which its mean may not.
        shifted = features - features[0]
        offsets = shifted.mean(axis=0)
        shifted -= offsets
        spreads = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(shifted))
        narrowest = spreads[spreads > 0].min(initial=np.inf)
        if not standardize and spreads.max() > WIDEST_UNITS * narrowest:
            raise ValueError(
                f"one feature varies over {WIDEST_UNITS:,.0f} times as widely as another, "
                "which is too far apart to fit in raw units: standardize them"
            )
        units = np.where(standardize & (spreads > 0), spreads, 1.0)
        return cls(features[0] + offsets, units, standardize)

    def __call__(self, features: Array) -> Array:
        scaled = features - self.means
        scaled /= self.units
        return scaled


def standardize(features: ArrayLike) -> Array:
    """Give each column mean 0 and variance 1; a constant column becomes all zeros."""
    features = floats(features)
    return Scaling.of(features)(features)


def checked_table(features: ArrayLike, target: ArrayLike) -> tuple[Array, Array]:
    features, target = finite("features", features), finite("target", target)
    if features.ndim != 2 or target.shape != features.shape[:1]:
        raise ValueError(
            f"features must be (n, p) and the target (n,), not {features.shape} and {target.shape}"
        )
    if len(target) < 2 or not features.size:
        raise ValueError("a fit needs at least two rows and one feature")
    return features, target
