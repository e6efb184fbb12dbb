import numpy as np
import pytest

from regmath.one_coefficient import Objective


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
