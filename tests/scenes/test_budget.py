import numpy as np
import pytest

from reglecture.stage import FROM_ABOVE, Text
from reglecture.stage.marks import marks_of
from regmath import L1, L2, penalized
from tests.staging import assert_touches, drawn_points, gap, narration, watch
from tests.variations import random_overrides


def height(slab):
    return np.ptp(slab.shapes()[0].path[..., 1])


def test_the_bowl_stays_in_sight_and_lands_on_its_flat_contours():
    landed = []

    def look(scene):
        if scene.current_beat == "rise" and scene.bowl.rim.visible:
            rim, contours = drawn_points(scene.bowl.rim, spacing=20), marks_of(scene.walk.bands)[1]
            assert scene.space.box().holds(rim).all()
            if scene.space.viewpoint() == FROM_ABOVE and contours.visible:
                landed.append(max(gap(contours, pixel) for pixel in rim[::20]))

    watch("budget", look, steps=2)
    assert max(landed) < 0.5


def test_the_errors_become_squares_and_then_fill_the_stem():
    ends, sides = [], []

    def look(scene):
        if scene.current_beat == "bowl" and scene.rows.errors.visible:
            outlines = np.array([it.path[:, 0] for it in scene.rows.errors.shapes()])
            sides.append(np.ptp(outlines, axis=1))
            ends.append(np.array([outlines[0, 0], outlines[-1, 1]]) - scene.bowl.stem_on_screen())

    watch("budget", look)
    assert any(np.allclose(*it.T) for it in sides)
    assert np.abs(ends[0]).max() > 100
    assert np.abs(ends[-1]).max() < 0.01


def test_the_walker_keeps_to_one_contour():
    losses = []

    def look(scene):
        if scene.current_beat == "contour":
            assert gap(scene.walk.contour, scene.walk.walker.at()) < 0.5
            losses.append(scene.facts.data.error(scene.model()))

    watch("budget", look, {"script.budget.include": ["contour"]}, steps=3)
    assert np.ptp(losses) < 1e-9


def test_each_shape_is_traced_at_one_size_and_then_touched_by_a_contour():
    traced, touched = set(), set()

    def look(scene):
        it = scene.picture
        if scene.current_beat in ("l1", "l2"):
            tracer, norm = (
                (scene.diamond, L1()) if scene.current_beat == "l1" else (scene.circle, L2())
            )
            if tracer.trail.visible and len(tracer.trail.shapes()[0].path):
                sizes = norm.size(drawn_points(tracer.trail, 10) - it.plane.to_screen((0, 0)))
                assert sizes == pytest.approx(2 * it.plane.scale(), abs=0.5)
                traced.add(scene.current_beat)
        elif scene.current_beat == "why" and scene.rivalry.contour.visible:
            contour, dot = scene.rivalry.contour, scene.rivalry.dot
            assert_touches(contour, it.region, dot, it.plane, it.norm(), it.radius())
            touched.add(it.key())

    watch("budget", look)
    assert traced == touched == {"l1", "l2"}


def test_the_solution_rides_the_growing_budget_to_the_best_fit():
    misses = []

    def look(scene):
        it, dot = scene.picture, scene.current_beat == "nested" and scene.rivalry.dot
        if dot and dot.visible:
            misses.append(np.hypot(*(dot.at() - it.plane.to_screen(it.center()))))
            assert misses[-1] < 0.01 or gap(it.region, dot.at()) < 0.5

    watch("budget", look, steps=3)
    assert max(misses) > 100
    assert misses[-1] < 0.01


def test_the_rival_would_win_with_a_lower_loss():
    leads = []

    def look(scene):
        if scene.current_beat == "why":
            ours, theirs = scene.stacks.ours, scene.stacks.theirs
            assert height(theirs.penalty) <= height(ours.penalty) + 1e-9
            leads.append(
                sum(map(height, (ours.loss, ours.penalty)))
                - sum(map(height, (theirs.loss, theirs.penalty)))
            )

    watch("budget", look)
    assert min(leads) > 20


def test_it_ends_on_the_picture_that_tangency_opens_with():
    def outlines(picture):
        marks = [it for it in marks_of(picture.question) if not isinstance(it, Text)]
        assert all(it.visible for it in marks)
        return np.concatenate([shape.path for it in marks for shape in it.shapes()])

    class OpeningSeen(Exception):
        pass

    def stop(scene):
        raise OpeningSeen(outlines(scene.picture))

    # The first of so many steps is as good as the start.
    with pytest.raises(OpeningSeen) as opening:
        watch("tangency", stop, steps=10_000)
    ending = outlines(watch("budget", lambda scene: None).picture)
    assert ending == pytest.approx(opening.value.args[0], abs=0.01)


def test_other_names_are_no_exam():
    _, said = narration("budget", {"example.names": ["rain", "sun"], "example.target": "crop"})
    assert "we predict crop from rain and sun" in said["model"]
    assert not any(word in " ".join(said.values()) for word in ("exam ", "hours", "class"))


def test_a_best_fit_of_zero_borrows_another():
    facts, said = narration("budget", {"example.center": [0, 0]})
    assert "borrow another" in said["budget"]
    assert facts.argument.solution.strength > 0


@pytest.mark.parametrize("seed", range(15))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("budget", random_overrides("budget", seed))
    correlation = np.corrcoef(facts.data.features.T)[0, 1]
    assert ("uncorrelated" in said["contour"]) == (abs(correlation) < 1e-9)
    assert ("negatively" in said["contour"]) == (correlation < -1e-9)
    argument = facts.argument
    solution = penalized(argument.loss, L1(), argument.solution.strength)
    assert solution.point == pytest.approx(argument.solution.point, abs=1e-9 * argument.size)
    assert (L1().size(argument.rivals) < argument.size).all()
    assert (argument.loss(argument.rivals) > argument.solution.loss).all()
    assert np.array_equal(facts.puzzle_sizes <= facts.radius, [False, True])


def test_a_squared_budget_is_the_square_of_the_drawn_radius():
    readings = []

    def look(scene):
        if scene.current_beat == "nested" and scene.rivalry.t.visible:
            shown = float(scene.rivalry.budget.content().plain.strip("`").split()[-1])
            readings.append((shown, scene.picture.radius() ** 2))
            assert "sqrt(s)" in scene.rivalry.t.content().plain

    scene = watch("budget", look, {"notation": "islr"})
    shown, squared = np.transpose(readings)
    assert shown == pytest.approx(squared, rel=0.01)
    assert "1/" not in scene.label("loss").plain
    assert "the sum of the squared errors" in scene.script.beats["floor"].text
