"""One column of the matrix that is fitted."""

from dataclasses import dataclass

from reglecture.data.columns import Column, Mask
from regmath.arrays import Array


@dataclass(frozen=True)
class Feature:
    """A column's amounts, or 1 where it has the category `level` and 0 elsewhere."""

    column: Column
    level: int | None = None

    @property
    def name(self) -> str:
        return self._qualified(self.column.name, "=")

    def label(self, labels: dict[str, str]) -> str:
        column = labels.get(self.column.name, self.column.name)
        return labels.get(self.name) or self._qualified(column, ": ")

    def values(self, rows: Mask) -> Array:
        values = self.column.values[rows]
        return values if self.level is None else (values == self.level).astype(float)

    def _qualified(self, column: str, link: str) -> str:
        return column if self.level is None else column + link + self.column.categories[self.level]
