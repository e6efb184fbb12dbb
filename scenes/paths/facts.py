"""What `paths` shows and says, computed from its parameters."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from reglecture.data import Dataset, load_dataset
from reglecture.data.fitting import TracedPath, ridge_path, trace_path
from reglecture.facts.features import leading
from reglecture.facts.opening_fit import SIMULTANEOUS, opening_fit
from reglecture.facts.table_paths import TablePaths
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.data import Data
from regmath.regression import Choice, CrossValidation, LassoPath, SparsePath, Task, cross_validate

from .quiz import Quiz
from .scarce_rows import ScarceRows
from .spans import lasso_span, ridge_span

NEARLY_FREE = 0.9  # of the unpenalized fit's size
PLENTY = 10  # rows for each feature
VAST = 0.9  # of the unpenalized fit's error
SAME = 0.1  # of a standard error

Gain = Literal["clear", "slight", "same", "worse"]


@dataclass(frozen=True)
class Pick:
    """A λ from cross-validation, and the labels of the features it keeps, largest first."""

    ratio: float
    strength: float
    error: float
    standard_error: float
    kept: list[str]

    @classmethod
    def of(cls, choice: Choice, table: Dataset) -> "Pick":
        kept = [table.feature_labels[feature] for feature in choice.kept]
        return cls(choice.ratio, choice.strength, choice.error, choice.standard_error, kept)


@dataclass(frozen=True)
class Departures:
    """How the lasso's paths reach zero as λ grows."""

    case: Literal["in_turn", "last_tied", "together"]
    last: list[int]
    last_strength: float
    returning: list[int]
    """The features that are seen to reach zero and leave it again."""

    @classmethod
    def of(cls, lasso: SparsePath, low: float, scale: int) -> "Departures":
        strongest, events = lasso.events[0].strength, lasso.events
        last = [it.feature for it in events if it.strength > strongest * (1 - SIMULTANEOUS)]
        left = {it.feature for it in events if not it.enters and it.strength > low}
        entries = Counter(it.feature for it in events if it.enters and it.strength > low)
        tied = len(last) > 1
        together = tied and len(last) == len(lasso.entry_order)
        return cls(
            case="together" if together else "last_tied" if tied else "in_turn",
            last=last,
            last_strength=scale * strongest,
            returning=sorted(it for it in left if entries[it] > 1),
        )


@dataclass(frozen=True)
class Facts:
    """Every λ is in the notation's convention. Errors are means in any."""

    name: str
    target: str
    task: Task
    error_word: str
    rows: int
    count: int
    entry_order: list[str]
    entry_labels: list[str]
    unique: bool
    """Whether the path ends at the one and only least-squares fit."""
    starts_nearly_free: bool
    """Whether the chart's left edge is close to a unique unpenalized fit."""
    departures: Departures
    ridge_keeps: int
    folds: int
    fitted_folds: int
    best: Pick
    simplest: Pick
    unpenalized_error: float
    gain: Gain
    """The simplest model's over the unpenalized fit."""
    gap_share: float
    """The difference between their errors, as a share of the unpenalized fit's."""
    gap_is_vast: bool
    rows_are_plenty: bool
    scarce: ScarceRows
    notes: list[str]
    table_paths: TablePaths = field(repr=False)
    named: dict[int, str] = field(repr=False)
    curves: dict[str, TracedPath] = field(repr=False)
    training_errors: np.ndarray = field(repr=False)
    """At the strengths of the lasso's curve."""
    validation: CrossValidation = field(repr=False)
    quiz: Quiz = field(default=Quiz(), repr=False)


def compute_facts(data: Data, notation: Notation) -> Facts:
    table = load_dataset(data)
    opening = opening_fit(table, data.lasso_strength)
    labels, lasso, ridge = table.feature_labels, opening.path, ridge_path(table)
    validation = cross_validate(lasso, table.features, table.target, data.folds, data.seed)
    unpenalized_error = float(validation.errors[-1])
    low, high = lasso_span(lasso, validation)
    validation, scale = validation.down_to(low), notation.loss_scale(table.rows)
    validation = replace(validation, strengths=scale * validation.strengths)
    simplest, ratio, count = validation.one_standard_error, float(lasso.ratio_at(low)), len(labels)
    curves = {
        "l1": trace_path(lasso, low, high),
        "l2": trace_path(ridge, *ridge_span(ridge, ratio)),
    }
    at_left = curves["l1"].coefficients[0]
    largest = np.argsort(-np.abs(at_left), kind="stable").tolist()
    named = leading(list(dict.fromkeys([*lasso.entry_order[:3], *simplest.kept, *largest])))
    unique = isinstance(lasso, LassoPath) and lasso.moments.rank == count
    saved, best = unpenalized_error - simplest.error, validation.minimum
    gain = _gain(saved, max(simplest.standard_error, best.standard_error))
    gap_share = abs(saved) / max(unpenalized_error, np.finfo(float).eps * simplest.error)
    return Facts(
        name=table.name,
        target=table.target_label,
        task=table.task,
        error_word=_error_word(table, notation),
        rows=table.rows,
        count=count,
        entry_order=[table.feature_names[feature] for feature in lasso.entry_order],
        entry_labels=[labels[feature] for feature in lasso.entry_order],
        unique=unique,
        starts_nearly_free=unique and ratio >= NEARLY_FREE,
        departures=Departures.of(lasso, low, scale),
        ridge_keeps=int(np.count_nonzero(curves["l2"].coefficients[-1])),
        folds=validation.folds,
        fitted_folds=validation.folds - 1,
        best=Pick.of(best, table),
        simplest=Pick.of(simplest, table),
        unpenalized_error=unpenalized_error,
        gain=gain,
        gap_share=gap_share,
        gap_is_vast=gap_share > VAST,
        rows_are_plenty=table.rows >= PLENTY * count,
        scarce=ScarceRows.of(table, data.seed),
        notes=table.notes,
        table_paths=TablePaths.of(table, opening, ridge),
        named={it: labels[it] for it in sorted(named, key=lambda it: -at_left[it])},
        curves={key: replace(it, strengths=scale * it.strengths) for key, it in curves.items()},
        training_errors=lasso.training_error(curves["l1"].strengths[::-1])[::-1],
        validation=validation,
    )


def _error_word(table: Dataset, notation: Notation) -> str:
    if table.classes:
        return "log loss"
    return "mean squared error" if notation.summed_loss else "error"


def _gain(saved: float, noise: float) -> Gain:
    if abs(saved) <= SAME * noise:
        return "same"
    if saved < 0:
        return "worse"
    return "clear" if saved > noise else "slight"
