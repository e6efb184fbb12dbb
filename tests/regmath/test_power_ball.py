import numpy as np
import pytest

from regmath import L1, L2, Quadratic, constrained
from regmath.power_ball import PowerBall

RNG = np.random.default_rng(0)
ANGLES = RNG.uniform(0, 2 * np.pi, 60)
CENTERS = RNG.uniform(1.05, 3, (60, 1)) * np.c_[np.cos(ANGLES), np.sin(ANGLES)]


@pytest.mark.parametrize("p", [0.3, 1, 2.5])
def test_the_outline_is_where_the_powers_add_up_to_one(p):
    assert (np.abs(PowerBall(p).outline()) ** p).sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(("p", "norm"), [(1, L1()), (2, L2())])
def test_convex_balls_agree_with_the_exact_solvers_zeros_included(p, norm):
    exact = constrained(Quadratic(np.eye(2), CENTERS), norm, 1).point
    found = PowerBall(p).nearest(CENTERS)
    assert found == pytest.approx(exact, abs=1e-6)
    assert np.array_equal(found == 0, exact == 0)


@pytest.mark.parametrize("p", [0.5, 0.8])
def test_no_allowed_point_is_nearer(p):
    x = np.linspace(0, 1, 5_001)
    rivals = np.c_[x, (1 - x**p) ** (1 / p)]
    least = np.linalg.norm(np.abs(CENTERS)[:, None] - rivals, axis=-1).min(axis=1)
    found = PowerBall(p).nearest(CENTERS)
    assert (np.abs(found) ** p).sum(axis=1) == pytest.approx(1)
    assert (np.linalg.norm(found - CENTERS, axis=1) <= least + 1e-9).all()


def test_going_downhill_depends_on_the_start_only_without_convexity():
    assert [PowerBall(0.5).downhill([1.25, 1.5], start) for start in (0.3, 0.7)] == [0, 1]
    assert len({PowerBall(1).downhill([1.25, 1.5], start) for start in (0, 0.3, 1)}) == 1


def test_a_power_must_be_positive():
    with pytest.raises(ValueError, match="positive"):
        PowerBall(0)
