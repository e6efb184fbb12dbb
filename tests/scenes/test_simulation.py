import numpy as np
import pytest

from reglecture.stage import Ink
from reglecture.stage.exhibits.trial_clouds import GRAY_DOT
from regmath import FAMILIES, L2, round_zero_share, simulate
from tests.staging import assert_touches, dots, narration, prepared, rehearsal, watch
from tests.variations import random_overrides

FEW = {"simulation.trials": 50, "simulation.radius": 5}


@pytest.mark.parametrize("overrides", [{}, FEW])
def test_contours_touch_and_the_dots_agree_with_the_numbers(overrides):
    touched, counted = set(), set()

    def look(scene):
        board, bowl, cloud = scene.board, scene.bowl, scene.count.cloud
        if board.swell() not in (0, 1):
            return
        key = "l2" if board.swell() else "l1"
        if bowl.contact.visible and bowl.grown() == 1:
            assert_touches(
                bowl.contour, board.ball, bowl.contact, board, board.norm(), board.radius
            )
            touched.add((scene.current_beat, key))
        if cloud.visible:
            count, share = getattr(cloud.family, key).after(cloud.solved())
            assert (len(dots(cloud)), len(dots(cloud, Ink.ZERO))) == (count, round(share * count))
            if key == "l2" and scene.count.ringed() == 1:
                assert len(dots(cloud, Ink.NEAR_ZERO)) == cloud.family.l2.near_miss.sum()
            counted.add((scene.current_beat, key))

    watch("simulation", look, overrides, steps=2)
    assert {(beat, "l1") for beat in ("first", "second", "tilted", "weak")} <= touched
    assert overrides or ("never", "l2") in touched
    assert {("round", "l1"), ("never", "l2"), ("weak", "l2"), ("box", "l1")} <= counted


def test_in_the_small_box_the_large_dots_are_exactly_those_in_the_wedges():
    scene = watch("simulation", lambda scene: None, {"simulation.trials": 600})
    board, cloud = scene.board, scene.count.cloud

    def beyond_a_corner(ink):
        x, y = np.abs(dots(cloud, ink) - board.to_screen((0, 0))).T / board.scale()
        return abs(x - y) >= board.radius

    assert board.half_width() == 4
    assert len(dots(cloud)) == 600
    assert beyond_a_corner(Ink.ZERO).all()
    assert not beyond_a_corner(GRAY_DOT.ink).any()


@pytest.mark.parametrize("radius", [1, 2, 5])
def test_the_key_gives_the_cutoff_of_a_near_miss(radius):
    facts, _ = narration("simulation", FEW | {"simulation.radius": radius})
    run = simulate("round", L2(), 5000, seed=1, radius=radius)
    assert (run.near_miss == (np.abs(run.points).min(axis=1) < facts.cutoff)).all()


def test_the_default_gives_the_reference_shares():
    facts, said = narration("simulation")
    shares = [getattr(facts, name).l1.zero_share for name in (*FAMILIES, "small_box")]
    assert shares == pytest.approx([0.653, 0.726, 0.807, round_zero_share(2, 4)], abs=0.02)
    assert facts.contacts == ["corner", "edge"]
    assert "between −10 and 10" in said["question"]


@pytest.mark.parametrize("seed", range(8))
def test_the_words_follow_the_case(seed):
    facts, said = narration("simulation", random_overrides("simulation", seed))
    assert not any(getattr(facts, name).l2.zero_share for name in (*FAMILIES, "small_box"))
    assert ("large dot" in said["first"]) == facts.round.l1.zero[0]
    assert ("an edge" in said["second"]) != facts.round.l1.zero[1]
    assert ("rings" in said["never"]) == facts.round.l2.near_miss.any()
    assert facts.radius < facts.small_half_width < facts.half_width
    if "give only" in said["box"]:
        assert facts.small_box.l1.zero_share < facts.round.l1.zero_share


def test_a_squared_budget_is_said_for_ridge():
    said = narration("simulation", FEW | {"notation": "islr"})[1]
    assert "a budget of 5." in said["question"]
    assert "a budget of 25 for the same reach" in said["never"]


def test_the_question_on_areas_agrees_with_the_areas_worked_by_hand():
    question = prepared("simulation", FEW)[1].script.questions[1]
    assert question.answer == pytest.approx(100 * 64 / (400 - 72))


def test_it_recalls_only_the_shares_that_were_shown():
    cut = FEW | {"script.simulation.skip": ["first", "never", "tilted", "weak"]}
    assert rehearsal("simulation", cut).faults == []
    assert "that percentage, because it depends" in narration("simulation", cut)[1]["box"]
