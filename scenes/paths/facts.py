"""What `paths` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.data import Dataset, load_dataset
from reglecture.data.fitting import lasso_path, ridge_path, trace_lasso, trace_ridge
from reglecture.facts.features import leading
from reglecture.parameters.sections.data import Data
from regmath.regression import Choice, CrossValidation, LassoPath, SampledPath, Task, cross_validate

from .reach import useful_reach

INTRODUCED = 3
SLIVER = 0.1


@dataclass(frozen=True)
class Pick:
    """A budget from cross-validation, and the labels of the features it keeps, largest first."""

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
class Exit:
    row: int
    ratio: float


@dataclass(frozen=True)
class Facts:
    name: str
    target: str
    task: Task
    rows: int
    count: int
    entry_order: list[str]
    entry_labels: list[str]
    entry_ratios: list[float]
    """Of the features that enter within `reach`, the greatest budget shown."""
    reach: float
    one_at_a_time: bool
    exit: Exit | None
    """The first named feature to drop out again, after the first few have entered."""
    unique: bool
    """Whether the path ends at the one and only least-squares fit."""
    sliver: float
    kept_at_sliver: dict[str, int]
    folds: int
    best: Pick
    simplest: Pick
    notes: list[str]
    named: dict[int, str] = field(repr=False)
    traces: dict[str, SampledPath] = field(repr=False)
    validation: CrossValidation = field(repr=False)


def compute_facts(data: Data) -> Facts:
    table = load_dataset(data)
    labels, lasso = table.feature_labels, lasso_path(table)
    validation = cross_validate(lasso, table.features, table.target, data.folds, data.seed)
    order, count = lasso.entry_order, len(labels)
    reach = useful_reach(validation, leading([it.ratio for it in lasso.events if it.enters]))
    events = [event for event in lasso.events if event.ratio < reach]
    entries = sorted({event.feature: event.ratio for event in reversed(events)}.values())
    traces = {"l1": trace_lasso(lasso, reach), "l2": trace_ridge(ridge_path(table), reach)}
    sliver = SLIVER * reach
    largest = np.argsort(-np.abs(lasso.at_ratio(reach)), kind="stable").tolist()
    ranked = [*order[:INTRODUCED], *validation.one_standard_error.kept, *largest]
    shown = leading(list(dict.fromkeys(ranked)))
    named = [feature for feature in dict.fromkeys([*order, *shown]) if feature in shown]
    exits = (
        Exit(named.index(it.feature), it.ratio)
        for it in events
        if not it.enters and it.feature in named
    )
    return Facts(
        name=table.name,
        target=table.target_label,
        task=table.task,
        rows=table.rows,
        count=count,
        entry_order=[table.feature_names[feature] for feature in order],
        entry_labels=[labels[feature] for feature in order],
        entry_ratios=entries,
        reach=reach,
        one_at_a_time=len(set(entries)) == len(entries),
        exit=next((it for it in exits if it.ratio > [*entries, reach][: INTRODUCED + 1][-1]), None),
        unique=isinstance(lasso, LassoPath) and lasso.moments.rank == count,
        sliver=sliver,
        kept_at_sliver={key: int(np.count_nonzero(it.at(sliver))) for key, it in traces.items()},
        folds=validation.folds,
        best=Pick.of(validation.minimum, table),
        simplest=Pick.of(validation.one_standard_error, table),
        notes=table.notes,
        named={feature: labels[feature] for feature in named},
        traces=traces,
        validation=validation,
    )
