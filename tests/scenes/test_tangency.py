import numpy as np
import pytest

from reglecture.errors import InputError
from regmath import L1, constrained
from tests.staging import assert_touches, gap, narration, prepared, rehearsal, watch
from tests.variations import random_overrides

ON_AN_EDGE = {"example.center": [3, 2.5]}
FAR_AWAY = {"example.center": [120, 340]}


def written(formula):
    return [number.content().plain.strip("` ").split()[-1] for number in formula.numbers]


@pytest.mark.parametrize("overrides", [{}, ON_AN_EDGE, FAR_AWAY])
def test_the_contour_touches_the_diamond_and_the_circle_where_they_are_read(overrides):
    checked = set()

    def look(scene):
        if scene.current_beat in ("read_l1", "read_l2", "edge"):
            it = scene.picture
            assert_touches(it.contour, it.region, it.contact, it.plane, it.norm(), it.radius())
            assert it.plane.box().holds(it.contact.at())
            assert it.plane.scale() * it.radius() > 140
            checked.add((scene.current_beat, it.key()))

    watch("tangency", look, overrides)
    assert checked == {("read_l1", "l1"), ("read_l2", "l2"), ("edge", "l1")}


def test_the_formula_follows_the_contact():
    last = {}

    def look(scene):
        last[scene.current_beat] = written(scene.answer)

    watch("tangency", look)
    assert last["read_l1"] == last["inside"] == ["0", "2"]
    assert last["read_l2"] == ["0.71", "1.87"]
    assert last["edge"] == ["0.80", "1.20"]


def test_the_rivals_are_allowed_and_lie_on_bigger_contours():
    excesses = []

    def look(scene):
        it = scene.picture
        if it.probe_contour.visible:
            assert gap(it.probe_contour, it.probe.at()) < 0.5
            assert np.abs(it.tried()).sum() <= scene.facts.radius + 1e-12
            excesses.append(scene.facts.loss(it.tried()) - it.level())

    watch("tangency", look, steps=2)
    assert min(excesses) >= 0
    assert max(excesses) > 1
    assert excesses[-1] == max(excesses)


def test_the_optional_walk_finds_both_contacts():
    included = {"script.tangency.include": ["walk", "minimum"]}
    scene = watch("tangency", lambda scene: None, included)
    assert [it.walk.best_loss for it in scene.walks] == pytest.approx([7.04, 5.673368])
    assert rehearsal("tangency", included).faults == []


def test_long_names_stay_clear_of_the_lines():
    names = ["hours of video watch", "practice problem set"]
    assert rehearsal("tangency", {"example.names": names}).faults == []


def test_the_contour_stops_short_until_the_question_has_been_asked():
    gaps = []

    def look(scene):
        if scene.current_beat == "grow_l1":
            gaps.append(gap(scene.picture.contour, scene.picture.contact.at()))

    watch("tangency", look)
    assert min(gaps[:-1]) > 40
    assert gaps[-1] < 0.5


def test_a_reworded_heading_shows_as_the_contour_grows():
    shown = set()

    def look(scene):
        if scene.current_beat == "grow_l1":
            name = scene.picture.contour_name
            shown.add(name.visible and name.content().plain)

    watch("tangency", look, {"script.tangency.labels.growing": "Inflate the contour"})
    assert "Inflate the contour" in shown


def test_the_default_reads_out_the_reference_solutions():
    _, said = narration("tangency")
    assert "the coefficient of video is exactly zero" in said["read_l1"]
    assert "Video gets 0.71 and practice gets 1.87, so both have shrunk" in said["read_l2"]


def test_other_names_are_no_exam():
    _, said = narration("tangency", {"example.names": ["rain", "sun"], "example.target": "crop"})
    assert said["regions"].startswith("We're predicting crop from rain and sun")
    assert not any(word in " ".join(said.values()) for word in ("exam", "video", "practice"))


@pytest.mark.parametrize("names", [["sun", " sun"], ["sun", " "], ["sun"], ["sun", "x" * 25]])
def test_names_that_cannot_label_two_axes_are_refused(names):
    with pytest.raises(InputError, match="names"):
        narration("tangency", {"example.names": names})


@pytest.mark.parametrize(
    ("center", "beat", "words"),
    [
        ([0.3, 2.3], "read_l1", "exactly zero"),
        ([3, 2.5], "read_l1", "touched an edge"),
        ([0.5, 0.3], "best_fit", "which we can afford"),
        ([1.3, 1.3], "grow_l2", "takes in the best fit"),
        ([0, 4], "read_l2", "coincidence"),
    ],
)
def test_each_case_has_its_words(center, beat, words):
    round_bowl = {"example.a": 1, "example.b": 1, "example.c": 0, "example.center": center}
    assert words in narration("tangency", round_bowl)[1][beat]


@pytest.mark.parametrize("seed", range(25))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("tangency", random_overrides("tangency", seed))
    assert ("exactly zero" in said["read_l1"]) == (facts.l1.contact == "corner")
    assert ("touch the diamond" in said["grow_l1"]) == (facts.l1.contact != "inside")
    if "bulges into" in said["grow_l2"]:
        assert facts.l2.loss < facts.l1.loss
    if "off the ax" in said["read_l2"]:
        assert facts.l2.point.all()
    if "both have shrunk" in said["read_l2"]:
        assert (np.abs(facts.l2.point) < np.abs(facts.center)).all()
    elsewhere = constrained(facts.loss.moved_to(facts.other_center), L1(), facts.radius)
    assert (
        f"face {'an' if elsewhere.contact == 'edge' else 'a'} {elsewhere.contact}" in said["edge"]
    )


def test_a_squared_budget_keeps_the_reach_and_changes_the_number():
    script = prepared("tangency", {"notation": "islr", "example.radius": 3})[1].script
    assert "same budget" not in script.beats["grow_l2"].text
    assert "budget on the squares is 9" in script.beats["grow_l2"].text
    assert script.label("l2_rule", bound=3.0).plain.endswith("<= 9`")
    assert script.label("squares").plain.endswith("approx 9`")
