"""Whether the target is an amount to predict, or a class to tell from the rest."""

import numpy as np

from reglecture.data.columns import Column, Mask
from reglecture.data.dataset import Classes
from reglecture.data.features import Feature
from reglecture.data.limits import MIN_CLASS_ROWS
from reglecture.data.names import folded, listing
from reglecture.data.selection import Selection
from reglecture.errors import InputError
from reglecture.parameters.sections.data import Data

SCORE_LEVELS = 5  # fewer whole numbers than this may well be class codes


def choose_target(selection: Selection, data: Data) -> tuple[Feature, Classes | None]:
    """The target, and its classes if the task is a classification."""
    column, rows = selection.target, selection.rows
    if _is_amount(column, rows, data):
        return Feature(column), None
    coded = column if column.categories else _as_categories(column, rows)
    names = {int(level): coded.categories[int(level)] for level in coded.levels(rows)}
    chosen = _positive_level(column, names, data)
    target, positive = Feature(coded, chosen), names[chosen]
    others = [name for level, name in names.items() if level != chosen]
    if data.task == "regression":
        selection.notes.append(f"Regressing on {target.name!r}, as 1 or 0.")
        return target, None
    _check_sizes(target, rows)
    selection.notes.append(
        f"Classifying {column.name!r} by logistic regression: "
        f"{positive!r} against {listing(others, 5)}."
    )
    classes = Classes(positive, tuple(others))
    is_indicator = not column.categories and classes == Classes("1", ("0",))
    return Feature(column) if is_indicator else target, classes


def _is_amount(column: Column, rows: Mask, data: Data) -> bool:
    if column.categories or data.positive is not None:
        return False
    if data.task:
        return data.task == "regression"
    levels = column.levels(rows)
    return len(levels) >= SCORE_LEVELS or (len(levels) > 2 and bool((levels % 1).any()))


def _as_categories(column: Column, rows: Mask) -> Column:
    levels = column.levels(rows)
    names = tuple(repr(level).removesuffix(".0") for level in (levels + 0.0).tolist())
    return Column(column.name, np.searchsorted(levels, column.values).astype(float), names)


def _positive_level(column: Column, names: dict[int, str], data: Data) -> int:
    """The class named in `data.positive`; of two, the last in order, as 1, true and yes are."""
    held = f"{column.name!r} holds {listing(names.values(), 8)}"
    if data.positive is not None:
        for level, name in names.items():
            if folded(name).removesuffix(".0") == folded(data.positive).removesuffix(".0"):
                return level
        raise InputError(f"data.positive: there is no class {data.positive!r}; {held}.")
    if len(names) == 2:
        return max(names)
    remedy = "To tell one class from the rest, name it in data.positive"
    if column.categories:
        raise InputError(
            f"data.target: {held}, which are categories, not amounts. {remedy}, "
            'and leave data.task unset or "classification".'
        )
    raise InputError(
        f"data.target: {held}, which may be class codes. {remedy}. "
        'If they are amounts, set data.task = "regression".'
    )


def _check_sizes(target: Feature, rows: Mask) -> None:
    positives = int(target.values(rows).sum())
    if min(positives, int(rows.sum()) - positives) < MIN_CLASS_ROWS:
        raise InputError(
            f"data.target: {target.name!r} holds in {positives:,} of {rows.sum():,} rows. "
            f"A classification needs {MIN_CLASS_ROWS} rows on each side. "
            'To fit amounts by least squares, set data.task = "regression".'
        )
