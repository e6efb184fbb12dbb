"""A table's lasso and ridge paths as plain numbers, for the explorer. Every stop is solved."""

from dataclasses import dataclass

import numpy as np

from reglecture.data import Dataset
from reglecture.data.fitting import coefficients_at, events_of, pulls_at
from reglecture.facts.chosen_strength import WEAKEST_SHARE, StrengthRange
from reglecture.facts.opening_fit import OpeningFit
from reglecture.script.numbers import significant
from regmath.regression import RegularizationPath, Task

MOST_FEATURES = 16
ROUND_STOPS = 130
MOST_EVENTS = 60
DIGITS = 6
PAST_THE_LAST = 1.5


@dataclass(frozen=True)
class Stops:
    """A row for each of the rising strengths, and a column for each feature that is shown."""

    strengths: list[float]
    coefficients: list[list[float]]
    pulls: list[list[float]]
    kept: list[int]
    """Of all the table's features."""

    @classmethod
    def of(
        cls, path: RegularizationPath, low: float, high: float, shown: list[int], also: list[float]
    ) -> "Stops":
        events = [it for it in events_of(path) if it.feature in shown and it.strength >= low]
        round_ones = [significant(it, 2) for it in np.geomspace(low, high, ROUND_STOPS)]
        strengths = np.unique([*round_ones, *also, *(it.strength for it in events[:MOST_EVENTS])])
        strengths = strengths[strengths >= path.weakest]
        coefficients, pulls = coefficients_at(path, strengths), pulls_at(path, strengths)
        return cls(
            strengths.tolist(),
            _shortened(coefficients[:, shown]),
            _shortened(pulls[:, shown]),
            np.count_nonzero(coefficients, axis=1).tolist(),
        )


@dataclass(frozen=True)
class TablePaths:
    name: str
    target: str
    task: Task
    rows: int
    count: int
    labels: list[str]
    strength: float
    """The lasso's, where the chapter shows it."""
    l1: Stops
    l2: Stops
    copies: list[float | None]
    """For each of the lasso's stops, the `data.lasso_strength` that shows it, if any does."""

    @classmethod
    def of(cls, table: Dataset, fit: OpeningFit, ridge: RegularizationPath) -> "TablePaths":
        shown, strongest = fit.order[:MOST_FEATURES], float(fit.path.strengths[0])
        low = min(WEAKEST_SHARE * strongest, fit.strength / 10)
        ridge_low, ridge_high = ridge.strength_at([0.9, 0.01]).tolist()
        l1 = Stops.of(fit.path, low, PAST_THE_LAST * strongest, shown, [fit.strength])
        return cls(
            name=table.name,
            target=table.target_label,
            task=table.task,
            rows=table.rows,
            count=len(table.feature_labels),
            labels=[table.feature_labels[feature] for feature in shown],
            strength=fit.strength,
            l1=l1,
            l2=Stops.of(ridge, ridge_low, ridge_high, shown, []),
            copies=list(map(StrengthRange.of(fit.path).nearest, l1.strengths, l1.kept)),
        )


def _shortened(values: np.ndarray) -> list[list[float]]:
    """To significant digits, so that only a zero is written as one."""
    return [[significant(value, DIGITS) for value in row] for row in values]
