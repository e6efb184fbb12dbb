import pytest

from reglecture.chapters.selection import select
from reglecture.chapters.source import built_in_chapters
from reglecture.parameters.load import load_parameters
from tests.staging import rehearsal


def names(overrides):
    return [chapter.name for chapter in select(load_parameters(None, overrides))]


def test_the_further_clips_go_with_the_cut_and_not_with_a_list_of_chapters():
    assert "max_norm" in names({}) and "max_norm" not in load_parameters().chapters
    assert names({"chapters": ["zoom", "sweep"]}) == ["zoom", "sweep"]


def test_the_complete_cut_holds_every_chapter_and_no_further_clip():
    assert sorted(names({"cut": "complete"})) == sorted(names({})) == sorted(built_in_chapters())
    assert load_parameters(None, {"cut": "complete"}).further == ()


@pytest.mark.parametrize("order", [["sweep", "tangency"], ["tangency", "sweep"]])
def test_the_first_chapter_announces_the_lecture_and_the_last_gives_the_credits(order):
    first, last = (rehearsal(chapter, {"chapters": order}) for chapter in order)
    assert first.beats[0].name == "opening" and first.beats[-1].name != "credits"
    assert last.beats[0].name != "opening" and last.beats[-1].name == "credits"
    assert last.faults == []
