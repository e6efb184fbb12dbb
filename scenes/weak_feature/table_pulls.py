"""The pulls on a table's coefficients, as λ falls from the empty model to the opening fit."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.data import Dataset
from reglecture.data.fitting import TracedPath, trace_path
from reglecture.facts.features import leading
from reglecture.facts.opening_fit import SIMULTANEOUS, OpeningFit, roundest_between

from .shortfalls import MOST_DOTS, Largest, Shortfall

ALIKE = 1.25  # spreads within this factor barely change the pulls


@dataclass(frozen=True)
class Entry:
    row: int
    label: str
    strength: float


@dataclass(frozen=True)
class RawUnits:
    """The empty model, with the features left as they were measured."""

    row: int
    label: str
    """Of the feature with the strongest pull."""
    case: Literal["overtakes", "stays_first", "alike"]
    far_wider: bool
    """Whether it is far more spread out than the feature that is first when standardized."""
    spreads: np.ndarray = field(repr=False)

    @classmethod
    def of(
        cls, table: Dataset, spreads: np.ndarray, feature: int, first: list[int], order: list[int]
    ) -> "RawUnits":
        alike = spreads.max() < ALIKE * spreads.min()
        return cls(
            row=order.index(feature),
            label=table.feature_labels[feature],
            case=("alike" if alike else "stays_first") if feature in first else "overtakes",
            far_wider=bool(spreads[feature] > 2 * spreads[first[0]]),
            spreads=spreads[order],
        )


@dataclass(frozen=True)
class TablePulls:
    """Arrays are in the order of the rows, of which the first have `labels`."""

    labels: list[str]
    strongest: float
    widest: float
    """A round λ that is a little more than the strongest pull."""
    first: list[Entry]
    """The feature with the strongest pull, and any that tie with it."""
    later: list[Entry]
    """The others that enter on the way to the opening fit, even if they leave again."""
    alone_until: float
    """The λ down to which only the first are in."""
    others_change: bool
    """Whether all the other pulls change meanwhile, as they do unless a feature is unrelated."""
    strength: float
    kept: int
    zeros: int
    weak: Shortfall
    redundant: Shortfall
    largest: Largest
    raw: RawUnits
    coefficients: TracedPath = field(repr=False)
    course: TracedPath = field(repr=False)
    """Of the pulls."""
    scatter: np.ndarray = field(repr=False)
    """The first row's standardized feature and the empty model's residual, for some of the data."""
    trend: float = field(repr=False)

    @classmethod
    def of(cls, table: Dataset, fit: OpeningFit, scale: int) -> "TablePulls":
        """Every λ and pull is `scale` times that of the mean loss."""
        path, strongest = fit.path, float(fit.path.strengths[0])
        at_first, spreads = np.abs(path.pulls(strongest)), path.scaling.units
        entries = {it.feature: it.strength for it in reversed(path.events)}
        first = [it for it in path.entry_order if entries[it] > strongest * (1 - SIMULTANEOUS)]
        later = [it for it in path.entry_order if entries[it] > fit.strength and it not in first]
        alone_until = max([fit.strength, *(entries[it] for it in entries if it not in first)])
        change = np.abs(path.pulls(alone_until) - path.pulls(strongest))
        raw_first = int((at_first * spreads).argmax())
        order, named = _rows([*first, *fit.order], needed=[fit.largest.feature, raw_first])

        def entry(feature: int) -> Entry:
            label = table.feature_labels[feature]
            return Entry(order.index(feature), label, scale * entries[feature])

        traced = trace_path(path, fit.strength, strongest)
        pulls = path.pulls(traced.strengths[::-1])[::-1]
        feature = path.scaling(table.features)[:, order[0]]
        residuals = table.target - table.target.mean()
        return cls(
            labels=[table.feature_labels[it] for it in order[:named]],
            strongest=scale * strongest,
            widest=roundest_between(1.05 * scale * strongest, 1.2 * scale * strongest),
            first=[entry(it) for it in first],
            later=[entry(it) for it in later],
            alone_until=scale * alone_until,
            others_change=bool(change.min() > SIMULTANEOUS * (strongest - alone_until)),
            strength=scale * fit.strength,
            kept=fit.kept,
            zeros=fit.zeros,
            weak=Shortfall.weak(table, fit).times(scale),
            redundant=Shortfall.redundant(table, fit).times(scale),
            largest=Largest.of(table, fit, order, scale),
            raw=RawUnits.of(table, spreads, raw_first, first, order),
            coefficients=TracedPath(scale * traced.strengths, traced.coefficients[:, order]),
            course=TracedPath(scale * traced.strengths, scale * pulls[:, order]),
            scatter=np.column_stack([feature, residuals])[:: 1 + table.rows // MOST_DOTS],
            trend=float(np.mean(feature * residuals)),
        )


def _rows(ranked: list[int], needed: list[int]) -> tuple[list[int], int]:
    """The columns with those that get a name first, `needed` among them, and how many those are."""
    ranked = list(dict.fromkeys(ranked))
    named = leading(list(dict.fromkeys([*needed, *ranked])))
    return sorted(ranked, key=lambda column: column not in named), len(named)
