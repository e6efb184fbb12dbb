import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression

from regmath.regression import standardize
from regmath.regression.redundancy import redundancy

X, _ = load_diabetes(return_X_y=True, scaled=False)


def test_total_cholesterol_is_nearly_a_sum_of_the_other_blood_fats():
    s1 = redundancy(X, 4)
    assert (s1.partner, round(s1.correlation, 3)) == (5, 0.897)
    assert 1 / (1 - s1.r_squared) == pytest.approx(59.2, abs=0.05)  # its variance inflation factor


@pytest.mark.parametrize("feature", range(10))
def test_agrees_with_scikit_learn(feature):
    found, others = redundancy(X, feature), np.delete(X, feature, axis=1)
    model = LinearRegression().fit(others, X[:, feature])
    assert found.r_squared == pytest.approx(model.score(others, X[:, feature]))
    assert found.predictions == pytest.approx(model.predict(others))
    correlations = np.corrcoef(X.T)[feature]
    assert found.partner == np.argsort(np.abs(correlations))[-2]
    assert found.correlation == pytest.approx(correlations[found.partner])


def test_a_copy_is_wholly_redundant_and_its_partner_is_the_first_original():
    found = redundancy(np.column_stack([np.ones(len(X)), X, -3 * X[:, 2], 7 * X[:, 2]]), 11)
    assert (found.r_squared, found.partner, found.correlation) == pytest.approx((1, 3, -1))


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="two features"):
        redundancy(X[:, :1], 0)
    with pytest.raises(ValueError, match="0 to 9"):
        redundancy(X, 10)
    with pytest.raises(ValueError, match="constant"):
        redundancy(np.column_stack([X, np.full(len(X), 0.1)]), 10)


def test_handing_a_coefficient_over_gives_least_squares_without_its_feature():
    random = np.random.default_rng(0)
    features = standardize(random.normal(size=(50, 4)) + random.normal(size=(50, 1)))
    target = random.normal(size=50)
    full = np.linalg.lstsq(features, target)[0]
    without = np.linalg.lstsq(np.delete(features, 1, axis=1), target)[0]
    handed = redundancy(7 * features, 1).handed_over(full, 1)
    assert handed == pytest.approx(np.insert(without, 1, 0))
