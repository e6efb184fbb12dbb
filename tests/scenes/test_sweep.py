import numpy as np
import pytest

from reglecture.stage import Ink
from regmath import L1
from tests.staging import assert_touches, gap, narration, rehearsal, watch
from tests.variations import random_overrides

WITH_STRIPS = {"script.sweep.include": ["strips"]}
WITH_SHEAR = {"script.sweep.include": ["strips", "shear"]}


def covers(mark, pixel):
    """Whether one of the mark's convex shapes holds the pixel."""
    for shape in mark.shapes():
        (x, y), (u, v) = (shape.path[:, 3] - shape.path[:, 0]).T, (pixel - shape.path[:, 0]).T
        sides = x * v - y * u
        if (sides < 0).all() or (sides > 0).all():
            return True
    return False


@pytest.mark.parametrize("overrides", [WITH_STRIPS, random_overrides("sweep", 1) | WITH_SHEAR])
def test_the_contour_always_touches_and_the_wedges_predict_a_zero(overrides):
    contacts = set()

    def look(scene):
        it, plane, best = scene.follower, scene.plane, scene.follower.best()
        if not it.contact.visible or best.contact == "inside":
            return
        sharpness = scene.ball.sharpness()
        assert gap(scene.ball, it.contact.at()) < 0.5
        if it.contour.visible and sharpness == 1:
            assert_touches(it.contour, scene.ball, it.contact, plane, L1(), scene.facts.radius)
        if scene.current_beat in ("strips", "shear", "smooth"):
            center = plane.to_screen(scene.orbit.center())
            assert covers(it.wedges.sectors, center) == (not best.point.all())
            if sharpness == 1:
                assert covers(it.wedges.strips, center) == (best.contact == "edge")
            contacts.add(best.contact)

    watch("sweep", look, overrides, steps=3)
    assert contacts == {"corner", "edge", "curve"}


def test_the_wedges_close_to_lines_and_the_tallies_count_the_dots_in_them():
    scene = watch("sweep", lambda scene: None)
    wedges, plane = scene.follower.wedges, scene.plane
    lasso, ridge = scene.halves

    def openings():
        ends = np.array([it.path[[0, 0, 1], [0, 3, 3]] @ (1, 1j) for it in wedges.sides.shapes()])
        first, apex, second = ends.T
        return np.abs(np.angle((first - apex) / (second - apex), deg=True))

    assert openings() == pytest.approx([0] * 4)
    assert ridge.tally.content().plain.startswith("0 of 200")
    scene.ball.sharpness.set(1.0)
    assert openings() == pytest.approx([90] * 4)
    within = sum(covers(wedges.sectors, it) for it in plane.to_screen(scene.facts.noisy_fits))
    assert 100 < within < 200
    assert lasso.tally.content().plain.startswith(f"{within} of 200")


def test_the_trail_reaches_the_best_fit_only_at_a_zero():
    seen = set()

    def look(scene):
        if scene.current_beat == "stick" and scene.orbit.traced():
            it, center = scene.follower, scene.plane.to_screen(scene.orbit.center())
            reaches = any(np.allclose(arc.path[-1, 3], center) for arc in it.trace.shapes())
            assert reaches == (it.contact.shapes()[-1].ink == Ink.ZERO)
            seen.add(reaches)

    watch("sweep", look, steps=11)
    assert seen == {True, False}


@pytest.mark.parametrize("overrides", [WITH_SHEAR, {"example.center": [120, 340]}])
def test_the_layout_is_clean_and_the_diamond_large(overrides):
    widths = []
    watch("sweep", lambda scene: widths.append(4 * scene.plane.scale()), overrides)
    assert min(widths) > 350
    assert rehearsal("sweep", overrides).faults == []


@pytest.mark.parametrize("seed", range(10))
def test_the_facts_match_the_closed_forms(seed):
    facts, _ = narration("sweep", random_overrides("sweep", seed))
    share = 1 - np.arcsin(facts.radius / facts.lap / np.sqrt(2)) * 4 / np.pi
    assert facts.zero_share == pytest.approx(share)
    x, y = np.abs(facts.noisy_fits).T
    assert np.array_equal(facts.gives_zero["l1"], abs(x - y) >= facts.radius)
    assert not facts.gives_zero["l2"].any()
    assert abs(facts.closest[1]) == y.min() > 0
