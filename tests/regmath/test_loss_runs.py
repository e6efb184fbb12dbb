from dataclasses import astuple

import pytest

from regmath import Quadratic
from regmath.loss_runs import LossRuns

LOSS = Quadratic.from_coefficients(1, 2, 1, [1.2, 3.4])


def test_both_runs_end_on_the_solutions_for_the_budget():
    runs = LossRuns.of(LOSS, 2, 200)
    assert runs.l1.end == pytest.approx([0, 2])
    assert runs.l2.end == pytest.approx([0.709970, 1.869744], abs=1e-6)
    assert runs.snap_step


def test_a_round_can_be_worked_by_hand():
    runs = LossRuns.of(LOSS, 2, 30)
    assert runs.rate == 0.1
    assert astuple(runs.round(0)) == pytest.approx((3, 2 * 1.8 - 2.4, 2.88, 0.68, 2.2))
    held = runs.round(runs.snap_step)
    assert held.before == held.after == 0 < held.moved < held.threshold


def test_a_budget_that_binds_only_one_norm_gives_both_the_same_strength():
    runs = LossRuns.of(LOSS.moved_to([1.2, 1.2]), 2, 30)
    assert (runs.budget, runs.l1.strength, runs.l2.strength) == (None, 1, 1)
