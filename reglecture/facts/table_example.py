"""The running example, where `example.features` takes it from two columns of `[data]`."""

from dataclasses import dataclass, field

import numpy as np
from pydantic import ConfigDict, Field

from reglecture.data import Dataset, load_dataset
from reglecture.data.lookup import feature_index
from reglecture.errors import InputError
from reglecture.parameters.bowl import THINNEST
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.data import Data
from reglecture.parameters.sections.example import Example
from reglecture.script.numbers import short
from regmath.regression.pair import StandardizedPair

KEY = "example.features"
# As shares of the best fit's larger coefficient:
LEAST_CORNER = 0.15  # a smaller diamond leaves next to no model
LARGEST_BUDGET = 0.8
ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9)


@dataclass(frozen=True)
class Sample:
    """The real rows behind the example."""

    name: str
    features: tuple[str, ...]
    """As `example.features` names them."""
    rows: int
    is_two_class: bool
    """If so, the target is 1 or 0, and is still fitted by least squares."""
    correlation: float
    loss_scale: int
    """The example's loss is this many times the mean squared error."""
    pair: StandardizedPair = field(repr=False)
    notes: list[str] = field(repr=False)


class TableExample(Example):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    sample: Sample = Field(exclude=True)


def sample_of(example: Example) -> Sample | None:
    return example.sample if isinstance(example, TableExample) else None


def table_example(example: Example, data: Data, notation: Notation) -> TableExample:
    """The target is standardized with the features, so the picture is the same in any units."""
    table, features = load_dataset(data), example.features or ()
    columns = [feature_index(table, name, KEY) for name in features]
    pair = StandardizedPair.of(table.features[:, columns], table.target)
    _check_pair(pair, table, columns)
    radius = example.radius if example.has_own_radius else _budget_for(pair)
    scale = notation.loss_scale(table.rows)
    notes = [*table.notes, _budget_note(pair, radius)]
    # The limits on typed numbers and names do not bind a table's.
    return TableExample.model_construct(
        a=float(scale),
        b=float(scale),
        c=2 * scale * pair.correlation,
        center=tuple(pair.loss.center.tolist()),
        radius=radius,
        names=tuple(table.feature_labels[column] for column in columns),
        target=table.target_label,
        features=example.features,
        sample=Sample(
            name=table.name,
            features=features,
            rows=table.rows,
            is_two_class=bool(table.classes),
            correlation=pair.correlation,
            loss_scale=scale,
            pair=pair,
            notes=notes,
        ),
    )


def _check_pair(pair: StandardizedPair, table: Dataset, columns: list[int]) -> None:
    first, second = (table.feature_names[column] for column in columns)
    if first == second:
        raise InputError(f"{KEY}: both are {first!r}. Name two different columns.")
    both, size = f"{first!r} and {second!r}", abs(pair.correlation)
    if 1 + size > THINNEST * (1 - size):
        raise InputError(
            f"{KEY}: {both} are copies of one column, apart from their units, so the loss is a "
            "flat valley with no single best fit. Choose another pair."
        )
    if not pair.loss.center.any():
        raise InputError(
            f"{KEY}: {both} have no correlation with {table.target_name!r}, so both coefficients "
            "are zero under any budget. Choose another pair."
        )
    label, other = (table.feature_labels[column] for column in columns)
    if label == other:
        raise InputError(f"data.names: {both} are both called {label!r}, but {KEY} shows both.")


def _budget_for(pair: StandardizedPair) -> float:
    """A round one at which the lasso meets a corner, unless the two features all but tie."""
    largest = float(np.abs(pair.loss.center).max())
    most = LARGEST_BUDGET * largest
    if pair.corner_budget >= LEAST_CORNER * largest:
        most = min(most, 0.95 * pair.corner_budget)
    power = int(np.floor(np.log10(most))) - 1
    choices = (float(f"{it}e{tens}") for it in ROUND_NUMBERS for tens in (power, power + 1))
    return max(it for it in choices if it <= most)


def _budget_note(pair: StandardizedPair, radius: float) -> str:
    corner, whole = pair.corner_budget, float(np.abs(pair.loss.center).sum())
    return (
        f"The example is standardized, target included, and example.radius is {short(radius, 4)}. "
        f"The lasso drops a feature up to {short(corner, 3)}, "
        f"and allows the best fit from {short(whole, 3)}."
    )
