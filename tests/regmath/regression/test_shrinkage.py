import numpy as np
import pytest

from regmath.regression import LassoPath, Moments
from regmath.regression.shrinkage import shrink_classifier, shrink_regression


def table(seed):
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(60, 8)) + rng.normal(size=(60, 1))
    return features, features @ rng.normal(size=8) + rng.normal(size=60)


@pytest.mark.parametrize("seed", range(5))
def test_every_moment_of_the_lasso_is_optimal_and_it_ends_sparse(seed):
    moments = Moments.of(*table(seed))
    l1, l2 = shrink_regression(LassoPath(moments), keep=3)
    assert l1.fits[0] == pytest.approx(np.linalg.solve(moments.gram, moments.cross))
    assert 1 <= np.count_nonzero(l1.fits[-1]) <= 3
    assert l2.fits[-1].all()
    for point in [*l1.fits, *(l1.fits[1:] + l1.fits[:-1]) / 2]:
        pull = -moments.gradient(point)
        assert pull[point != 0] == pytest.approx(
            np.abs(pull).max() * np.sign(point[point != 0]), abs=1e-9
        )


def test_a_fit_that_starts_sparse_still_shrinks():
    feature = np.arange(10.0)
    lasso = LassoPath(Moments.of(np.column_stack([feature, feature]), feature))
    for run in shrink_regression(lasso, keep=1):
        assert run.fits[-1] == pytest.approx(0.6 * run.fits[0])


def test_only_the_l1_classifier_ends_sparse():
    features, target = table(0)
    l1, l2 = shrink_classifier(features, target > 0, keep=3)
    assert 1 <= np.count_nonzero(l1.fits[-1]) <= 3
    assert l2.fits[-1].all()
    assert np.linalg.norm(l2.fits[-1]) < np.linalg.norm(l2.fits[0])
