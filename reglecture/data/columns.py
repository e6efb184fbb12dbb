"""Decide what a column holds: amounts, categories, or nothing that a model should use."""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from regmath.arrays import Array

Mask = NDArray[np.bool_]

MISSING = r"(?i)^(|na|n/a|n\.a\.|nan|null|<na>|\\n|missing|\?|\.+|[-–—]+|#[a-z/0]+[!?]|#n/a)$"
ID_NAME = re.compile(r"(?i:(^|[\W_])(id|uuid)$|^id[\W_]|^unnamed: \d+$|^row.?names?$)|[a-z]I[dD]$")
TIME_NAME = re.compile(r"(?i)(^|[\W_])(age|year|yr|quarter|month|week|day|hour|time)s?($|[\W_])")
YEARS = range(1800, 2101)
FEW_CATEGORIES = 20  # up to here a category needs two rows on average, and beyond it three
MAX_CATEGORIES = 100
STRAY_SHARE = 0.1
ROUNDING = 1e-13  # relative; what a spreadsheet's sums leave in a constant


@dataclass(frozen=True)
class Column:
    """`values` are amounts, or indices into `categories`; NaN where the row has neither."""

    name: str
    values: Array
    categories: tuple[str, ...] = ()
    strays: tuple[tuple[int, str], ...] = ()  # (index, text) of words among numbers

    @property
    def present(self) -> Mask:
        return ~np.isnan(self.values)

    def levels(self, rows: Mask) -> Array:
        return np.unique(self.values[rows & self.present])

    def is_constant(self, rows: Mask) -> bool:
        values = self.values[rows & self.present]
        return bool(np.allclose(values, values[:1], rtol=ROUNDING, atol=0))

    def identifier_reason(self, rows: Mask) -> str | None:
        """Why the column seems to label the rows rather than describe them."""
        if ID_NAME.search(self.name):
            return "its name marks it as an ID"
        if self.categories:
            count = len(self.levels(rows))
            most = min(MAX_CATEGORIES, rows.sum() / (2 if count <= FEW_CATEGORIES else 3))
            too_many = count > most
            return f"it holds {count:,} different texts, as names or IDs do" if too_many else None
        values = self.values[self.present]
        steps = np.diff(values)
        one_way = len(steps) > 1 and ((steps > 0).all() or (steps < 0).all())
        counts = one_way and np.median(np.abs(steps)) == 1
        is_time = TIME_NAME.search(self.name) or np.isin(values, YEARS).all()
        return "it counts the rows" if counts and not is_time else None


def interpret(name: str, cells: pl.Series, numbers: Array, rows: Mask, is_coded: bool) -> Column:
    """Amounts if the cells in `rows` are numbers but for a few strays; otherwise categories."""
    is_number = ~np.isnan(numbers)
    if is_number.all() and not is_coded:
        return Column(name, numbers)
    text = cells.fill_null("").str.strip_chars()
    present = ~text.str.contains(MISSING).to_numpy()
    stray = present & ~is_number & rows
    strays, amounts = stray.sum(), (is_number & rows).sum()
    is_numeric = strays <= max(2, STRAY_SHARE * amounts) and strays <= amounts
    if is_coded or not (is_numeric or len(np.unique(numbers[is_number])) > FEW_CATEGORIES):
        return _categorical(name, text, present)
    indices = np.flatnonzero(stray)
    return Column(name, numbers, strays=tuple(zip(indices.tolist(), text[indices], strict=True)))


def _categorical(name: str, text: pl.Series, present: Mask) -> Column:
    """Categories in alphabetical order, each spelt as it first appears.

    Letter case, letter width, blank space and a closing full stop make no new category.
    """
    text = text.filter(present).str.normalize("NFC").str.replace_all(r"[\s\p{Cc}]+", " ")
    keys = text.str.normalize("NFKC").str.to_lowercase().str.strip_chars_end(". ")
    codes = keys.rank("dense").to_numpy() - 1
    values = np.full(len(present), np.nan)
    values[present] = codes
    return Column(name, values, tuple(text[np.unique(codes, return_index=True)[1]]))
