"""What all paths share: one solution for each strength, or each budget."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.norm import Norm
from regmath.regression.model import LinearModel
from regmath.regression.moments import Moments
from regmath.regression.scaling import Scaling


class RegularizationPath(ABC):
    """The minimisers of a table's loss + λ·R(β), for every λ from `weakest` up.

    A *ratio* is a solution's norm over the norm at `weakest`: 0 is the empty model and 1 the
    freest fit. Methods take a number or an array; coefficients come back on a new last axis, in
    the units that are penalised. Only `model` is in the table's own.
    """

    penalty: Norm
    scaling: Scaling
    weakest = 0.0

    @abstractmethod
    def at_strength(self, strength: ArrayLike) -> Array: ...

    @abstractmethod
    def strength_at(self, ratio: ArrayLike) -> Array: ...

    @abstractmethod
    def pulls(self, strength: ArrayLike) -> Array:
        """How fast the loss falls as each coefficient rises from its fitted value."""

    @abstractmethod
    def training_error(self, strength: ArrayLike) -> Array:
        """The loss on the rows that were fitted."""

    @abstractmethod
    def model(self, strength: ArrayLike) -> LinearModel:
        """The fit in the table's own units, with its intercept."""

    def norm(self, coefficients: Array) -> Array:
        return self.penalty.size(coefficients)

    def at_ratio(self, ratio: ArrayLike) -> Array:
        return self.at_strength(self.strength_at(ratio))

    def ratio_at(self, strength: ArrayLike) -> Array:
        return np.minimum(self.norm(self.at_strength(strength)) / (self.full_norm or 1.0), 1.0)

    @property
    def full_norm(self) -> float:
        """The norm at `weakest`: that of the smallest best fit, if there are many."""
        return float(self.norm(self.at_strength(self.weakest)))


class LeastSquaresPath(RegularizationPath):
    """The loss is (1/n)‖y − Xβ‖², and the path ends at λ = 0."""

    def __init__(self, moments: Moments) -> None:
        self.moments, self.scaling = moments, moments.scaling

    def pulls(self, strength: ArrayLike) -> Array:
        return -self.moments.gradient(self.at_strength(strength))

    def training_error(self, strength: ArrayLike) -> Array:
        return self.moments.loss(self.at_strength(strength))

    def model(self, strength: ArrayLike) -> LinearModel:
        return LinearModel.unscaled(self.scaling, self.moments.mean, self.at_strength(strength))


@dataclass(frozen=True)
class PathEvent:
    """A feature enters or leaves the model as the budget grows past `ratio`."""

    feature: int
    enters: bool
    strength: float
    ratio: float

    @property
    def change(self) -> int:
        """In the number of features kept."""
        return 1 if self.enters else -1


class SparsePath(RegularizationPath):
    """A path under L1, along which features come and go.

    `strengths`, `ratios` and `coefficients` hold its knots, from the empty model to the freest.
    """

    strengths: Array
    ratios: Array
    coefficients: Array

    @property
    @abstractmethod
    def events(self) -> list[PathEvent]:
        """Every entry and exit, in order of growing budget."""

    @property
    def entry_order(self) -> list[int]:
        """Features by first entry. One that never enters, such as a copy, is absent."""
        return list(dict.fromkeys(event.feature for event in self.events))


def checked_penalty(norm: object) -> Norm:
    if not isinstance(norm, L1 | L2):
        raise ValueError(f"a path's penalty must be L1() or L2(), not {norm!r}")
    return norm


def checked_strength(strength: ArrayLike) -> Array:
    strength = floats(strength)
    if not (strength >= 0).all():
        raise ValueError("a strength must be at least 0")
    return strength


def checked_ratio(ratio: ArrayLike) -> Array:
    ratio = floats(ratio)
    if not ((ratio >= 0) & (ratio <= 1)).all():
        raise ValueError("a ratio must be between 0 and 1")
    return ratio


def interpolate(position: ArrayLike, positions: Array, rows: Array) -> Array:
    """Blend the two rows around each position; a zero that both have stays exactly zero."""
    index = np.asarray(np.interp(floats(position), positions, np.arange(len(rows))))
    before = index.astype(int)
    after = np.minimum(before + 1, len(rows) - 1)
    share = (index - before)[..., None]
    return (1 - share) * rows[before] + share * rows[after]


@dataclass(frozen=True)
class SampledPath:
    """A row of `coefficients` for each of the rising `ratios`, with straight lines between."""

    ratios: Array
    coefficients: Array

    def at(self, ratio: ArrayLike) -> Array:
        return interpolate(ratio, self.ratios, self.coefficients)
