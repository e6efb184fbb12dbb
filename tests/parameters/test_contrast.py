import re

import pytest

from reglecture.parameters.contrast import contrast
from reglecture.parameters.load import load_parameters
from reglecture.parameters.theme import PAPER


def notes_on(theme):
    notes = []
    load_parameters(None, {"theme": theme}, notes.append)
    return notes


def test_contrast_has_wcags_published_values():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") < 4.5 < contrast("#767676", "#FFFFFF")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_our_themes_report_nothing(theme):
    assert notes_on(theme) == []


@pytest.mark.parametrize(
    "theme", [{"base": "light", "l1": "#FFD166"}, {"l2": "#003262"}, {"background": "#777777"}]
)
def test_each_faint_colour_is_reported_with_one_that_would_do(theme):
    mended = dict(re.fullmatch(r'theme\.(\w+):.*"(#\w+)".*', it).groups() for it in notes_on(theme))
    assert mended and notes_on(theme | mended) == []


def test_a_colour_that_no_text_takes_needs_less_contrast():
    assert notes_on({"not_zero": "#666666"}) == []
    assert len(notes_on({"zero": "#666666"})) == len(notes_on({"not_zero": "#555555"})) == 1


def test_print_colours_keep_the_users_hues_and_read_on_paper():
    printed = load_parameters(None, {"theme": {"l1": "#FF9999"}}).theme.for_print()
    assert printed.background == PAPER and printed.faint_colors() == []
    assert printed.l1[3:5] == printed.l1[5:] < printed.l1[1:3]
    assert printed.l2 == load_parameters(None, {"theme": "light"}).theme.l2
