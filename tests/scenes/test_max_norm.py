import numpy as np
import pytest

from reglecture.stage import Ink, Mix
from regmath import MaxNorm, penalized
from tests.staging import assert_touches, narration, watch
from tests.variations import random_overrides


@pytest.mark.parametrize("overrides", [{}, random_overrides("max_norm", 1)])
def test_contours_touch_on_the_lap_and_throughout_the_morph(overrides):
    checked = set()

    def touches(scene, it, ball, norm):
        if it.contour.visible and ball.visible:
            assert_touches(it.contour, ball, it.contact, scene.plane, norm, scene.facts.radius)
            checked.add(norm)

    def look(scene):
        if scene.current_beat in ("sweep", "ties"):
            touches(scene, scene.follower, scene.square.parts[1], MaxNorm())
        if scene.current_beat == "family":
            touches(scene, scene.family, scene.family.ball, scene.family.norm())

    watch("max_norm", look, overrides, steps=4)
    assert len(checked) > 10


def test_neither_a_tie_nor_an_underflow_takes_the_ink_of_zeros():
    scene = watch("max_norm", lambda scene: None)
    family, square = scene.family, scene.follower

    def ink_at(place):
        family.place.set(place)
        return family.contact.shapes()[-1].ink

    assert ink_at(0.0) == Ink.ZERO
    for place in (1e-5, 1e-3, 0.02, 0.03, 0.1):
        assert (ink_at(place) == Ink.ZERO) == (family.norm().p == 1)
        assert family.best().point.all() == (family.norm().p > 1)
    assert ink_at(1.0) != Ink.ZERO
    assert ink_at(1 - 1 / 1.3) == Mix(Ink.L1, Ink.OTHER_NORM, 1)
    scene.orbit.angle.set(np.pi / 4)
    assert square.best().contact == "corner"
    marks = square.wedges.sectors, square.trace, square.contact
    assert not {Ink.ZERO, Ink.OTHER_NORM} & {it.ink for mark in marks for it in mark.shapes()}


def test_the_default_goes_from_a_zero_to_a_tie():
    facts, _ = narration("max_norm")
    assert facts.l1.point.tolist() == [0, 2]
    assert facts.square.point.tolist() == [2, 2]


def test_a_bowl_on_the_axis_keeps_its_zero_and_says_why():
    said = narration("max_norm", {"max_norm.center": [0, 3], "max_norm.c": 0})[1]
    assert "lines up with the axis" in said["family"]


@pytest.mark.parametrize("seed", range(15))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("max_norm", random_overrides("max_norm", seed))
    loses_a_zero = not facts.l1.point.all() and facts.blunted.point.all()
    assert ("already gone" in said["family"]) == loses_a_zero
    fit = facts.one_fit
    meeting, end = penalized(fit.loss, MaxNorm(), [fit.meets, fit.ends]).point
    assert meeting == pytest.approx([fit.loss.center.min()] * 2)
    assert 0 < end[0] == end[1] < meeting[0]
    sizes = np.abs(facts.cloud.solved(MaxNorm(), facts.cloud.strength).point)
    assert facts.cloud_shares["tie"] == ((np.ptp(sizes, axis=1) == 0) & sizes.all(axis=1)).mean()
    assert facts.cloud_shares["tie"] > 0.1
