import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from regmath import L1, L2, ElasticNet, MaxNorm, PNorm, Quadratic, penalized, soft_threshold

NORMS = [L1(), L2(), MaxNorm(), *map(ElasticNet, (0, 0.5, 1)), *map(PNorm, (1, 1.5, 7, np.inf))]
every_norm = pytest.mark.parametrize("norm", NORMS, ids=str)


def test_sizes_and_penalties():
    norms = [L1(), L2(), MaxNorm(), ElasticNet(0.5), PNorm(3)]
    assert_allclose([norm.penalty([3, -4]) for norm in norms], [7, 25, 4, 16, 91 ** (1 / 3)])
    assert L2().size([3, -4]) == 5
    assert PNorm(5000).size([3, -4]) == pytest.approx(4)


@every_norm
def test_boundary_goes_round_once_and_turn_of_inverts_it(norm):
    turns = np.arange(200) / 200
    points = norm.boundary(2.5, turns)
    assert_allclose(norm.size(points), 2.5)
    assert (np.diff(np.unwrap(np.arctan2(points[:, 1], points[:, 0]))) > 0).all()
    assert_allclose(norm.turn_of(points), turns, atol=1e-14)
    assert_allclose(norm.boundary(2.5, turns - 3), points, atol=1e-13)
    assert_allclose(points[::50], [[2.5, 0], [0, 2.5], [-2.5, 0], [0, -2.5]], rtol=1e-15)


@pytest.mark.parametrize("norm", NORMS[:3], ids=str)
def test_boundary_has_an_even_pace(norm):
    strides = np.linalg.norm(np.diff(norm.boundary(1, np.arange(81) / 80), axis=0), axis=1)
    assert_allclose(strides, strides[0])


@every_norm
def test_outline_is_closed_and_shrinks_to_the_origin(norm):
    assert_array_equal(norm.outline(2)[0], norm.outline(2)[-1])
    assert not norm.outline(0).any()
    assert norm.turn_of([0, 0]) == 0


def test_outlines_hold_the_exact_corners():
    assert L1().corners(2).tolist() == [[2, 0], [0, 2], [-2, 0], [0, -2]]
    assert MaxNorm().corners(2).tolist() == [[2, 2], [-2, 2], [-2, -2], [2, -2]]
    assert [-2, 2] in PNorm(np.inf).outline(2).tolist()


@every_norm
def test_prox_is_the_penalised_minimiser_of_a_round_bowl(norm):
    points = np.random.default_rng(0).normal(size=(20, 2))
    loss = Quadratic(np.eye(2) / 2, points)
    assert norm.distance_from_optimality(loss, norm.prox(points, 0.7), 0.7).max() < 1e-9


@every_norm
def test_subgradient_supports_the_penalty(norm):
    points = np.array([[0, 0], [1, 0], [1, -1], [-0.3, 2]])
    others = np.random.default_rng(0).normal(size=(500, 1, 2))
    tangent = norm.penalty(points) + np.vecdot(norm.subgradient(points), others - points)
    assert (norm.penalty(others) >= tangent - 1e-12).all()


@every_norm
def test_distance_from_optimality_notices_wrong_points(norm):
    loss = Quadratic.from_coefficients(1, 2, 1, [1.2, 3.4])
    wrong = [[0, 0], [1, 0], [1, 1], penalized(loss, norm, 1).point + 0.01]
    assert (norm.distance_from_optimality(loss, wrong, 1) > 0.01).all()


def test_soft_threshold_has_a_dead_zone():
    assert_array_equal(soft_threshold([-3, -1, 0.5, 1, 2], 1), [-2, 0, 0, 0, 1])


@pytest.mark.parametrize(
    ("norm", "value", "name"),
    [(PNorm, 0.5, "p"), (PNorm, np.nan, "p"), (ElasticNet, 1.1, "ratio")],
)
def test_bad_parameter_is_named(norm, value, name):
    with pytest.raises(ValueError, match=f"^{name} must"):
        norm(value)
