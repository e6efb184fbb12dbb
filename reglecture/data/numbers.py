"""Numbers as people write them: decimal commas, grouped thousands, currency and per cent."""

from functools import cached_property

import numpy as np
import polars as pl

from reglecture.data.table import Table
from reglecture.errors import InputError
from regmath.arrays import Array

LARGEST = 1e100  # sums of squares must not overflow
GROUPING = {".": ",", ",": "."}
DECORATION = r"^\s+|\s+$|\s*[\p{Sc}%]\s*"


class NumberReader:
    """Reads 1,234 by the `decimal` option, else as its column shows, else as the file does."""

    def __init__(self, table: Table, decimal: str | None) -> None:
        self.table, self.decimal = table, decimal

    def read(self, name: str) -> Array:
        """The column's values; NaN wherever a cell is not a finite number."""
        cells = self.table.columns[name]
        values = cells.cast(pl.Float64, strict=False)
        if values.has_nulls() or not self._is_plain(cells.head(100)):
            values = self._read_formatted(name)
        numbers = values.to_numpy()
        return np.where(np.abs(numbers) < LARGEST, numbers, np.nan)

    def _is_plain(self, sample: pl.Series) -> bool:
        return self.decimal != "," and bool(sample.str.contains(r"^-?0\.|\.(\d\d?|\d{4,})$").any())

    def _read_formatted(self, name: str) -> pl.Series:
        cells = self.table.columns[name]
        readings = _readings(cells)
        by_point, by_comma = readings["."], readings[","]
        mark = "."
        if (ambiguous := (by_point != by_comma).arg_true()).len():
            mark = self.decimal or _shown_mark(readings) or self._file_mark
            if not mark:
                first = int(ambiguous[0])
                if self.table.separator == ";" or "," in cells[first]:
                    raise InputError(
                        f"data.decimal: {cells[first]!r} in column {name!r}, row "
                        f"{self.table.row_numbers[first]}, could be {by_point[first]:g} or "
                        f'{by_comma[first]:g}. Set decimal = "." or decimal = ",".'
                    )
        values = by_comma.fill_null(by_point) if mark == "," else by_point.fill_null(by_comma)
        return values.zip_with(~cells.str.contains("%", literal=True), values / 100)

    @cached_property
    def _file_mark(self) -> str:
        sample = pl.concat([cells.head(1000) for cells in self.table.columns.values()])
        return _shown_mark(_readings(sample))


def _readings(cells: pl.Series) -> pl.DataFrame:
    """The values if the decimal mark is "." and if it is ","; null where a cell does not fit."""
    bare = (
        pl.first()
        .str.replace_all(DECORATION, "")
        .str.replace_all(r"[-−–]\s*", "-")
        .str.replace(r"^\((.+)\)$|^(.+)-$", "-${1}${2}")
    )

    def reading(mark: str, other_mark: str) -> pl.Expr:
        group = rf"[{other_mark}\s'’]"
        whole = rf"\d*|[1-9]\d{{0,2}}({group}\d{{3}})+|[1-9]\d?(,\d\d)+{group}\d{{3}}"
        fits = pl.first().str.contains(rf"^[-+]?({whole})([{mark}]\d*)?([eE][-+]?\d+)?$")
        plain = pl.first().str.replace_all(group, "").str.replace(mark, ".", literal=True)
        return pl.when(fits).then(plain.cast(pl.Float64, strict=False)).alias(mark)

    return cells.to_frame().select(bare).select(reading(*marks) for marks in GROUPING.items())


def _shown_mark(readings: pl.DataFrame) -> str:
    """The decimal mark that more cells fit, or "" if they fit both alike."""
    lead = readings["."].count() - readings[","].count()
    return "." if lead > 0 else "," if lead < 0 else ""
