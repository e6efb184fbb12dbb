"""A table as it is read, before any cell is taken for a number."""

from dataclasses import dataclass, field

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reglecture.data.names import matching, no_such, only_match
from reglecture.errors import InputError


@dataclass
class Table:
    """Named columns of text, with each row's number in the file."""

    columns: dict[str, pl.Series]
    row_numbers: NDArray[np.int64]
    separator: str | None = None
    notes: list[str] = field(default_factory=list)
    has_header: bool = True  # otherwise the names are a row of data

    def find(self, typed: str, key: str) -> str:
        if matches := matching(typed, self.columns):
            return only_match(typed, matches, key)
        raise InputError(f"{key}: {no_such('column', typed, self.columns)}")
