"""Find the table in a file: its sheet, its header and its rows."""

import unicodedata
import zipfile
from pathlib import Path

import fastexcel
import numpy as np
import polars as pl

from reglecture.data.files import WORKBOOK_SUFFIXES, read_text, read_workbook
from reglecture.data.header import header_index, holds_values
from reglecture.data.names import listing, matching
from reglecture.data.table import Table
from reglecture.errors import InputError
from reglecture.parameters.sections.data import Data

SAMPLE_ROWS = 60
SUMMARY_LABEL = r"(?i)^\s*((grand |sub)?totals?|sum|mean|average)\s*:?\s*$"
UNREADABLE = (OSError, UnicodeError, zipfile.BadZipFile, fastexcel.FastExcelError)


def read_table(path: Path, data: Data) -> Table:
    grids, separator = _grids(path, data.sheet)
    tables = {name: table for name, grid in grids.items() if (table := _table(grid, separator))}
    if not tables:
        raise InputError(f"data.file: {path.name} {_why_no_table(list(grids.values()))}")
    if target := data.target:
        with_target = {name: it for name, it in tables.items() if matching(target, it.columns)}
        tables = with_target or tables
    if len(tables) > 1:
        raise InputError(f"data.sheet: choose one of {listing(tables)}.")
    (table,) = tables.values()
    if not (data.header or table.has_header):
        raise InputError(
            f"data.file: {path.name} has no header row: it starts with the values "
            f"{listing(table.columns, 4)}. Add a row of column names above them, or, if these are "
            "the names, set data.header = true."
        )
    return table


def _grids(path: Path, sheet: str | None) -> tuple[dict[str, pl.DataFrame], str | None]:
    if path.name.startswith("~$"):
        raise InputError(
            f"data.file: {path.name} is the lock file that Excel keeps beside an open workbook. "
            f"Name the workbook itself, {path.name[2:]}."
        )
    try:
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            return read_workbook(path, sheet), None
        grid, separator = read_text(path)
    except UNREADABLE as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"data.file: cannot read {path.name} as a table: {cause}") from error
    return {path.name: grid}, separator


def _why_no_table(grids: list[pl.DataFrame]) -> str:
    if any(grid.width == 1 and grid[1:, 0].str.contains(r"[,;\t|]").any() for grid in grids):
        return (
            "has each row in one quoted cell. Split the rows with a spreadsheet's "
            "Text to Columns, or remove the quotes."
        )
    return "holds no table with a header and rows under it."


def _table(grid: pl.DataFrame, separator: str | None) -> Table | None:
    filled = grid.select(pl.all().str.strip_chars_start().ne("").fill_null(False)).to_numpy()
    has_text = filled.sum(axis=1) > 0
    rows = np.flatnonzero(has_text)
    if grid.width < 2 or len(rows) < 2:
        return None
    top = grid[rows[:SAMPLE_ROWS]].select(pl.all().str.strip_chars().fill_null("")).to_numpy()
    start = header_index(top)
    top, header_row, rows = top[start:], int(rows[start]), rows[start + 1 :]
    if not len(rows):
        return None
    past_header = filled[rows, grid.width - grid.row(header_row).count(None) :]
    if past_header.shape[1] == 1 and past_header.mean() > 0.5:
        top[0] = np.roll(top[0], 1)  # R writes no header cell over its row names
    elif past_header.any():
        raise InputError(
            f"data.file: row {rows[past_header.any(axis=1)][0] + 1} has more cells than the "
            f"header. Put quotes around any cell that holds {separator!r}."
        )
    notes = [f"Skipped the text above the header ({start} rows)."] if start else []
    table = Table({}, rows + 1, separator, notes, has_header=not holds_values(top))
    grid = grid.slice(int(rows[0])).filter(has_text[rows[0] :])
    used = filled[rows].sum(axis=0) > 0
    for position, (name, cells, is_used) in enumerate(zip(top[0], grid, used, strict=True), 1):
        if name := " ".join(unicodedata.normalize("NFC", name).split()):
            if name in table.columns:
                notes.append(f"Two columns are named {name!r}; one is now '{name} ({position})'.")
                name = f"{name} ({position})"
            table.columns[name] = cells
        elif is_used:
            notes.append(f"Left out column {position}: it has no name, as row names do.")
    return _without_summary_rows(table, grid[:, int(used.argmax())])


def _without_summary_rows(table: Table, labels: pl.Series) -> Table:
    """Drop a closing row such as "Total", unless that label is also a value further up."""
    is_summary = labels.str.contains(SUMMARY_LABEL).fill_null(False)
    if is_summary.any():
        is_summary &= labels.is_unique() & pl.Series(np.arange(len(labels)) >= len(labels) - 5)
        for row, label in zip(
            table.row_numbers[is_summary], labels.filter(is_summary), strict=True
        ):
            table.notes.append(f"Left out row {row}: {label!r} sums up other rows.")
        table.columns = {name: cells.filter(~is_summary) for name, cells in table.columns.items()}
        table.row_numbers = table.row_numbers[~is_summary]
    return table
