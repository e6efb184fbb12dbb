import cvxpy as cp
import numpy as np
import pytest

from regmath import L1, L2, ElasticNet, constrained
from regmath.regression import CollinearSamples, OverfittingDemo
from regmath.regression.collinearity import matched_radius, with_useless_feature


@pytest.mark.parametrize(("norm", "ratio"), [(L1(), 1), (L2(), 0), (ElasticNet(0.5), 0.5)])
def test_refits_agree_with_clarabel_under_budgets_that_meet_at_the_even_split(norm, ratio):
    samples, beta = CollinearSamples(samples=3), cp.Variable(2)
    penalty = ratio * cp.norm1(beta) + (1 - ratio) * cp.sum_squares(beta)
    budget = penalty <= norm.penalty([0.8, 0.8])
    points = samples.refits(0.9, norm, total=1.6).points
    for x, y, point in zip(samples.features(0.9), samples.targets(0.9), points, strict=True):
        cp.Problem(cp.Minimize(cp.sum_squares(x @ beta - y)), [budget]).solve(cp.CLARABEL)
        assert point == pytest.approx(beta.value, abs=1e-3)


def test_near_copies_scatter_least_squares_flip_lasso_and_spare_ridge():
    samples = CollinearSamples(samples=2000)
    free, lasso, ridge = (samples.refits(0.99, norm, 1.6) for norm in (None, L1(), L2()))
    # The variance inflation factor, over the number of rows.
    assert free.variance == pytest.approx(1 / (30 * (1 - 0.99**2)), rel=0.15)
    assert free.variance > lasso.variance > 10 * ridge.variance
    assert (lasso.points[samples.flips(0.99, lasso)[1:]] == 1.6 * np.eye(2)).all()
    assert ridge.zero_share == 0
    assert ridge.points.mean() == pytest.approx(lasso.points.mean(), rel=0.03)
    assert ridge.error == pytest.approx(np.mean((ridge.points - 1) ** 2), rel=1e-3)
    mean_matrix = samples.sample_losses(0.99).matrix.mean(axis=0)
    assert mean_matrix == pytest.approx(samples.population_loss(0.99).matrix, abs=0.02)


def test_without_noise_the_lasso_gives_the_same_split_in_every_sample():
    lasso = CollinearSamples(truth=(1.5, 1), noise=0).refits(0.99, L1(), total=2)
    assert lasso.points == pytest.approx(np.tile([1.25, 0.75], (200, 1)))


def test_another_truth_keeps_each_samples_error():
    samples = CollinearSamples(truth=(1.5, 1))
    before, after = (it.refits(0.99).points for it in (samples, samples.with_truth((2.5, 0))))
    assert after - (2.5, 0) == pytest.approx(before - samples.truth)


@pytest.mark.parametrize("ratio", [0.1, 0.9])
@pytest.mark.parametrize("total", [0.1, 2, 190])
def test_the_elastic_net_drops_a_useless_feature(ratio, total):
    net = ElasticNet(ratio)
    radius = matched_radius(net, total)
    loss = with_useless_feature(net, radius)
    assert loss.center.all()
    assert constrained(loss, net, radius).point.tolist() == [radius, 0]


def test_the_free_polynomial_is_least_squares():
    demo = OverfittingDemo()
    expected = np.polynomial.Polynomial.fit(demo.x, demo.y, demo.degree)(demo.fresh_x)
    assert demo.predict(demo.fresh_x, 0) == pytest.approx(expected, abs=1e-6)


def test_the_penalty_trades_training_error_for_fresh_error():
    demo = OverfittingDemo()
    strengths = demo.best_strength * np.logspace(-4, 0, 20)
    assert (np.diff(demo.training_error(strengths)) > 0).all()
    assert demo.fresh_error(demo.best_strength) < demo.fresh_error(0) / 2
