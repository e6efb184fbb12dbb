from dataclasses import astuple

import numpy as np
import pytest

from regmath import Quadratic
from regmath.loss_runs import LossRuns

LOSS = Quadratic.from_coefficients(1, 2, 1, [1.2, 3.4])


def test_both_runs_end_on_the_solutions_for_the_budget():
    runs = LossRuns.of(LOSS, 2, 200)
    assert runs.l1.end == pytest.approx([0, 2])
    assert runs.l2.end == pytest.approx([0.709970, 1.869744], abs=1e-6)
    assert runs.snap_step


@pytest.mark.parametrize("radius", [0.001, 0.3, 2, 50])
def test_plain_descent_under_l2_goes_down_the_total_slope_however_strong_the_penalty(radius):
    fit = LossRuns.of(LOSS, radius, 200).plain_l2
    start, second = fit.run.points[:2]
    rates = (start - second) / (LOSS.gradient(start) + 2 * fit.strength * start)
    assert rates[0] == pytest.approx(rates[1])
    assert (np.diff(fit.run.objective) < 1e-12).all()
    assert fit.end == pytest.approx(fit.solution)


def test_a_round_can_be_worked_by_hand():
    runs = LossRuns.of(LOSS, 2, 30)
    assert runs.rate == 0.1
    assert astuple(runs.round(0)) == pytest.approx((3, 2 * 1.8 - 2.4, 2.88, 0.68, 2.2))
    held = runs.round(runs.snap_step)
    assert held.before == held.after == 0 < held.moved < held.threshold


def test_a_budget_that_binds_only_one_norm_gives_both_the_same_strength():
    runs = LossRuns.of(LOSS.moved_to([1.2, 1.2]), 2, 30)
    assert (runs.budget, runs.l1.strength, runs.l2.strength) == (None, 1, 1)
