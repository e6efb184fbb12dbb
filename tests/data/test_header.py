import numpy as np
import pytest
import xlsxwriter

from reglecture.errors import InputError
from tests.data.tables import NUMBERS, ROWS, formatted, text


def lines(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


HEADERLESS = {
    "decimals": lines(ROWS),
    "under a title": "Houses\n" + lines(ROWS),
    "whole numbers": lines(NUMBERS.astype(int)),
    "scores that start in even steps": lines([[1, 2, 3], [2, 2, 1], [1, 3, 3], [3, 1, 2]] * 5),
    "prices": lines(formatted("${:.2f}")),
    "with names": lines([f"owner {i}", *row] for i, row in enumerate(ROWS)),
    "with a gap": lines([["?", "unknown", 1.5, 2.5], *([*row, 7] for row in ROWS)]),
    "only words": lines(np.random.default_rng(0).choice(["p", "x", "s"], (30, 4))),
    "ARFF": "@relation houses\n@attribute size numeric\n@data\n" + lines(ROWS),
}


@pytest.mark.parametrize("kind", HEADERLESS)
def test_a_file_with_no_header_is_refused(load, kind):
    with pytest.raises(InputError, match="has no header row"):
        load(HEADERLESS[kind])


def test_random_numbers_are_never_taken_for_a_header(load):
    rng = np.random.default_rng(0)
    for _ in range(30):
        cells = rng.integers(10 ** rng.integers(1, 5), size=(20, rng.integers(3, 8)))
        with pytest.raises(InputError, match="has no header row"):
            load(lines(cells), target=int(cells[0, -1]))


def test_a_sheet_with_no_header_is_refused(load, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(NUMBERS):
            sheet.write_row(index, 0, row)
    with pytest.raises(InputError, match="has no header row"):
        load(name="book.xlsx", target=float(NUMBERS[0, -1]))


@pytest.mark.parametrize("header", [[2019, 2022, 2024], [0, 1, 2], ["size", 50, "Price"]])
def test_numbers_can_be_names(load, header):
    dataset = load(lines([header, *ROWS]), target=header[-1], keep=header[:2])
    assert dataset.feature_names == tuple(map(str, header[:2]))
    assert np.array_equal(dataset.target, NUMBERS[:, 2])


def test_any_first_row_is_the_header_if_the_user_says_so(load):
    content = text(header=["0.5", "2.5", "10"])
    with pytest.raises(InputError, match=r"data\.header"):
        load(content, target=10)
    assert load(target=10, header=True).feature_names == ("0.5", "2.5")
