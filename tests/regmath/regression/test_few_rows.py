import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regmath.regression.few_rows import train_on_few_rows

X, Y = load_diabetes(return_X_y=True, scaled=False)


@pytest.mark.parametrize(("rows", "medians"), [(30, [4509, 3688, 3633]), (50, [3643, 3509, 3460])])
def test_diabetes_medians_are_scikit_learns_to_within_the_luck_of_the_splits(rows, medians):
    result = train_on_few_rows(X, Y, rows)
    free, lasso, ridge = result.least_squares.median, result.lasso.median, result.ridge.median
    assert [free, lasso, ridge] == pytest.approx(medians, rel=0.08)
    assert max(lasso, ridge) < free


@pytest.mark.parametrize("rows", [6, 30])
def test_least_squares_is_tested_on_the_rows_that_it_did_not_see(rows):
    seen, unseen = np.split(np.random.default_rng(4).permutation(len(Y)), [rows])
    model = make_pipeline(StandardScaler(), LinearRegression()).fit(X[seen], Y[seen])
    error = np.mean((model.predict(X[unseen]) - Y[unseen]) ** 2)
    assert train_on_few_rows(X, Y, rows, splits=1, seed=4).least_squares.errors == pytest.approx(
        [error]
    )


def test_a_split_needs_rows_on_both_sides():
    with pytest.raises(ValueError, match="none to test"):
        train_on_few_rows(X, Y, len(Y))
    with pytest.raises(ValueError, match="rows must be"):
        train_on_few_rows(X, Y, 2)
