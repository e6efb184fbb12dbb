"""Read a text file or a workbook into grids of text, one row for each line or sheet row."""

import csv
import math
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import charset_normalizer
import fastexcel
import polars as pl

from reglecture.data.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS
from reglecture.errors import InputError, suggestion

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods"}
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = "\t;|,"  # a tie goes to the first: commas also occur inside numbers
SAMPLE_LINES = 200
BATCH_CHARACTERS = 2_000_000


def read_text(path: Path) -> tuple[pl.DataFrame, str]:
    """The grid and its separator. A cell past the end of its line is null; an empty one is ""."""
    _check_bytes(path.stat().st_size)
    with path.open(encoding=_encoding(path), newline="") as file:
        separator = _separator(list(islice(file, SAMPLE_LINES)))
        file.seek(0)
        grids, cells = [], 0
        for rows in _batches(file, separator):
            width = int(rows.list.len().to_numpy().max())
            cells += width * len(rows)
            _check_shape(width, cells)
            grids.append(rows.list.to_struct(fields=list(map(str, range(width)))).struct.unnest())
    return pl.concat(grids or [pl.DataFrame()], how="diagonal", rechunk=False), separator


def _batches(file: TextIO, separator: str) -> Iterator[pl.Series]:
    """Rows as lists of cells. Lines without quotes or padding split four times faster in polars."""
    lines_read = 0
    while lines := file.readlines(BATCH_CHARACTERS):
        text = pl.Series(lines)
        if separator == " " or text.str.contains(f'"|^ |[{separator}] ').any():
            # A quoted cell may run on past the batch.
            rows, count = _split(chain(lines, file), separator, len(lines), lines_read, strict=True)
            yield pl.Series(rows, dtype=pl.List(pl.String))
        else:
            count = len(lines)
            yield text.str.strip_chars_end("\r\n").str.split(separator)
        lines_read += count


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
        rows, _ = _split(lines, separator, len(lines))
        widths = Counter(len(row) for row in rows if len(row) > 1) or Counter({1: 0})
        [(width[separator], agreeing[separator])] = widths.most_common(1)
    best = max(SEPARATORS, key=agreeing.__getitem__)
    is_mixed = best == "\t" and agreeing[" "] > agreeing[best] and width[" "] > width[best]
    return " " if is_mixed or agreeing[" "] > 2 * agreeing[best] else best


def _split(
    lines: Iterable[str], separator: str, count: int, skipped: int = 0, strict: bool = False
) -> tuple[list[list[str]], int]:
    """The rows that start in the first `count` lines, and how many lines they take."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    rows = []
    while (line := reader.line_num) < count:
        try:
            rows.append(next(reader) or [""])
        except csv.Error as error:
            where = f"line {skipped + line + 1}"
            raise InputError(f"data.file: check the quotes on {where}: {error}") from error
    return rows, line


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
