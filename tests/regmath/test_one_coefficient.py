import numpy as np
import pytest

from regmath.one_coefficient import Objective, standardized_sample


@pytest.mark.parametrize("kink", [0, 0.4, 1])
def test_the_solution_is_the_lowest_point_and_its_pulls_cancel(kink):
    grid = np.linspace(-6, 6, 12_001)
    for best_fit, strength in np.random.default_rng(0).uniform([-5, 0], [5, 10], (40, 2)):
        objective = Objective(best_fit, strength, kink)
        assert objective.solution == pytest.approx(grid[objective.total(grid).argmin()], abs=1e-3)
        assert sum(objective.pulls(objective.solution)) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("value", [-0.7, 0, 2])
def test_slopes_are_those_of_a_tiny_step(value, side):
    objective, step = Objective(1, 3, 0.6), side * 1e-7
    parts = objective.loss, objective.penalty
    rises = [(part(value + step) - part(value)) / step for part in parts]
    assert objective.slopes(value, side) == pytest.approx(rises, abs=1e-5)


def test_a_kink_resists_up_to_its_strength_and_a_square_not_at_all():
    assert Objective(1, 3).pulls(0) == (2, -2)
    assert Objective(-5, 3).pulls(0) == (-10, 3)
    assert Objective(1, 3, kink=0).pulls(0) == (2, 0)


def test_the_sample_is_standardized_and_has_the_parabola_as_its_loss():
    x, y = standardized_sample(-2.5, noise=0.7)
    assert (x.mean(), x.var(), y.mean()) == pytest.approx((0, 1, 0))
    for slope in (-2.5, 0, 4):
        assert np.mean((y - slope * x) ** 2) == pytest.approx((slope + 2.5) ** 2 + 0.49)
