"""Which row names the columns, and whether any does. `top` is the table's first rows, stripped."""

import re

import numpy as np
from numpy.typing import NDArray

from reglecture.data.columns import MISSING, YEARS

NUMBER = re.compile(r"[-+−($€£ ]*[\d.,]*\d[\d.,'’]*([eE][-+]?\d+)?[%)$€£ ]*")
_is_number = np.vectorize(NUMBER.fullmatch, otypes=[bool])
_is_missing = np.vectorize(re.compile(MISSING).match, otypes=[bool])


def header_index(top: NDArray[np.object_]) -> int:
    """The fullest row above the first row of data; titles and comments fill fewer cells."""
    widths = (top != "").sum(axis=1)
    typical = np.median(widths[len(top) // 2 :])
    first, *later = np.flatnonzero(widths >= max(2, 0.6 * typical)).tolist() or [0]
    has_number = _is_number(top).any(axis=1)
    if has_number[first] and widths[first] >= typical:
        return int(first)
    data_start = next((index for index in later if has_number[index]), len(top))
    return int(widths[:data_start].argmax())


def holds_values(top: NDArray[np.object_]) -> bool:
    """Whether the first row is like the rest: numbers over numbers, or words that recur."""
    top = top[:, top[0] != ""]
    names, below = top[0], top[(top != top[0]).any(axis=1)]
    recurring = (below == names).any(axis=0) | _is_missing(names)
    numbers = ~recurring & _is_number(names)
    words = ~recurring & ~numbers & _is_number(below).any(axis=0)
    values = recurring if _is_series(names[numbers].tolist()) else recurring | numbers
    return bool(values.sum() > words.sum())


def _is_series(names: list[str]) -> bool:
    """Years, or even steps, such as wavelengths or the 0, 1, 2 of an unnamed data frame."""
    whole = [int(name) for name in names if name.isdecimal()]
    is_even = len(whole) > 2 and len(set(np.diff(whole))) == 1 and whole[0] != whole[1]
    return len(whole) == len(names) and (is_even or all(it in YEARS for it in whole))
