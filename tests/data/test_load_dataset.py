import subprocess
import sys

import numpy as np
import pytest
import xlsxwriter
from sklearn.datasets import load_diabetes

from reglecture.data import files, load_dataset
from reglecture.errors import InputError
from reglecture.parameters.sections.data import Data
from tests.data.tables import HEADER, NUMBERS, ROWS, formatted, notes, text

SPELLINGS = {
    "plain": text(),
    "tabs": text("\t"),
    "aligned with spaces": text("   "),
    "tabs and spaces": text("  ").replace("  ", "\t", 2).replace("0  ", "0 \t"),
    "as ISLR's Auto": "größe\trooms Price\t\n"
    + "".join(f" {a}   {b}   {c}\t\n" for a, b, c in ROWS),
    "tabs under a wordy title": "Prices of houses\n" + text("\t"),
    "thousands parted by spaces": text(";", formatted("{:,.2f}")).replace(",", "\u202f"),
    "padded": text(" , "),
    "decimal commas": text(";").replace(".", ","),
    "quoted thousands": text(rows=formatted('"{:,.2f}"')),
    "German thousands": text(";", formatted("{:,.2f} €")).translate(str.maketrans(".,", ",.")),
    "one true minus": text().replace("-", "−", 1),
    "true minus": text().replace("-", "−"),
    "byte-order mark": text().encode("utf-8-sig"),
    "UTF-16": text("\t").encode("utf-16"),
    "Windows": text().replace("\n", "\r\n").encode("cp1252"),
    "classic Mac": text().replace("\n", "\r"),
    "empty rows": text().replace("\n", "\n\n,,\n"),
    "title": "House prices, 2024\n\n" + text(),
    "separator hint": "sep=;\n" + text(";"),
    "trailing separators": text().replace("\n", ",\n"),
    "totals": text() + "Total,1,2\n",
    "footer": text() + "\nSource: a survey\n",
    "repeated header": text(rows=[*ROWS[:9], HEADER, *ROWS[9:]]),
    "unnamed row names": text(
        rows=[[f"r{i}", *r] for i, r in enumerate(ROWS)], header=["", *HEADER]
    ),
    "write.table": text(" ", rows=[[f'"{i}"', *row] for i, row in enumerate(ROWS)]),
}


@pytest.mark.parametrize("batch", [2, files.BATCH_ROWS])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_gives_the_clean_result(load, monkeypatch, spelling, batch):
    monkeypatch.setattr(files, "BATCH_ROWS", batch)
    dataset = load(SPELLINGS[spelling], target="price")
    assert (dataset.feature_names, dataset.target_name) == (("größe", "rooms"), "Price")
    assert np.array_equal(np.column_stack([dataset.features, dataset.target]), NUMBERS)


def test_a_quoted_cell_may_span_lines_and_lines_are_still_counted(load):
    content = text(zone=['"far\nnorth"', "south"] * 10)
    assert load(content).features[:, 2].tolist() == [0, 1] * 10
    with pytest.raises(InputError, match="quotes on line 32"):
        load(content + '1,"2,3\n')


@pytest.mark.parametrize(("cell", "category"), [('5" tiles', '5" tiles'), (' "a, b"', "a, b")])
def test_a_quote_opens_a_cell_only_at_its_start_or_after_padding(load, cell, category):
    dataset = load(text(floor=["wood", "wood", "wood", cell] * 5))
    assert (dataset.rows, dataset.feature_names[2:]) == (20, (f"floor={category}",))


def test_a_workbook_keeps_every_digit_and_finds_the_sheet(load, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet("About").write(0, 0, "Read me")
        for name, scale in [("Tiny", 1e-13), ("Plain", 1)]:
            sheet = book.add_worksheet(name)
            sheet.write(0, 0, "House prices")
            for index, row in enumerate([HEADER, *(NUMBERS * scale)]):
                sheet.write_row(index + 2, 1, row)
    with pytest.raises(InputError, match=r"data\.sheet.*'Tiny', 'Plain'"):
        load(name="book.xlsx")
    tiny = load(name="book.xlsx", sheet="tiny")
    assert tiny.features == pytest.approx(NUMBERS[:, :2] * 1e-13, rel=1e-14, abs=0)


def test_the_default_is_diabetes_with_readable_labels():
    dataset = load_dataset(Data(drop=["AGE"]))
    assert dataset.features.shape == (442, 9)
    assert (dataset.feature_names[1], dataset.feature_labels[1]) == ("bmi", "body mass index")


def test_categories_are_encoded_against_the_commonest_and_labelled(load):
    content = text(zone=["north", "South", "east", "NORTH "] * 5, code=[7, 3] * 10)
    names = {"Zone": "Area", "code=7": "<seven>", "zone=north": "the baseline"}
    dataset = load(content, categories=["code"], names=names)
    assert dataset.feature_names[2:] == ("zone=east", "zone=South", "code=7")
    assert dataset.feature_labels[2:] == ("Area: east", "Area: South", "<seven>")
    assert dataset.features[:4, 2:].tolist() == [[0, 0, 1], [0, 1, 0], [1, 0, 1], [0, 0, 0]]


def test_a_category_is_one_however_it_is_typed(load):
    dataset = load(text(zone=["north", "North.", "ｎｏｒｔｈ", "north\0", "south"] * 4))
    assert dataset.feature_names[2:] == ("zone=south",)


def test_many_categories_are_kept_if_they_are_well_filled(load):
    zones, owners = [f"z{i % 25}" for i in range(100)], [f"o{i % 45}" for i in range(100)]
    dataset = load(text(rows=ROWS * 5, zone=zones, owner=owners))
    assert dataset.features.shape == (100, 2 + 24)
    assert "Left out 'owner'" in notes(dataset)


def test_time_is_a_feature_even_where_it_rises_by_one(load):
    dataset = load(text(season=range(1990, 2010), day=range(1, 21), row=range(1, 21)))
    assert dataset.feature_names[2:] == ("season", "day")


def test_rounding_is_no_variation_but_a_small_or_distant_spread_is(load):
    steps = np.arange(20) % 3 - 1
    dataset = load(text(share=1 + 2e-16 * steps, tiny=1e-20 * steps, stamp=1.7e12 + steps))
    assert dataset.feature_names[2:] == ("tiny", "stamp")


def test_two_numbers_in_a_cell_are_not_read_as_one(load):
    dataset = load(text(floors=["1 2"] + [1, 2, 3] * 6 + [1]))
    assert (dataset.rows, dataset.features[:, 2].max()) == (19, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_lone_sign_in_a_name_survives_each_encoding(load, encoding):
    content = text("\t", header=["€", "£", "Price"]).encode(encoding)
    assert load(content).feature_names == ("€", "£")


def test_useless_columns_are_left_out_with_a_reason_unless_kept(load):
    useless = {
        "number": range(1, 21),
        "houseId": [i * 7 % 23 for i in range(20)],
        "owner": [f"owner {i}" for i in range(20)],
        "country": ["UK"] * 20,
        "pool": [1, 2, "", "NA"] * 5,
    }
    dataset = load(text(**useless))
    assert dataset.features.shape == (20, 2)
    assert all(f"Left out {name!r}: " in notes(dataset) for name in useless)
    kept = load(keep=["number", "pool"])
    assert (kept.feature_names, kept.rows) == (("number", "pool"), 10)


def test_scattered_gaps_do_not_cost_most_rows(load):
    gappy = {f"g{k}": ["" if i // 4 == k else i % 3 for i in range(20)] for k in range(5)}
    assert load(text(**gappy)).features.shape == (12, 4)


def test_a_stray_cell_costs_its_row_and_is_named(load):
    dataset = load(text(floors=[1, 2, 3, "two"] + [1, 2] * 8))
    assert (dataset.feature_names[-1], dataset.rows) == ("floors", 19)
    assert "(row 5): 'floors' holds numbers, but here 'two'" in notes(dataset)


def test_an_ambiguous_number_asks_for_the_decimal_mark(load):
    content = text("\t", [[f"1,{100 + i * i}", str(i % 3), str(i % 7)] for i in range(20)])
    with pytest.raises(InputError, match=r"data\.decimal: '1,100' in column 'größe', row 2"):
        load(content)
    assert [load(decimal=mark).features[0, 0] for mark in ".,"] == [1100, 1.1]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (text(), {"target": "prize"}, "Did you mean 'Price'.*'größe', 'rooms', 'Price'"),
        (text(), {"target": None}, "data.target.*'größe', 'rooms', 'Price'"),
        (text(), {"drop": ["nothing"]}, "data.drop"),
        (text(), {"names": {"nothing": "x"}}, "data.names"),
        (text(), {"drop": ["rooms"]}, "2 features are needed"),
        (text(rows=ROWS[:4]), {}, "only 4 rows"),
        (text(y=[1] * 20), {"target": "y"}, "same in every row"),
        ("".join(f'"{line}"\n' for line in text().split()), {}, "each row in one quoted cell"),
        (b"\x05Owner" + bytes(159), {"name": "~$houses.xlsx"}, "lock file.* houses.xlsx"),
        (text() + "1,234.5,2,3\n", {}, "row 22 has more cells"),
        (text() + '1,"2,3\n4,5,6\n', {}, "quotes on line 22"),
        ("", {}, "no table"),
        (None, {}, "no file"),
        ("not a workbook", {"name": "houses.xlsx"}, "cannot read"),
        (bytes(range(256)) * 9, {}, r"data\.file: houses.csv is not text"),
        ("x," * 3000, {}, "limit is 2,000"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_bad_input_is_refused_by_name(load, content, options, message):
    with pytest.raises(InputError, match=message):
        load(content, **options)


def test_an_oversized_file_is_refused_unread(load, tmp_path):
    with (tmp_path / "houses.csv").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1_000_000)
    with pytest.raises(InputError, match="limit is 250 MB"):
        load()


def test_a_table_is_loaded_again_only_when_it_changes(load):
    assert load(text()) is load()
    assert load(text(rows=ROWS[:15])).rows == 15


@pytest.mark.parametrize(
    ("chapter", "needed"), [("tangency", set()), ("recap", {"polars", "scipy"})]
)
def test_a_chapter_imports_only_the_heavy_libraries_that_it_needs(chapter, needed):
    command = [sys.executable, "-X", "importtime", "-m", "reglecture", "facts", chapter]
    log = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stderr
    imported = {line.split()[-1] for line in log.splitlines() if line.startswith("import time")}
    assert imported & {"manim", "polars", "scipy", "sklearn"} == needed


def test_the_default_table_is_scikit_learns():
    study, table = load_diabetes(scaled=False), load_dataset(Data())
    assert list(table.feature_names) == study.feature_names
    assert np.array_equal(table.features, study.data)
    assert np.array_equal(table.target, study.target)
