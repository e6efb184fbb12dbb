import numpy as np
import pytest

from regmath import L1, L2, ElasticNet, MaxNorm, PNorm, Quadratic, constrained
from regmath.orbit import ROUND, blunted, corner_arcs, corner_share, wedge_rays


def random_bowl(seed):
    rng = np.random.default_rng(seed)
    a, b = 10 ** rng.uniform(-1, 1, 2)
    return Quadratic.from_coefficients(a, b, rng.uniform(-1.9, 1.9) * np.sqrt(a * b), (0, 0))


def solved_at(loss, norm, angles):
    return constrained(loss.moved_to(5 * np.stack([np.cos(angles), np.sin(angles)], -1)), norm, 2)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("norm", [L1(), MaxNorm(), ElasticNet(0.7)])
def test_the_solver_finds_a_corner_exactly_on_the_arcs(norm, seed):
    loss, angles = random_bowl(seed), np.linspace(0, 2 * np.pi, 199)
    first, last = corner_arcs(loss, norm, 2, 5).T
    on_arc = (angles[:, None] - first) % (2 * np.pi) <= last - first
    solution = solved_at(loss, norm, angles)
    assert np.array_equal(on_arc.any(axis=1), solution.contact == "corner")
    rows, corners = on_arc.nonzero()
    assert np.array_equal(solution.point[rows], wedge_rays(loss, norm, 2)[0][corners])


@pytest.mark.parametrize("seed", range(10))
def test_the_circle_meets_each_axis_at_one_angle(seed):
    first, last = corner_arcs(random_bowl(seed), L2(), 2, 5).T
    assert np.array_equal(first, last)
    assert solved_at(random_bowl(seed), L2(), first).point == pytest.approx(L1().corners(2))


@pytest.mark.parametrize("radius", [0.01, 2, 500])
def test_a_blunted_corner_resists_the_sideways_pull_that_was_asked_for(radius):
    for sharpness in (1, 0.6, 0.05):
        centers = radius * np.array([(2, 0.999 * sharpness), (2, 1.001 * sharpness)])
        solved = constrained(ROUND.moved_to(centers), blunted(sharpness, radius), radius)
        assert (solved.point[:, 1] == 0).tolist() == [True, False]
    assert (blunted(1, radius).ratio, blunted(0, radius).ratio) == (1, 0)


def test_round_bowls_match_the_closed_forms():
    assert corner_share(ROUND, L1(), 2, 5) == pytest.approx(1 - np.arcsin(2**0.5 / 5) * 4 / np.pi)
    assert corner_share(ROUND, MaxNorm(), 2, 5) == pytest.approx(1 - np.arcsin(2 / 5) * 4 / np.pi)


@pytest.mark.parametrize(("norm", "cause"), [(MaxNorm(), "clear"), (PNorm(3), "known")])
def test_bad_input_is_refused(norm, cause):
    with pytest.raises(ValueError, match=cause):
        corner_arcs(ROUND, norm, 2, 2.5)
