"""Which row names the columns, and whether any does."""

import re

import numpy as np

from reglecture.data.columns import MISSING, YEARS
from reglecture.data.table import Table

SAMPLE_ROWS = 60
NUMBER = re.compile(r"[-+−($€£ ]*[\d.,]*\d[\d.,'’]*([eE][-+]?\d+)?[%)$€£ ]*")


def header_index(rows: list[tuple[str | None, ...]]) -> int:
    """The fullest row above the first row of data; titles and comments fill fewer cells."""
    texts = [[cell.strip() for cell in row if cell and cell.strip()] for row in rows]
    typical = np.median([len(cells) for cells in texts[len(texts) // 2 :]])
    wide = [index for index, cells in enumerate(texts) if len(cells) >= max(2, 0.6 * typical)]
    above_data: list[int] = []
    for index in wide:
        has_number = any(map(NUMBER.fullmatch, texts[index]))
        if has_number and (above_data or len(texts[index]) >= typical):
            break
        above_data.append(index)
    return max(above_data or wide[:1] or [0], key=lambda index: len(texts[index]))


def holds_values(table: Table) -> bool:
    """Whether the header is like the rows under it: numbers over numbers, or words that recur."""
    columns = (cells.head(SAMPLE_ROWS).fill_null("") for cells in table.columns.values())
    rows = [[cell.strip() for cell in row] for row in zip(*columns, strict=True)]
    below = zip(*(row for row in rows if row != table.header), strict=True)
    numbers, recurring, words = [], 0, 0
    for name, cells in zip(table.header, below, strict=False):
        if name in cells or re.match(MISSING, name):
            recurring += 1
        elif NUMBER.fullmatch(name):
            numbers.append(name)
        else:
            words += any(map(NUMBER.fullmatch, cells))
    values = recurring + (0 if _is_series(numbers) else len(numbers))
    return values > words


def _is_series(names: list[str]) -> bool:
    """Years, or even steps, such as wavelengths or the 0, 1, 2 of an unnamed data frame."""
    whole = [int(name) for name in names if name.isdecimal()]
    is_even = len(whole) > 2 and len(set(np.diff(whole))) == 1 and whole[0] != whole[1]
    return len(whole) == len(names) and (is_even or all(it in YEARS for it in whole))
