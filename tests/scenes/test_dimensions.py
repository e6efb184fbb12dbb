import numpy as np
import pytest

from regmath import L1, simulate_dimensions
from regmath.regression.recovery import PlantedModel
from scenes.dimensions.many_coefficients import DARK
from tests.staging import dots, gap, narration, watch
from tests.variations import random_overrides

FEW = {"dimensions.trials": 50}
TREND = {"script.dimensions.include": ["trend"]}


@pytest.mark.parametrize("overrides", [FEW, random_overrides("dimensions", 1) | TREND])
def test_contacts_are_on_both_solids_and_the_lassos_zeros_go_dark(overrides):
    checked = set()

    def look(scene):
        solids, facts = scene.solids, scene.facts

        def lies_on(bubble):
            solid = bubble.ellipsoid()
            unit = np.linalg.solve(solid.axes, solids.spot() - solid.center)
            return np.linalg.norm(unit) == pytest.approx(1)

        if scene.current_beat == "contact":
            assert lies_on(solids.bubble)
            assert np.abs(solids.spot()).sum() == pytest.approx(facts.radius)
            assert not facts.zeros or gap(solids.gem.edges, solids.marker.at()) < 0.5
            checked.add("l1")
        elif scene.current_beat == "sphere" and solids.marker.visible:
            assert lies_on(solids.bubble)
            assert lies_on(solids.sphere)
            checked.add("l2")

    scene = watch("dimensions", look, overrides)
    recovery = scene.facts.recovery
    kept = recovery.found + recovery.false
    assert checked == {"l1", "l2"}
    lasso, ridge = (it.dots for it in scene.test.halves)
    assert len(dots(lasso, DARK)) == recovery.features - kept
    assert len(dots(ridge, DARK)) == 0
    assert len(dots(ridge)) == len(dots(lasso)) == recovery.features


def test_the_default_meets_an_edge_and_recovers_the_truth():
    facts, said = narration("dimensions", FEW)
    assert facts.l1.point == pytest.approx([0, 1.1, 0.9])
    assert "an edge, so β₁ is exactly zero" in said["contact"]
    assert "all ten, a little shrunken, along with four false ones" in said["recover"]
    assert "is 0.9, against 18 for ridge" in said["result"]


def test_the_count_is_for_the_radius_given():
    facts, said = narration("dimensions", FEW | TREND | {"dimensions.radius": 3})
    run = simulate_dimensions(L1(), facts.sizes, 50, seed=28, radius=3)
    assert facts.zero_share["l1"] == pytest.approx(run.zero_coefficient_share)
    assert "budget at 3" in said["trend"]


def test_a_zero_of_ridge_is_explained():
    facts, said = narration("dimensions", FEW | {"dimensions.center": [3, 0, 0]})
    assert facts.l2.point == pytest.approx([2, 0, 0])
    assert "best fit already had one" in said["sphere"]


@pytest.mark.parametrize("seed", range(10))
def test_the_words_follow_the_case(seed):
    facts, said = narration("dimensions", random_overrides("dimensions", seed))
    recovery = facts.recovery
    real = recovery.truth != 0
    assert ("exactly zero" in said["contact"]) == (not facts.l1.point.all())
    assert ("both" in said["contact"]) == (np.count_nonzero(facts.l1.point) == 1)
    assert not facts.center[facts.ridge_zeros].any()
    assert np.abs(recovery.ridge[real]).sum() < 0.4 * np.abs(recovery.truth).sum()
    beyond_a_gate = np.abs(recovery.pulls_at_zero) > recovery.strength
    assert (beyond_a_gate == (recovery.lasso != 0)).all()
    assert ("finds all" in said["recover"]) == recovery.lasso[real].all()
    assert ("no false" in said["recover"]) != recovery.lasso[~real].any()
    assert "That works" not in said["result"] or recovery.lasso_error < recovery.ridge_error


def test_a_squared_budget_and_a_summed_loss_change_their_numbers():
    facts, said = narration("dimensions", FEW | TREND | {"notation": "islr"})
    assert "has a budget of 4" in said["trend"]
    few, many = (PlantedModel.draw(rows).noise_strength * rows for rows in (50, 200))
    assert facts.quiz.with_more_rows / facts.quiz.strength == pytest.approx(many / few)
