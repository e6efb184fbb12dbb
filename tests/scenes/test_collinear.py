import re

import numpy as np
import pytest

from regmath import L1, L2, ElasticNet, penalized
from regmath.regression.collinearity import matched_radius
from scenes.collinear.facts import squared_miss
from tests.staging import drawn_points, gap, narration, prepared, watch
from tests.variations import random_overrides


def drawn_miss(lane, truth):
    offsets = lane.cloud.dots.shapes()[0].centers - lane.plane.to_screen(truth)
    return np.mean(np.sum(offsets**2, axis=1)) / lane.plane.scale() ** 2


@pytest.fixture(scope="module")
def seen():
    """What the default chapter draws, at the end of each motion."""
    found = {"kept": set(), "clouds": {}, "bars": {}, "areas": [], "misses": []}

    def look(scene):
        facts, plane, beat = scene.facts, scene.valley.plane, scene.current_beat
        budget = {"lasso": "diamond", "ridge": "circle", "elastic_net": "net"}.get(beat)
        if budget and (it := getattr(scene, budget)).contact.visible:
            norm = {"lasso": L1(), "ridge": L2()}.get(beat) or it.norm()
            radius = matched_radius(norm, facts.total)
            assert max(gap(it.contour, it.contact.at()), gap(it.region, it.contact.at())) < 0.5
            contour = (drawn_points(it.contour) - plane.to_screen((0, 0))) / plane.scale()
            assert norm.size(contour).min() == pytest.approx(radius, rel=1e-3)
            if norm != ElasticNet(1):
                found["kept"].add((beat, *(it.contact.at() != plane.to_screen((0, 0)))))
        if beat == "split" and scene.price.raised() == 1:
            sides = [np.ptp(drawn_points(it), axis=0) for it in scene.price.squares]
            found["areas"].append(sum(np.prod(it) for it in sides) / sum(sides)[0] ** 2)
        if beat == "truths":
            found["clouds"][tuple(scene.truth())] = [
                drawn_miss(it, scene.truth()) for it in scene.lanes
            ]
            bars = [next(iter(it)) for it in scene.scores.misses]
            found["bars"][tuple(scene.truth())] = [
                np.ptp(it.shapes()[0].path[..., 0]) for it in bars
            ]
        if beat == "result" and scene.lanes[0].bias.visible:
            found["misses"] = [
                (np.ptp(it.bias.shapes()[0].path[0], axis=0), fits.mean - facts.truth)
                for it, fits in zip(scene.lanes, (facts.lasso, facts.ridge), strict=True)
            ]

    return watch("collinear", look), found


def test_every_contour_touches_and_only_corners_drop_a_feature(seen):
    assert seen[1]["kept"] == {
        ("lasso", True, True),
        ("lasso", True, False),
        ("lasso", False, True),
        ("ridge", True, True),
        ("elastic_net", True, False),
        ("elastic_net", True, True),
    }


def test_the_squares_of_an_even_split_cover_half_of_the_corners_square(seen):
    areas = seen[1]["areas"]
    assert (min(areas), areas[-1]) == pytest.approx((0.5, 1))


def test_each_method_is_drawn_nearer_to_one_of_the_truths(seen):
    scene, found = seen
    for contest, winner in ((scene.facts.alike, "ridge"), (scene.facts.lone, "lasso")):
        errors = found["clouds"][tuple(contest.truth)]
        assert errors == pytest.approx(
            [squared_miss(it, contest.truth) for it in (contest.lasso, contest.ridge)]
        )
        bars = found["bars"][tuple(contest.truth)]
        assert bars[0] / bars[1] == pytest.approx(errors[0] / errors[1])
        assert ("lasso", "ridge")[np.argmin(errors)] == contest.winner == winner


def test_the_bias_arrows_point_from_the_truth_to_each_clouds_mean(seen):
    lasso, ridge = seen[1]["misses"]
    for drawn, bias in (lasso, ridge):
        assert drawn / np.linalg.norm(drawn) == pytest.approx(abs(bias) / np.linalg.norm(bias))


def test_the_lifted_valley_has_lambda_more_curvature_and_its_bottom_on_the_circle(seen):
    facts, total = seen[0].facts, seen[0].lifted.total()
    assert total.principal_axes[0] == pytest.approx(np.array([0.01, 1.99]) + facts.strength)
    assert L2().size(total.center) == pytest.approx(np.sqrt(2))


@pytest.mark.parametrize("strength", [0, 0.5])
def test_the_worked_noise_is_the_spread_of_the_solutions_along_the_valley(seen, strength):
    facts = seen[0].facts
    bowls = facts.population.population_loss(0.99).moved_to(facts.least_squares.points)
    along = penalized(bowls, L2(), strength).point @ (1, -1) / np.sqrt(2)
    assert facts.floor.fit_noise(strength) == pytest.approx(along.std())
    assert facts.floor.pull_noise == pytest.approx(np.sqrt(0.01 / 30), rel=0.15)


def test_the_default_words_make_every_claim():
    facts, said = narration("collinear")
    assert facts.least_squares.variance > facts.lasso.variance > 10 * facts.ridge.variance
    assert "a little noise throws it anywhere from one corner" in said["lasso"]
    assert "one and one cost 2, while two and zero cost 4" in said["split"]
    assert "ridge lands nearer the truth" in said["truths"]
    assert "the lasso is usually nearer." in said["truths"]


def test_with_almost_no_noise_nothing_scatters_or_is_thrown():
    facts, said = narration("collinear", {"collinear.noise": 0.01})
    assert facts.lasso.zero_share == 0
    assert "never reaches a corner" in said["lasso"]
    assert "huge" not in said["least_squares"]


def test_effects_that_are_far_apart_are_not_called_alike():
    facts, _ = narration("collinear", {"collinear.truth": [10, 0.1]})
    assert facts.alike.truth == pytest.approx([5.05, 5.05])


def test_the_budgets_shrink_the_sum_equally_at_any_scale():
    facts, _ = narration("collinear", {"collinear.truth": [100, 100]})
    for method in (facts.lasso, facts.ridge, facts.elastic_net):
        assert method.points.sum(axis=1).mean() == pytest.approx(160, rel=0.01)


@pytest.mark.parametrize("seed", range(15))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("collinear", random_overrides("collinear", seed))
    drops = (facts.lasso.points == 0).any(axis=0)
    assert ("never reaches" in said["lasso"]) == (not drops.any())
    assert ("throws" in said["lasso"]) == drops.all()
    if "barely moves" in said["ridge"]:
        assert facts.ridge.points.std(axis=0).mean() < facts.total / 10
    for words, contest, method in (
        ("ridge lands nearer", facts.alike, "ridge"),
        ("the lasso is usually nearer", facts.lone, "lasso"),
    ):
        assert (words in said["truths"]) == (contest.winner == method)
        if contest.winner == method:
            assert getattr(contest, method).error == min(contest.lasso.error, contest.ridge.error)
    if "lower variance" in said["result"]:
        assert max(facts.variances, key=facts.variances.get) == "least_squares"


def test_with_a_summed_loss_curvature_and_strength_are_sums_over_the_rows():
    script = prepared("collinear", {"notation": "islr"})[1].script
    assert re.search(r"divided by 0\.3,.* rises to 14\.9", script.beats["formula"].shows)
    assert "slash" not in script.label("matrix_formula")
    assert "X^top X slash n" in prepared("collinear")[1].script.label("matrix_formula")


def test_the_point_that_is_asked_for_is_the_best_on_the_circle():
    it = narration("collinear")[0].lopsided
    circle = L2().outline(it.radius)
    losses = it.loss.moved_to((2.5, 0))(circle)
    assert it.point == pytest.approx(circle[losses.argmin()], abs=0.05)
