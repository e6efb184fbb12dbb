import pytest

from reglecture.chapters.selection import select
from reglecture.chapters.source import built_in_chapters
from reglecture.parameters.load import load_parameters
from tests.staging import prepared, rehearsal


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


@pytest.mark.parametrize(("cut", "least", "most"), [("short", 330, 380), ("teaser", 40, 60)])
def test_a_shorter_cut_opens_closes_and_keeps_its_length(cut, least, most):
    played = [rehearsal(chapter, {"cut": cut}) for chapter in names({"cut": cut})]
    assert least < sum(it.seconds for it in played) < most
    assert [fault for it in played for fault in (*it.faults, *it.lulls)] == []
    assert [beat.name for beat in played[-1].beats[-2:]] == ["closing", "credits"]


def test_the_users_choices_are_laid_over_the_cut_and_reach_the_recap():
    mine = {"script.threshold": {"include": ["soft"], "skip": ["square_step"]}, "cut": "short"}
    beats = [beat.name for beat in prepared("threshold", mine)[1].script.spoken_beats]
    assert beats == ["parabola", "ridge", "lasso", "step", "soft"]
    assert prepared("recap", mine)[1].facts.taught.threshold
    assert not prepared("recap", {"cut": "short"})[1].facts.taught.threshold
