"""The lasso fit that opens the lecture, which later chapters return to and explain."""

from dataclasses import dataclass, field
from itertools import count, groupby, pairwise
from typing import Literal

import numpy as np

from reglecture.data import Dataset
from reglecture.data.fitting import lasso_path
from reglecture.facts.chosen_strength import StrengthRange
from reglecture.script.numbers import significant
from regmath.regression import SparsePath
from regmath.regression.redundancy import redundancy

MOST_KEPT = 4
WIDEST_STRETCH = 4  # as a factor of λ, so that the last stretch, which runs to 0, still shrinks
SIMULTANEOUS = 1e-6  # strengths this close, as a share, differ only by rounding
REDUNDANT_SHARE = 0.8  # of a feature's variance, held by the others

Fate = Literal["kept", "redundant", "weak"]


@dataclass(frozen=True)
class LargestBar:
    """The largest coefficient of the unpenalized fit, and what the lasso does with it."""

    feature: int
    label: str
    fate: Fate
    """If it vanished: "redundant" when the other features nearly determine it, else "weak"."""
    pull: float


@dataclass(frozen=True)
class OpeningFit:
    """Arrays are in the order of the table's columns, for standardized features."""

    strength: float
    coefficients: np.ndarray = field(repr=False)
    pulls: np.ndarray = field(repr=False)
    unpenalized: np.ndarray = field(repr=False)
    """Least squares; for two classes, the fit at the path's weakest strength."""
    order: list[int] = field(repr=False)
    """Every column: the kept ones as they enter, then the others by falling pull."""
    kept: int
    zeros: int
    largest: LargestBar
    path: SparsePath = field(repr=False)


def opening_fit(table: Dataset, strength: float | None = None) -> OpeningFit:
    """The lasso at `strength`, or at a round λ that keeps about four features, or fewer of few."""
    path, columns = lasso_path(table), len(table.feature_names)
    if strength is None:
        most = min(max(2 * columns // 5, 1), MOST_KEPT)
        strength = roundest_between(*_stretch_keeping(path, most))
    else:
        StrengthRange.of(path).require(strength)
    coefficients, pulls = path.at_strength(strength), path.pulls(strength)
    unpenalized = path.coefficients[-1]
    kept = [feature for feature in path.entry_order if coefficients[feature]]
    by_pull = np.argsort(-np.abs(pulls), kind="stable").tolist()
    largest = int(np.abs(unpenalized).argmax())
    fate = "kept" if coefficients[largest] else _why_dropped(table, largest)
    return OpeningFit(
        strength=strength,
        coefficients=coefficients,
        pulls=pulls,
        unpenalized=unpenalized,
        order=list(dict.fromkeys([*kept, *by_pull])),
        kept=int(np.count_nonzero(coefficients)),
        zeros=int(np.count_nonzero(coefficients == 0)),
        largest=LargestBar(largest, table.feature_labels[largest], fate, float(pulls[largest])),
        path=path,
    )


def roundest_between(low: float, high: float) -> float:
    """The number with the fewest digits that is well inside the range."""
    middle, margin = np.sqrt(low * high), (high - low) / 10
    roundings = (significant(middle, digits) for digits in count(1))
    return next(number for number in roundings if low + margin <= number <= high - margin)


def _stretch_keeping(path: SparsePath, most: int) -> tuple[float, float]:
    """The last range of λ before over `most` features are in; if they come in a crowd, theirs."""
    sizes, size = {}, 0
    for strength, events in groupby(path.events, key=lambda event: event.strength):
        size += sum(event.change for event in events)
        sizes[strength] = size
    stretches: list[tuple[float, float]] = []
    for high, low in pairwise([*sizes, path.weakest]):
        if stretches and sizes[high] > most:
            break
        if low < high * (1 - SIMULTANEOUS):
            stretches.append((max(low, high / WIDEST_STRETCH), high))
    return stretches[-1]


def _why_dropped(table: Dataset, feature: int) -> Fate:
    """R² is adjusted, since enough unrelated features can match any column by chance."""
    held, (rows, columns) = redundancy(table.features, feature), table.features.shape
    share = held.correlation**2
    if rows > columns:
        share = max(share, 1 - (1 - held.r_squared) * (rows - 1) / (rows - columns))
    return "redundant" if share >= REDUNDANT_SHARE else "weak"
