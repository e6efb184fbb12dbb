"""Turn the chosen columns into features, each with a name and a label."""

import numpy as np

from reglecture.data import diabetes
from reglecture.data.columns import Column
from reglecture.data.dataset import Dataset
from reglecture.data.features import Feature
from reglecture.data.limits import MAX_CELLS, MAX_FEATURES, MIN_FEATURES
from reglecture.data.names import listing
from reglecture.data.reading import read_table
from reglecture.data.selection import Selection
from reglecture.data.table import Table
from reglecture.data.target import choose_target
from reglecture.errors import InputError
from reglecture.parameters.sections.data import Data


def build_dataset(data: Data) -> Dataset:
    if data.file is None:
        table, title = diabetes.diabetes_table(), diabetes.TITLE
        target_name, labels = data.target or diabetes.TARGET, diabetes.LABELS
    else:
        table, title = read_table(data.file, data), data.file.stem
        if data.target is None:
            raise InputError(f"data.target: name the column to predict: {listing(table.columns)}.")
        target_name, labels = data.target, {}
    selection = Selection(table, data, target_name)
    target, classes = choose_target(selection, data)
    features = [feature for column in selection.columns for feature in _encode(column, selection)]
    _check_size(len(features), selection)
    labels = labels | _own_labels(data, table, [target.column, *selection.columns])

    matrix = np.empty((len(features), selection.rows.sum()))
    for row, feature in zip(matrix, features, strict=True):
        row[:] = feature.values(selection.rows)
    outcomes = target.values(selection.rows)
    matrix.flags.writeable = outcomes.flags.writeable = False  # chapters share them
    return Dataset(
        name=data.title or title,
        features=matrix.T,
        target=outcomes,
        feature_names=tuple(feature.name for feature in features),
        feature_labels=tuple(feature.label(labels) for feature in features),
        target_name=target.name,
        target_label=target.label(labels),
        classes=classes,
        notes=selection.notes,
    )


def _encode(column: Column, selection: Selection) -> list[Feature]:
    if not column.categories:
        return [Feature(column)]
    # Against a rare baseline, the other categories' features would be near copies of each other.
    counts = np.bincount(column.values[selection.rows].astype(int))
    baseline = int(counts.argmax())
    others = [level for level in np.flatnonzero(counts).tolist() if level != baseline]
    selection.notes.append(
        f"Encoded {column.name!r} as categories: 1 or 0 for "
        f"{listing((column.categories[level] for level in others), 5)}, "
        f"against {column.categories[baseline]!r}."
    )
    return [Feature(column, level) for level in others]


def _own_labels(data: Data, table: Table, columns: list[Column]) -> dict[str, str]:
    names = {Feature(it, level).name for it in columns for level in range(len(it.categories))}
    return {
        typed if typed in names else table.find(typed, "data.names"): label
        for typed, label in data.names.items()
    }


def _check_size(features: int, selection: Selection) -> None:
    if features < MIN_FEATURES:
        raise selection.refusal(f"{MIN_FEATURES} features are needed, but {features} can be used")
    if features > MAX_FEATURES or features * selection.rows.sum() > MAX_CELLS:
        raise InputError(
            f"data: {features:,} features of {selection.rows.sum():,} rows is past the limit of "
            f"{MAX_FEATURES} features and {MAX_CELLS:,} cells. Use data.keep or data.drop."
        )
