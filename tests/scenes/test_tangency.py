import numpy as np
import pytest

from reglecture.errors import InputError
from regmath import L1, L2, constrained
from tests.staging import assert_touches, drawn_points, gap, narration, prepared, rehearsal, watch
from tests.variations import random_overrides

ON_AN_EDGE = {"example.center": [3, 2.5]}
FAR_AWAY = {"example.center": [120, 340]}
READ_ON = {"read_l1": L1(), "read_l2": L2(), "edge": L1()}


def written(formula):
    return [number.content().plain.strip("` ").split()[-1] for number in formula.numbers]


@pytest.mark.parametrize("overrides", [{}, ON_AN_EDGE, FAR_AWAY])
def test_the_contour_touches_the_diamond_and_the_circle_where_they_are_read(overrides):
    checked = set()

    def touches(scene, it, norm):
        radius = scene.facts.radius
        assert all(mark.visible for mark in (it.contour, it.region, it.contact))
        assert_touches(it.contour, it.region, it.contact, it.plane, norm, radius)
        sizes = norm.size(drawn_points(it.region, 20) - it.plane.to_screen((0, 0)))
        assert sizes == pytest.approx(radius * it.plane.scale(), abs=0.5)
        assert it.plane.box().holds(it.contact.at())
        checked.add((scene.current_beat, norm))

    def look(scene):
        if norm := READ_ON.get(scene.current_beat):
            touches(scene, scene.picture, norm)
            assert scene.picture.plane.scale() * scene.facts.radius > 140
        if scene.current_beat == "result":
            for half, norm in zip(scene.halves, (L1(), L2()), strict=True):
                touches(scene, half.picture, norm)

    watch("tangency", look, overrides)
    assert checked == {*READ_ON.items(), ("result", L1()), ("result", L2())}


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
    marked = set()

    def look(scene):
        for walk in getattr(scene, "walks", ()):
            dot, _ = walk.lowest
            if dot.visible:
                assert gap(walk.trace, dot.at()) < 0.5
                assert drawn_points(walk.trace, 20)[:, 1].max() < dot.at()[1] + 0.5
                marked.add(walk.walk.best_loss)

    watch("tangency", look, included)
    assert sorted(marked) == pytest.approx([5.673368, 7.04])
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
    assert ("bulges into" in said["grow_l2"]) == (facts.l2.loss < facts.l1.loss * (1 - 1e-9))
    slid = facts.l2.contact != "inside" and facts.l2.point.all()
    assert ("off the ax" in said["read_l2"]) == slid
    smaller = np.abs(facts.l2.point) < np.abs(facts.center)
    assert ("both have shrunk" in said["read_l2"]) == (slid and smaller.all())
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
