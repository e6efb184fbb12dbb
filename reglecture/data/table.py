"""Named columns of text, and the names by which a user may call them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reglecture.errors import InputError, suggestion


@dataclass
class Table:
    """Named columns of text, with each row's number in the file."""

    columns: dict[str, pl.Series]
    row_numbers: NDArray[np.int64]
    separator: str | None = None
    notes: list[str] = field(default_factory=list)
    has_header: bool = True  # otherwise the names are a row of data

    def matches(self, typed: str) -> list[str]:
        """The column with this name, or else those that differ in case or spacing."""
        if typed in self.columns:
            return [typed]
        return [name for name in self.columns if folded(name) == folded(typed)]

    def find(self, typed: str, key: str) -> str:
        matches = self.matches(typed)
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f"{key}: {typed!r} could be any of {listing(matches)}.")
        hint = suggestion(typed, self.columns)
        hint = f"{hint} " if hint.endswith("?") else ""
        raise InputError(
            f"{key}: there is no column {typed!r}. {hint}The columns are {listing(self.columns)}."
        )


def folded(text: str) -> str:
    return re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", text)).strip().casefold()


def listing(items: Iterable[object], most: int = 60) -> str:
    shown = [repr(item) for item in items]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most:,} more" if shown[most:] else "")
