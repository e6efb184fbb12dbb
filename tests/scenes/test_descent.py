import numpy as np
import pytest

from reglecture.errors import InputError
from tests.staging import gap, narration, prepared, rehearsal, watch
from tests.variations import random_overrides


def test_the_default_has_the_reference_values():
    facts, said = narration("descent")
    assert "from 0.05, with a rate of 0.01, we subtract 0.001, and land on 0.049." in said["step"]
    assert "removes 2% of whatever is left" in said["fade"]
    assert "equal steps of 0.01, and gets there in five." in said["march"]
    assert "Start from 0.053 instead" in said["chatter"]
    assert "From 0.003, a step of 0.01 would overshoot" in said["threshold"]
    assert "the rate is 0.1, and λ is 6.8, to match our budget." in said["fit"]
    assert "is 2.88, and the threshold takes off the rate times λ, leaving 2.2." in said["fit"]
    assert "only enough to balance the loss, off the axis." in said["snap"]
    assert (facts.l1_ending, facts.l2_ending) == ("snaps", "off_axes")
    assert facts.l2_end == pytest.approx(0.05 * 0.98**150)
    assert facts.fits.l1.end == pytest.approx([0, 2], abs=5e-3)
    assert facts.fits.plain_l2.end == pytest.approx([0.709970, 1.869744], abs=5e-3)
    assert facts.zero_connections > 0.8 * facts.connections


@pytest.mark.parametrize("overrides", [{}, {"descent.start": -300, "descent.rate": 1.1}])
def test_balls_ride_the_curve_above_their_records_and_zeros_are_drawn_on_the_axis(overrides):
    checked = set()

    def look(scene):
        for name in ("first", "march", "chatter", "cure"):
            if (it := getattr(scene, name, None)) and it.walk.ball.visible:
                assert gap(scene.valley.outline, it.walk.ball.at()) < 0.5
                assert it.walk.trace.head.at()[0] == pytest.approx(it.walk.ball.at()[0])
                checked.add(name)

    scene = watch("descent", look, overrides, steps=2)
    assert len(checked) == 4
    assert scene.cure.walk.ball.at() == pytest.approx(scene.valley.to_screen((0, 0)))
    axis = scene.floor.to_screen((0, 0))[0]
    assert scene.lasso.head.at()[0] == axis
    assert scene.ridge.head.at()[0] > axis + 100
    fading, opposing = (
        np.ptp(np.concatenate([it.path[..., 0].ravel() for it in next(iter(pull)).shapes()]))
        for pull in (scene.ridge.fading_pull, scene.ridge.loss_pull)
    )
    assert fading == pytest.approx(opposing, rel=0.02)
    lit = [shape for shape in scene.wiring.lines.shapes() if len(shape.path) == 1]
    assert len(lit) == scene.facts.connections - scene.facts.zero_connections


def test_zero_and_the_budget_are_in_view_while_the_budget_is_matched():
    origins = []

    def look(scene):
        if (it := getattr(scene, "worked", None)) and it.match.visible and not origins:
            origins.append(scene.floor.to_screen((0, 0)))
            assert (
                gap(it.diamond.parts[1], scene.floor.to_screen(scene.facts.fits.l1.solution)) < 0.5
            )

    watch("descent", look)
    assert (origins[0] > 0).all()
    assert (origins[0] < (1920, 1080)).all()


def test_the_step_off_the_axis_is_drawn_shorter_than_the_threshold_and_its_figure_is_live():
    figures, shares = set(), []

    def look(scene):
        if (it := getattr(scene, "held", None)) and it.comparison.visible:
            figures.add(it.comparison.content())
            step, bracket = (next(iter(part)).shapes()[-1].path for part in (it.step, it.limit))
            axis = scene.floor.to_screen((0, 0))[0]
            shares.append((step[..., 0].max() - axis) / (bracket[..., 0].max() - axis))

    held = watch("descent", look, steps=3).facts.held_round
    assert shares[0] == pytest.approx(held.moved / held.threshold)
    assert len(figures) > 1


@pytest.mark.parametrize("seed", range(12))
def test_the_claims_follow_the_runs(seed):
    facts, said = narration("descent", random_overrides("descent", seed))
    runs, fits, first = facts.runs, facts.fits, facts.first_round
    l2, chatter, cured = runs.l2.values, runs.chatter.values, runs.threshold
    assert ("% of whatever" in said["fade"]) == (0 < l2[1] / l2[0] < 1)
    assert ("too large" in said["fade"]) == (abs(l2[-1]) > abs(l2[0]))
    assert ("gets there" in said["march"]) == (runs.l1.at(facts.arrival) == 0)
    assert ("luck" in said["chatter"]) == ("gets there" in said["march"])
    assert (chatter[-6:] * chatter[-7:-1] < 0).all()
    assert cured.at(cured.arrival - 1) == pytest.approx(facts.crossing.before)
    assert not cured.at(np.arange(cured.arrival, cured.last_step + 1)).any()
    assert abs(first.after) == pytest.approx(max(abs(first.moved) - first.threshold, 0))
    assert ("match our budget" in said["fit"]) == (fits.budget is not None)
    assert ("leaving" in said["fit"]) == (first.after != 0)
    if "snaps onto" in said["snap"]:
        assert not fits.l1.run.points[fits.snap_step :, fits.held].any()
        assert fits.l1.solution[fits.held] == 0
    assert ("off both axes" in said["snap"]) == (fits.l1.end.all() and fits.l1.solution.all())


def test_a_run_that_is_only_passing_along_an_axis_is_not_called_off_it():
    bowl = {"example.a": 2, "example.b": 0.1, "example.c": 0.805, "example.center": [-1, 5]}
    facts, said = narration("descent", bowl)
    assert ("off both axes" in said["snap"]) == facts.fits.l1.end.all()


def test_it_admits_that_a_thin_bowl_has_not_settled():
    _, said = narration("descent", {"example.a": 1000, "example.b": 0.01, "example.c": 0})
    assert "more rounds" in said["snap"]


def test_the_asked_round_crosses_zero_and_is_then_drawn_back():
    question = prepared("descent")[1].script.questions[1]
    assert question.answer == pytest.approx(0.5 - 0.9 + 0.3)


def test_weights_are_not_said_to_be_called_weights():
    assert "often called" not in narration("descent", {"notation": "deep_learning"})[1]["fade"]


def test_the_threshold_is_motivated_without_the_plain_steps():
    cut = {"script.descent.skip": ["step", "fade", "march", "chatter", "fit", "snap"]}
    assert rehearsal("descent", cut).faults == []
    assert "usually overshoot zero" in narration("descent", cut)[1]["threshold"]


def test_a_chosen_rate_is_said_in_full_and_one_that_diverges_is_refused():
    facts, said = narration("descent", {"descent.fit_rate": 0.4125, "descent.fit_steps": 300})
    assert "the rate is 0.4125," in said["fit"]
    assert facts.fits.l1.end == pytest.approx([0, 2], abs=1e-6)
    with pytest.raises(InputError, match=r"descent\.fit_rate.*less than 0\.453"):
        narration("descent", {"descent.fit_rate": 0.46})
