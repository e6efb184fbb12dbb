from itertools import pairwise

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Lasso

from regmath import L1, L2
from tests.staging import assert_touches, drawn_points, narration, own_table, rehearsal, watch
from tests.variations import random_overrides

OPTIONAL = {"script.weak_feature.include": ["examples", "circle", "count"]}
SIGNS = np.array(np.meshgrid(*[[-1.0, 1.0]] * 4)).reshape(4, -1).T


def test_the_default_tells_the_diabetes_story():
    _, said = narration("weak_feature")
    assert "which here is 90.3." in said["gates"]
    assert "body mass index enters" in said["enter"]
    assert "Next comes triglycerides." in said["enter"]
    assert "blood pressure and HDL cholesterol. With λ at 20," in said["more"]
    assert "Take total cholesterol, the largest bar" in said["largest"]
    assert "them the other, with almost the same predictions" in said["largest"]
    assert "at this λ, with four others in the model, it's barely pulling" in said["largest"]
    assert "first feature in is total cholesterol" in said["unscaled"]


def test_the_first_feature_in_raw_units_is_scikit_learns():
    features, target = load_diabetes(return_X_y=True, scaled=False)
    largest_alpha = np.abs((target - target.mean()) @ features).max() / len(target)
    fit = Lasso(alpha=0.99 * largest_alpha, tol=1e-12).fit(features, target)
    assert np.flatnonzero(fit.coef_).tolist() == [4]
    assert narration("weak_feature")[0].pulls.raw.label == "total cholesterol"


@pytest.mark.parametrize("classes", [False, True])
def test_no_arrow_passes_a_gate_and_only_those_at_one_have_coefficients(classes, tmp_path):
    features, target = load_diabetes(return_X_y=True)
    kept_counts = set()

    def look(scene):
        if scene.current_beat not in ("gates", "enter", "more"):
            return
        board = scene.board
        if not board.contacts[0].visible:  # the gates are still arriving
            return
        middle = board.x(0)
        gate = abs(drawn_points(scene.gates.posts[1])[0, 0] - middle)
        for arrow, value in zip(board.arrows, board.values, strict=True):
            length = np.abs(drawn_points(arrow)[:, 0] - middle).max() if arrow.shapes() else 0
            assert length < gate + 0.5
            assert value.content().plain == "0" or length > gate - 0.5
        kept_counts.add(np.count_nonzero(board.coefficients()))

    watch("weak_feature", look, own_table(tmp_path, features, target > 140) if classes else {}, 2)
    assert kept_counts >= {0, 1, 2, 4}


def test_the_gates_widen_only_while_the_strength_rests_and_the_zoom_is_named():
    seen = []

    def look(scene):
        if scene.current_beat in ("enter", "more"):
            board = scene.board
            seen.append((board.strength(), board.x(board.strength()), board.zoom.visible))

    watch("weak_feature", look, steps=3)
    wider = [(old, new) for old, new in pairwise(seen) if new[1] > old[1]]
    assert wider
    assert all(new[0] == old[0] and new[2] for old, new in wider)


def test_only_the_features_that_have_been_named_are_in():
    kept = []

    def look(scene):
        if scene.current_beat == "enter":
            kept.append(np.count_nonzero(scene.board.coefficients()))

    watch("weak_feature", look)
    assert kept[:2] == [1, 1]
    assert max(kept) == 2


def test_the_two_ways_to_fall_short_are_told_apart():
    pulls = narration("weak_feature")[0].pulls
    assert (pulls.weak.label, pulls.redundant.label) == ("sex", "blood sugar")
    assert abs(pulls.weak.start) < pulls.strength < abs(pulls.redundant.start)
    assert abs(pulls.redundant.now) < pulls.strength
    assert np.corrcoef(pulls.largest.predictions)[0, 1] > 0.99


def test_the_rescaled_feature_is_dropped_and_comes_back():
    solutions = {}

    def look(scene):
        beat, trade = scene.current_beat, getattr(scene, "trade", None)
        if beat in ("trade", "moral") and trade.solution.visible and trade.contour.visible:
            picture = trade.contour, trade.diamond, trade.solution, scene.plane
            assert_touches(*picture, L1(), scene.facts.radius)
            solutions[beat] = trade.best().point
            if beat == "trade":
                given_up, gained = (np.ptp(drawn_points(it), axis=0).max() for it in trade.legs)
                assert given_up == pytest.approx(gained, abs=1)

    watch("weak_feature", look, steps=2)
    assert solutions["trade"].tolist() == [0, 2]
    assert solutions["moral"] == pytest.approx([1, 1])


def test_the_optional_tacos_touch_each_region():
    checked = set()

    def look(scene):
        for taco in getattr(scene, "tacos", ()):
            diamond, radius = scene.trade.diamond, scene.facts.radius
            for norm, region, dot in ((L1(), diamond, taco.l1), (L2(), scene.circle, taco.l2)):
                if dot.visible and dot.opacity() == 1 and taco.contour.visible:
                    assert_touches(taco.contour, region, dot, scene.plane, norm, radius)
                    checked.add((taco, type(norm)))

    scene = watch("weak_feature", look, OPTIONAL)
    assert len(checked) == 8
    assert scene.facts.weak_zero_share == pytest.approx(0.979, abs=0.008)


def test_equal_effects_enter_together_and_leave_no_zero_to_explain(tmp_path):
    overrides = own_table(tmp_path, SIGNS, SIGNS.sum(axis=1))
    _, said = narration("weak_feature", overrides)
    assert "four features tie" in said["enter"]
    assert "no coefficient is zero" in said["more"]
    assert "little changes" in said["unscaled"]
    assert not rehearsal("weak_feature", overrides).faults


def test_unrelated_features_are_not_said_to_change_each_others_pulls(tmp_path):
    _, said = narration("weak_feature", own_table(tmp_path, SIGNS, SIGNS @ [4, 3, 2, 1]))
    assert "so do all the other pulls" not in said["enter"]
    assert "has survived" in said["largest"]


@pytest.mark.parametrize("seed", range(6))
def test_the_words_follow_the_pulls(seed):
    facts, said = narration("weak_feature", random_overrides("weak_feature", seed))
    pulls = facts.pulls
    fitted = pulls.coefficients.at(pulls.strength)
    assert np.count_nonzero(fitted) == pulls.kept == facts.count - pulls.zeros
    assert ("has survived" in said["largest"]) == bool(fitted[pulls.largest.row])
    assert max(pulls.largest.row, pulls.raw.row) < len(pulls.labels)
    assert pulls.labels[pulls.raw.row] in said["unscaled"]


def test_with_a_summed_loss_a_pull_is_twice_the_sum_of_feature_times_residual():
    features, target = load_diabetes(return_X_y=True)
    facts, said = narration("weak_feature", {"notation": "islr"})
    pulls, ours = facts.pulls, narration("weak_feature")[0].pulls
    sums = 2 * (target - target.mean()) @ (features / features.std(axis=0))
    assert sorted(pulls.course.at(pulls.strongest)) == pytest.approx(sorted(sums))
    assert "summed and doubled" in said["pulls"]
    assert "which here is 39,921." in said["gates"]
    assert pulls.coefficients.at(pulls.strength) == pytest.approx(ours.coefficients.at(20))
    shown = pulls.largest.pull, pulls.redundant.start, pulls.later[0].strength
    assert np.divide(shown, 442) == pytest.approx(
        [ours.largest.pull, ours.redundant.start, ours.later[0].strength]
    )
