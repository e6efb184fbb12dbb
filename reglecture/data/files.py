"""Read a text file or a workbook into grids of text, one row for each line or sheet row."""

import csv
import math
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import charset_normalizer
import fastexcel
import polars as pl

from reglecture.data.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS
from reglecture.errors import InputError, suggestion

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods"}
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = "\t;|,"  # a tie goes to the first: commas also occur inside numbers
SAMPLE_LINES = 200
BATCH_ROWS = 4096  # bounds memory, and stops early on a file past the limit
CELL_END = "\r"  # no cell holds one, since `open` turns every line ending into "\n"


def read_text(path: Path) -> tuple[pl.DataFrame, str]:
    """The grid and its separator. A cell past the end of its line is null; an empty one is ""."""
    _check_bytes(path.stat().st_size)
    with path.open(encoding=_encoding(path)) as file:
        separator = _separator(list(islice(file, SAMPLE_LINES)))
        file.seek(0)
        rows, grids, cells = _rows(file, separator, strict=True), [], 0
        while batch := list(islice(rows, BATCH_ROWS)):
            width = max(row.count(CELL_END) for row in batch) + 1
            cells += width * len(batch)
            _check_shape(width, cells)
            grids.append(pl.Series(batch).str.split_exact(CELL_END, width - 1).struct.unnest())
    return pl.concat(grids or [pl.DataFrame()], how="diagonal", rechunk=False), separator


def read_workbook(path: Path, sheet: str | None) -> dict[str, pl.DataFrame]:
    """The grid of the named sheet, or of each sheet."""
    _check_bytes(path.stat().st_size)
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            _check_bytes(sum(member.file_size for member in archive.infolist()))
    book = fastexcel.read_excel(path)
    names = [
        name for name in book.sheet_names if sheet is None or name.casefold() == sheet.casefold()
    ]
    if sheet is not None and not names:
        raise InputError(
            f"data.sheet: there is no sheet {sheet!r}. {suggestion(sheet, book.sheet_names)}"
        )
    return {name: _sheet_grid(book, name) for name in names}


def _sheet_grid(book: fastexcel.ExcelReader, name: str) -> pl.DataFrame:
    sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
    _check_shape(sheet.width, sheet.width * sheet.height)
    # fastexcel rounds a number to nine decimals when it makes text of it, so read numbers apart.
    numbers = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="float").to_polars()
    text = sheet.to_polars()
    return pl.DataFrame(
        pl.select(
            pl.when(shown.cast(pl.Float64, strict=False) != exact)
            .then(exact.cast(pl.String))
            .otherwise(shown)
            .fill_null("")
            .alias(shown.name)
        ).to_series()
        for shown, exact in zip(text, numbers, strict=True)
    )


def _encoding(path: Path) -> str:
    # The first that decodes the file: a table has too few words to be judged by its language.
    match = charset_normalizer.from_path(
        path, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if match is None:
        raise InputError(f"data.file: {path.name} is not text. Save it as UTF-8 CSV or as xlsx.")
    return match.encoding.replace("utf_8", "utf_8_sig")


def _separator(lines: list[str]) -> str:
    """The one that splits the most lines into the same number of cells; " " is any blank space."""
    agreeing, width = {}, {}
    for separator in SEPARATORS + " ":
        counts = Counter(row.count(CELL_END) for row in _rows(lines, separator) if CELL_END in row)
        [(width[separator], agreeing[separator])] = counts.most_common(1) or [(0, 0)]
    best = max(SEPARATORS, key=agreeing.__getitem__)
    is_mixed = best == "\t" and agreeing[" "] > agreeing[best] and width[" "] > width[best]
    return " " if is_mixed or agreeing[" "] > 2 * agreeing[best] else best


def _rows(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[str]:
    """Each row with its quotes and padding taken off, and `CELL_END` between its cells."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if '"' not in line and " " not in line:  # most lines, and much quicker
            yield line.rstrip("\n").replace(separator, CELL_END)
            continue
        onward = chain([line], (later for _, later in numbered))  # a quoted cell may run on
        reader = csv.reader(onward, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            yield CELL_END.join(next(reader))
        except csv.Error as error:
            raise InputError(f"data.file: check the quotes on line {number}: {error}") from error


def _check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"data.file holds {size / 1e6:,.0f} MB; the limit is {MAX_BYTES / 1e6:.0f} MB. "
            "Use a sample of the rows."
        )


def _check_shape(columns: int, cells: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"data.file has {columns:,} columns; the limit is {MAX_COLUMNS:,}.")
    if cells > MAX_CELLS:
        raise InputError(
            f"data.file is past the limit of {MAX_CELLS:,} cells. Use a sample of the rows."
        )
