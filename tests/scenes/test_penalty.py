import numpy as np
import pytest

from regmath import L1, L2
from tests.staging import assert_touches, drawn_points, gap, narration, vector, watch
from tests.variations import random_overrides


@pytest.fixture(scope="module", params=[{}, {"example.center": [-0.5, -0.3], "example.a": 5}])
def seen(request):
    found = {"touched": set(), "crossed": set(), "gradients": [], "strengths": []}

    def look(scene):
        picture, beat = scene.picture, scene.current_beat
        norm, contact = picture.norm(), picture.contact
        if picture.contour.visible and picture.contour.drawn() == 1:
            region, plane = picture.region, picture.plane
            assert_touches(picture.contour, region, contact, plane, norm, picture.radius())
            found["touched"].add(type(norm))
        if beat in ("price", "convex") and scene.forms.cross.visible and scene.forms.matched() == 1:
            assert np.linalg.norm(drawn_points(scene.forms.cross).mean(axis=0) - contact.at()) < 1
            found["crossed"].add(type(norm))
        if beat == "land":
            arrows = scene.gradients.of_loss, scene.gradients.of_penalty
            if all(it.visible for it in arrows):
                found["gradients"].append([vector(it) for it in arrows])
        if beat == "linked":
            found["strengths"].append(-scene.rate.dot.at()[1])

    return watch("penalty", look, request.param), found


def test_both_forms_give_the_point_where_the_contour_touches(seen):
    assert seen[1]["touched"] == seen[1]["crossed"] == {L1, L2}


def test_the_pulls_are_opposed_only_at_the_solution_and_end_by_cancelling(seen):
    loss, penalty = np.swapaxes(seen[1]["gradients"], 0, 1)
    cosines = np.vecdot(loss, penalty) / np.hypot(*loss.T) / np.hypot(*penalty.T)
    assert cosines[0] == pytest.approx(-1)
    assert cosines.max() > -0.99
    assert loss[-1] == pytest.approx(-penalty[-1])
    assert loss[-1] @ (seen[0].facts.l2.point * (1, -1)) > 0


def test_the_matching_strength_rises_with_a_tighter_budget_and_moves_with_the_data(seen):
    first, tightened, other_data, *_ = seen[1]["strengths"]
    assert tightened > max(first, other_data) + 20


def test_in_the_slice_the_slopes_cancel_at_the_lowest_point(seen):
    cut = seen[0].slice
    lines = (next(iter(it)).shapes()[0].path for it in (*cut.tangents, cut.flat))
    loss, penalty, total = (it[-1, 3, 1] - it[0, 0, 1] for it in lines)
    assert loss == pytest.approx(-penalty)
    assert total == pytest.approx(0, abs=1e-6)


def test_the_line_through_the_solution_becomes_the_slices_axis(seen):
    cut = seen[0].slice
    _, solution = cut.line
    assert solution.at() == pytest.approx(cut.chart.to_screen((1, 0)))


def test_the_penalty_ends_as_a_flat_floor_with_upright_walls_on_the_fence():
    def look(scene):
        if scene.current_beat == "answer" and scene.wall.upright() == 1:
            floor, *_, uprights, _ = scene.wall.funnel.shapes()
            assert floor.path == pytest.approx(scene.wall.fence.shapes()[0].path)
            walls.append(uprights.path)

    walls = []
    watch("penalty", look)
    feet, tops = walls[-1][:, 0], walls[-1][:, 3]
    assert tops[:, 0] == pytest.approx(feet[:, 0])
    assert (tops[:, 1] < 0).all()


def test_the_drawn_share_on_the_axes_is_the_one_that_is_said(seen):
    scene = seen[0]
    for key, cloud in zip(("l1", "l2"), scene.clouds, strict=True):
        dots = np.concatenate([it.centers for it in cloud.flow.dots.shapes()])
        on_an_axis = (dots == cloud.plane.to_screen((0, 0))).any(axis=1)
        assert on_an_axis.mean() == scene.facts.zero_shares[key]


def test_the_default_has_the_reference_strengths():
    facts, said = narration("penalty")
    assert (facts.l1.strength, facts.l2.strength) == pytest.approx((6.8, 1.767903))
    assert "our example" not in said["spaces"]


@pytest.mark.parametrize(
    ("center", "word"), [([0.5, 0.3], "tightened"), ([120, 340], "loosened"), ([0, 0], "moved")]
)
def test_an_example_whose_budget_would_not_show_is_changed_aloud(center, word):
    facts, said = narration("penalty", {"example.center": center})
    assert f"We've {word}" in said["spaces"]
    assert facts.l2.strength > 0


@pytest.mark.parametrize("seed", range(15))
def test_the_claims_follow_the_facts(seed):
    facts, _ = narration("penalty", random_overrides("penalty", seed))
    centers, strength = facts.cloud.centers, facts.cloud.strength
    assert facts.zero_shares["l1"] == (np.abs(centers) <= strength / 2).any(axis=1).mean()
    assert facts.zero_shares["l2"] == 0
    assert facts.l2_tight.strength > max(facts.l2.strength, facts.l2_other.strength)
    assert facts.tight < facts.radius < facts.roomy < L1().size(facts.center)


def test_a_squared_budget_is_charted_against_its_strength():
    def look(scene):
        if scene.current_beat == "linked":
            radius, rate = scene.picture.radius(), scene.rate
            place = rate.chart.to_screen((radius**2, scene.picture.best().strength))
            assert rate.dot.at() == pytest.approx(place)
            gaps.append(gap(rate.curve, place))

    gaps = []
    watch("penalty", look, {"notation": "islr"})
    assert max(gaps) < 1
