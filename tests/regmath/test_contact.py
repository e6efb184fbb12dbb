import numpy as np
import pytest

from regmath import L1, L2, Quadratic, constrained
from regmath.contact import better_region, center_facing


@pytest.mark.parametrize(("a", "b", "c"), [(1, 2, 1), (10, 1, 0), (9, 1, -5.9), (0.01, 1000, 2)])
@pytest.mark.parametrize(("point", "normal"), [((0, -2), (0, -1)), ((-1, 1), (-1, 1))])
def test_the_solver_lands_where_the_center_was_aimed(a, b, c, point, normal):
    loss = Quadratic.from_coefficients(a, b, c, [0, 0])
    center = center_facing(loss, point, normal, 1.5)
    assert np.linalg.norm(center - point) == pytest.approx(1.5)
    assert constrained(loss.moved_to(center), L1(), 2).point == pytest.approx(point)


def test_two_unit_circles_overlap_in_the_known_lens():
    x, y = better_region(Quadratic(np.eye(2), [1, 0]), 1, L2(), 1).T
    area = (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
    assert area == pytest.approx(2 * np.pi / 3 - np.sqrt(3) / 2, rel=1e-3)


def test_a_contour_that_misses_the_ball_leaves_nothing():
    assert len(better_region(Quadratic(np.eye(2), [5, 0]), 1, L2(), 1)) == 0
