import numpy as np
import pytest

from regmath import L1, L2
from tests.staging import gap, narration, prepared, rehearsal, vector, watch
from tests.variations import random_overrides

ON_AN_EDGE = {"zoom.close_up.center": [3, 3], "zoom.close_up.a": 1, "zoom.close_up.c": 0}
POINTING_DOWN = {"zoom.close_up.center": [0.5, -5], "zoom.close_up.a": 1, "zoom.close_up.c": 1}


@pytest.mark.parametrize("overrides", [{}, ON_AN_EDGE, POINTING_DOWN])
def test_the_corner_holds_until_the_sideways_pull_is_longer_at_every_magnification(overrides):
    scales, outcomes = [], set()

    def look(scene):
        it, plane = scene.picture, scene.plane
        if scene.current_beat not in ("closer", "zoom", "pull", "fan", "result"):
            return
        scales.append(plane.scale())
        for mark in (it.contour, it.diamond, it.ball):
            assert not mark.visible or gap(mark, plane.to_screen(it.tip())) < 0.5
        if (
            (pulls := getattr(scene, "on_corner", None))
            and pulls.arrow.visible
            and abs(it.tilt()) > 0.01
        ):
            parts = pulls.forward_part, pulls.sideways_part
            forward, sideways = (np.hypot(*vector(it)) for it in parts)
            if abs(forward - sideways) > 0.5:
                held = np.array_equal(pulls.held(), it.tip())
                assert held == (sideways < forward)
                solution = scene.facts.close_up.solution_at(it.tilt(), L1())
                assert held == np.array_equal(solution, it.tip())
                outcomes.add(held)

    watch("zoom", look, overrides, steps=3)
    assert max(scales) > 5 * min(scales)
    assert outcomes == {True, False}


def test_the_probe_only_loses_on_the_diamond_and_gains_on_the_circle():
    losses = {"diamond": [], "circle": []}

    def look(scene):
        if scene.current_beat in losses:
            assert gap(scene.picture.ball, scene.probe.dot.at()) < 0.5
            losses[scene.current_beat].append(scene.probe.loss())

    watch("zoom", look, steps=2)
    assert min(losses["diamond"]) == pytest.approx(12.11)
    assert max(losses["diamond"]) > 20
    assert (max(losses["circle"]), min(losses["circle"])) == pytest.approx((12.11, 9.684468))


def test_up_close_a_step_is_nearly_free_on_the_circle_and_a_sideways_pull_takes_it():
    seen = {}

    def look(scene):
        if scene.current_beat == "step" and scene.steps[1].cost_name.visible:
            seen["gain"] = np.hypot(*vector(scene.steps[0].gain))
            seen["costs"] = [np.hypot(*vector(it.cost)) for it in scene.steps]
        if scene.current_beat == "pull" and (pulls := scene.on_circle).reading.visible:
            assert gap(scene.picture.ball, pulls.dot.at()) < 0.5
            seen["sideways"] = pulls.sideways()
            seen["slide"] = np.hypot(*(pulls.dot.at() - scene.plane.to_screen(scene.picture.tip())))

    watch("zoom", look)
    assert seen["costs"][0] < 0.03 * seen["gain"]
    assert seen["costs"][1] == pytest.approx(seen["gain"])
    assert seen["sideways"] == pytest.approx([0, 0], abs=1e-9)
    assert seen["slide"] > 150


def test_the_slopes_cancel_and_the_sideways_pull_swings_from_one_gate_to_the_other():
    shares, gaps = [], []

    def look(scene):
        if scene.current_beat != "fan" or not (pulls := getattr(scene, "on_corner", None)):
            return
        if pulls.push.visible:
            gaps.append(np.hypot(*(vector(pulls.push) + vector(pulls.forward_part))))
        if pulls.limits[0].parts[0].visible:
            shares.append(-vector(pulls.sideways_part)[1] / vector(pulls.forward_part)[0])

    watch("zoom", look)
    assert max(gaps) < 0.5
    assert (min(shares), max(shares)) == pytest.approx((-1, 1))


def test_the_default_has_the_reference_solutions():
    facts, _ = narration("zoom")
    assert facts.probe.l2.point == pytest.approx([1.869934, 0.709470], abs=1e-6)
    assert facts.close_up.l1.point.tolist() == [2.58, 0]
    assert facts.close_up.l2.point == pytest.approx([2.499928, 0.637778], abs=1e-6)
    assert facts.close_up.turned(facts.last_tilt).matrix == pytest.approx(
        facts.close_up.loss.matrix
    )


def test_an_edge_and_an_exact_alignment_are_called_what_they_are():
    said = narration("zoom", ON_AN_EDGE | {"zoom.probe.center": [2, 3], "zoom.probe.a": 1})[1]
    assert "doesn't always win" in said["diamond"]
    assert "on an edge" in said["closer"]
    assert "turn the bowl" in said["pull"]
    said = narration("zoom", {"zoom.probe.center": [3, 0]})[1]
    assert "just as bad" in said["diamond"]
    assert "lined up exactly" in said["circle"]


@pytest.mark.parametrize("seed", range(20))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("zoom", random_overrides("zoom", seed))
    probe, second = facts.probe, facts.close_up
    assert ("corner wins" in said["diamond"]) == (probe.l1.point == probe.tip.point).all()
    if "worse still" in said["diamond"]:
        assert probe.tip_loss < probe.loss(facts.tries[0]) < probe.loss(facts.tries[1])
    if "off the axis" in said["circle"]:
        assert probe.l2.loss < probe.tip_loss
    assert ("on the corner" in said["closer"]) == (second.l1.zeros > 0)
    assert (second.solution_at(facts.last_tilt, L1()) == second.tip.point).all()
    assert second.solution_at(facts.last_tilt, L2()).all()


def test_the_questions_have_the_answers_worked_by_hand():
    point, number = prepared("zoom")[1].script.questions
    assert point.answer == pytest.approx((1.2, 0.8))
    assert number.answer == pytest.approx(1 - 0.96)


def test_the_loss_is_named_by_its_symbol_only_if_that_is_new():
    assert "a lower loss, J, so" in narration("zoom", {"notation": "deep_learning"})[1]["start"]
    assert "a lower RSS, so" in narration("zoom", {"notation": "islr"})[1]["start"]


def test_it_carries_on_without_the_probe():
    cut = {"script.zoom.skip": ["start", "diamond", "circle", "closer", "step"]}
    assert rehearsal("zoom", cut).faults == []
    assert "bring in ridge's circle" in narration("zoom", cut)[1]["overlay"]
