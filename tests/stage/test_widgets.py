"""The manual's widgets that no built-in chapter shows."""

import pytest

from reglecture.stage import BODY, Box, Gauge, Ink, Table, Value, marks_of


def test_a_table_names_its_rows_at_the_left_and_rules_off_its_header():
    box = Box(100, 200, 1024, 500)
    table = Table(box, [["", "b"], ["c", ("d", Ink.L1)], ["e", "f"]], widths=[2, 1])
    name, cell = table.cells[1]
    assert (name.at().tolist(), cell.at().tolist(), cell.ink) == ([100, 350], [874, 350], Ink.L1)
    rules = [rule.shapes()[0] for rule in table.rules]
    assert [(it.path[0, 0, 1], it.ink) for it in rules] == [(300, Ink.QUIET), (400, Ink.GRID)]


@pytest.mark.parametrize(("share", "filled"), [(0, 0), (0.25, 0.25), (3, 1)])
def test_a_gauge_follows_its_share_and_stays_in_its_box(share, filled):
    level = Value(0.5)
    _, bar, *_ = marks_of(Gauge(BODY, "name", "1", level, Ink.L1))
    bar.shapes()
    level.set(share)
    assert Box.around(bar.shapes()[0].path).width == pytest.approx(filled * BODY.width)
