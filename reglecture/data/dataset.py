"""The `[data]` section's table as a feature matrix and a target."""

from dataclasses import dataclass

from reglecture.data.labels import cut
from regmath.arrays import Array
from regmath.regression import Task

SHORT_TARGET = 40  # letters


@dataclass(frozen=True)
class Classes:
    """The target is 1 for the `positive` class, and 0 for the `others`."""

    positive: str
    others: tuple[str, ...]


@dataclass(frozen=True)
class Dataset:
    """Features are in the file's units. A category's feature is named `column=category`."""

    name: str
    features: Array
    target: Array
    feature_names: tuple[str, ...]
    feature_labels: tuple[str, ...]
    target_name: str
    target_label: str
    classes: Classes | None
    notes: list[str]

    @property
    def task(self) -> Task:
        return "classification" if self.classes else "regression"

    @property
    def short_target(self) -> str:
        """The target's label, at a length that a heading has room for."""
        return cut(self.target_label, SHORT_TARGET)

    @property
    def rows(self) -> int:
        return len(self.target)
