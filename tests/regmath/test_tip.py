import numpy as np
import pytest

from regmath import L1, L2, Quadratic, constrained
from regmath.tip import Tip


def random_case(seed):
    rng = np.random.default_rng(seed)
    a, b = 10 ** rng.uniform(-2, 2, 2)
    radius = 10 ** rng.uniform(-2, 2)
    center = L2().boundary(radius * rng.uniform(1.1, 5), rng.random())
    loss = Quadratic.from_coefficients(a, b, rng.uniform(-1.9, 1.9) * np.sqrt(a * b), center)
    tip = Tip.nearest(constrained(loss, L1(), radius).point, radius)
    return loss, tip, rng.choice([-1.0, 1.0])


@pytest.mark.parametrize("norm", [L1(), L2()])
@pytest.mark.parametrize("towards", [(3, 1), (-3, 1), (1, 3), (1, -3)])
def test_a_point_beside_the_tip_is_on_the_boundary(norm, towards):
    tip = Tip.nearest(towards, 2)
    point = tip.beside(norm, -0.3)
    assert norm.size(point) == pytest.approx(2)
    assert point[tip.across] == -0.3
    assert point @ towards > 0


@pytest.mark.parametrize("seed", range(10))
def test_a_turned_bowl_keeps_its_shape_and_only_the_corner_holds_it(seed):
    loss, tip, side = random_case(seed)
    for degrees in (0, 3, 44.9, 45.1, 120):
        tilt = side * np.radians(degrees)
        turned = tip.turned(loss, tilt, strength=7)
        assert tip.tilt_of(turned) == pytest.approx(tilt, abs=1e-9)
        assert np.linalg.cond(turned.matrix) == pytest.approx(np.linalg.cond(loss.matrix))
        lasso, ridge = (constrained(turned, norm, tip.radius) for norm in (L1(), L2()))
        assert (lasso.point == tip.point).all() == (degrees < 45)
        assert np.allclose(ridge.point, tip.point, rtol=0, atol=1e-9) == (degrees == 0)
        if degrees < 45:
            assert lasso.strength == pytest.approx(7)


@pytest.mark.parametrize("seed", range(10))
def test_the_corner_holds_exactly_within_its_fan(seed):
    _, tip, _ = random_case(seed)
    for edge in tip.fan(tip.radius)[::2]:
        for outwards, holds in ((0.01, True), (-0.01, False)):
            center = edge + tip.point * outwards
            solution = constrained(Quadratic(np.eye(2), center), L1(), tip.radius)
            assert (solution.point == tip.point).all() == holds


def test_the_lens_of_two_circles_has_the_known_area():
    x, y = Tip.nearest((1, 0), 1).lens(Quadratic(np.eye(2), (1, 1))).T
    assert (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2 == pytest.approx(np.pi / 2 - 1, rel=1e-3)
