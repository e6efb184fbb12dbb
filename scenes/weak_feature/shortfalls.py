"""Features whose pull falls short of λ in the opening fit, and the fate of its largest bar."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.data import Dataset
from reglecture.facts.opening_fit import OpeningFit
from regmath.regression.redundancy import redundancy

MOST_DOTS = 500
SLIGHT_CHANGE = 0.25  # of the predictions' spread
# Starting pulls that are easy to see beside the gates, as multiples of λ.
CLEARLY_WEAK, CLEARLY_STRONG = 0.4, 3
FARTHEST = 12  # times λ; beside a longer pull, the gates would seem shut
NEAREST = 0.2  # to a gate, as a share of λ


@dataclass(frozen=True)
class Shortfall:
    """A zero's pull in the empty model, and in the fit. With no `label`, it is imagined."""

    label: str
    start: float
    now: float

    def times(self, scale: int) -> "Shortfall":
        return Shortfall(self.label, scale * self.start, scale * self.now)

    @classmethod
    def weak(cls, table: Dataset, fit: OpeningFit) -> "Shortfall":
        return cls._most_like(table, fit, CLEARLY_WEAK * fit.strength)

    @classmethod
    def redundant(cls, table: Dataset, fit: OpeningFit) -> "Shortfall":
        return cls._most_like(table, fit, CLEARLY_STRONG * fit.strength)

    @classmethod
    def _most_like(cls, table: Dataset, fit: OpeningFit, ideal: float) -> "Shortfall":
        """Of the zeros that start on the same side of the gate as the `ideal` pull."""
        starts = fit.path.pulls(fit.path.strengths[0])
        sizes = np.abs(starts) / fit.strength
        in_sight = (sizes < FARTHEST) & (np.abs(sizes - 1) > NEAREST)
        same_side = (sizes > 1) == (ideal > fit.strength)
        zeros = np.flatnonzero(same_side & in_sight & (fit.coefficients == 0))
        if not len(zeros):
            return cls("", ideal, CLEARLY_WEAK * fit.strength)
        it = zeros[np.abs(np.abs(starts[zeros]) - ideal).argmin()]
        return cls(table.feature_labels[it], float(starts[it]), float(fit.pulls[it]))


@dataclass(frozen=True)
class Largest:
    """The unpenalized fit's largest bar."""

    row: int
    label: str
    pull: float
    case: Literal["kept", "cancels", "shares", "weak"]
    """A redundant one "cancels" if the others' bars would be shorter without it, else "shares"."""
    pull_is_slight: bool
    predicts_alike: bool
    bars: np.ndarray = field(repr=False)
    handed_over: np.ndarray = field(repr=False)
    """The bars once the other features stand in for this one."""
    predictions: np.ndarray = field(repr=False)
    """From each of those two sets of bars, for some of the data."""

    @property
    def swings(self) -> bool:
        return self.case in ("cancels", "shares")

    @classmethod
    def of(cls, table: Dataset, fit: OpeningFit, order: list[int], scale: int) -> "Largest":
        feature, fate, bars = fit.largest.feature, fit.largest.fate, fit.unpenalized
        handed = redundancy(table.features, feature).handed_over(bars, feature)
        cancels = np.abs(handed).sum() < np.abs(np.delete(bars, feature)).sum()
        before, after = predictions = np.array([bars, handed]) @ fit.path.scaling(table.features).T
        return cls(
            row=order.index(feature),
            label=fit.largest.label,
            pull=scale * fit.largest.pull,
            case=("cancels" if cancels else "shares") if fate == "redundant" else fate,
            pull_is_slight=abs(fit.largest.pull) < fit.strength / 4,
            predicts_alike=bool(np.std(after - before) < SLIGHT_CHANGE * np.std(before)),
            bars=bars[order],
            handed_over=handed[order],
            predictions=predictions[:, :: 1 + table.rows // MOST_DOTS],
        )
