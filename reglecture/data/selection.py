"""Choose the rows and columns to fit, and note each one that is left out."""

import numpy as np

from reglecture.data.columns import Column, Mask, interpret
from reglecture.data.limits import MIN_ROWS
from reglecture.data.names import listing
from reglecture.data.numbers import NumberReader
from reglecture.data.table import Table
from reglecture.errors import InputError
from reglecture.parameters.sections.data import Data

MAX_EMPTY_SHARE = 0.3  # of one column
MIN_COMPLETE_SHARE = 0.6  # of the rows, after all columns' gaps


class Selection:
    """The `target`, the feature `columns`, and the `rows` that are complete in all of them."""

    def __init__(self, table: Table, data: Data, target: str) -> None:
        self.table, self.notes = table, list(table.notes)
        self._numbers = NumberReader(table, data.decimal)
        self._kept = {table.find(name, "data.keep") for name in data.keep}
        self._dropped = {table.find(name, "data.drop") for name in data.drop}
        self._coded = {table.find(name, "data.categories") for name in data.categories}
        self.rows: Mask = np.ones(len(table.row_numbers), dtype=bool)

        self.target = self._read(table.find(target, "data.target"))
        self._require(self.target)
        self.columns = [self._read(name) for name in self._requested()]
        self.columns = [column for column in self.columns if self._is_usable(column)]
        self._leave_out_costly_columns()
        for column in self.columns:
            self._require(column)
        self.columns = [column for column in self.columns if self._varies(column)]
        if self.target.is_constant(self.rows):
            raise InputError(f"data.target: {self.target.name!r} is the same in every row used.")

    def _read(self, name: str) -> Column:
        cells, numbers = self.table.columns[name], self._numbers.read(name)
        return interpret(name, cells, numbers, self.rows, name in self._coded)

    def _requested(self) -> list[str]:
        names = [name for name in self.table.columns if name != self.target.name]
        if dropped := [name for name in names if name in self._dropped]:
            self.notes.append(f"Left out {listing(dropped)}: named in data.drop.")
        names = [name for name in names if name not in self._dropped]
        if self._kept and (others := [name for name in names if name not in self._kept]):
            self.notes.append(f"Left out {listing(others)}: not named in data.keep.")
        return [name for name in names if name in self._kept or not self._kept]

    def _is_usable(self, column: Column) -> bool:
        if column.name in self._kept | self._coded:
            return True
        if self._gaps(column) > MAX_EMPTY_SHARE * self.rows.sum():
            self._note_gaps(column)
            return False
        if reason := column.identifier_reason(self.rows):
            self.notes.append(f"Left out {column.name!r}: {reason}.")
            return False
        return self._varies(column)

    def _varies(self, column: Column) -> bool:
        if constant := column.is_constant(self.rows):
            self.notes.append(f"Left out {column.name!r}: it is the same in every row used.")
        return not constant

    def _leave_out_costly_columns(self) -> None:
        """Gaps in different columns add up: give up the emptiest until enough rows are whole."""
        optional = [column for column in self.columns if column.name not in self._kept]
        gaps_by_row = np.sum([~column.present for column in optional], axis=0)
        for column in sorted(optional, key=self._gaps, reverse=True):
            if np.mean(gaps_by_row[self.rows] == 0) >= MIN_COMPLETE_SHARE:
                break
            gaps_by_row -= ~column.present
            self.columns = [other for other in self.columns if other is not column]
            self._note_gaps(column)

    def _gaps(self, column: Column) -> int:
        return int((self.rows & ~column.present).sum())

    def _note_gaps(self, column: Column) -> None:
        self.notes.append(
            f"Left out {column.name!r}: it has no usable value in {self._gaps(column):,} of "
            f"{self.rows.sum():,} rows, which keeping it would cost."
        )

    def _require(self, column: Column) -> None:
        """Leave out the rows in which the column has no value."""
        strays = [(index, text) for index, text in column.strays if self.rows[index]]
        empty = self.rows & ~column.present
        empty[[index for index, _ in strays]] = False
        if strays:
            indices, texts = zip(*strays, strict=True)
            self._note_rows(
                list(indices),
                f"{column.name!r} holds numbers, but here {listing(dict.fromkeys(texts), 3)}",
            )
        if empty.any():
            self._note_rows(np.flatnonzero(empty).tolist(), f"{column.name!r} is empty")
        self.rows = self.rows & column.present
        if self.rows.sum() < MIN_ROWS:
            raise self.refusal(f"only {self.rows.sum()} rows are usable; {MIN_ROWS} are needed")

    def _note_rows(self, indices: list[int], reason: str) -> None:
        numbers = listing(self.table.row_numbers[indices].tolist(), 5)
        which = (
            f"1 row (row {numbers})" if len(indices) == 1 else f"{len(indices):,} rows ({numbers})"
        )
        self.notes.append(f"Left out {which}: {reason}.")

    def refusal(self, cause: str) -> InputError:
        """An error that also says what was left out on the way to it."""
        return InputError("\n".join([f"data: {cause}.", *self.notes]))
