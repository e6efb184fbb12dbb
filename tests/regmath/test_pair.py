import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from regmath import L1, constrained
from regmath.regression.pair import StandardizedPair
from regmath.rows import Rows


def table(seed):
    rng = np.random.default_rng(seed)
    drawn = rng.normal(size=(40, 2)) @ rng.normal(size=(2, 2))
    target = drawn @ rng.normal(size=2) + rng.normal(size=40)
    return drawn * (1e-3, 500) + (7, 2000), 1e5 * target + 4e5


@pytest.mark.parametrize("seed", range(10))
def test_the_bowls_bottom_is_least_squares_in_the_tables_units(seed):
    features, target = table(seed)
    pair, expected = StandardizedPair.of(features, target), LinearRegression(tol=1e-12)
    expected.fit(features, target)
    model = pair.in_own_units(pair.loss.center)
    assert model.coefficients == pytest.approx(expected.coef_)
    assert model.intercept == pytest.approx(expected.intercept_)


@pytest.mark.parametrize("seed", range(10))
def test_the_lasso_leaves_its_corner_at_the_corner_budget(seed):
    pair = StandardizedPair.of(*table(seed))
    below, above = (constrained(pair.loss, L1(), it * pair.corner_budget) for it in (0.999, 1.001))
    assert (below.contact, above.contact) == ("corner", "edge")


def test_thinned_rows_are_real_ones_from_across_the_range():
    target = np.random.default_rng(0).permutation(100)
    thinned = Rows(np.c_[target, -target], target).thinned(5)
    assert thinned.target.tolist() == thinned.features[:, 0].tolist() == [10, 30, 50, 70, 90]
