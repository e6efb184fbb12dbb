import cvxpy as cp
import numpy as np
import pytest
from scipy.special import expit

from regmath import L1, L2
from regmath.regression import logistic_path, split_at_median, standardize


def classes(rows, features, noise, seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, features)) + random.normal(size=(rows, 1))
    x[:, -1] = x[:, 0]
    return x, split_at_median(x[:, 0] - x[:, 1] + noise * random.normal(size=rows)).labels


@pytest.mark.parametrize("shape", [(80, 6, 1), (30, 4, 0), (12, 40, 1)])
@pytest.mark.parametrize("penalty", [L1(), L2()], ids=str)
def test_every_fit_is_optimal(shape, penalty):
    for seed in range(4):
        x, labels = classes(*shape, seed)
        path, z = logistic_path(x, labels, penalty), standardize(x)
        beta, strengths = path.coefficients, path.strengths[:, None]
        misses = labels - expit(path.intercepts[:, None] + beta @ z.T)
        pulls = misses @ z / len(z)
        assert np.abs(misses.mean(axis=1)).max() < 1e-6
        if penalty == L2():
            assert pulls == pytest.approx(2 * strengths * beta, abs=1e-6)
            assert beta.all()
        else:
            assert (np.abs(pulls) <= strengths + 1e-6).all()
            assert np.abs(pulls - strengths * np.sign(beta))[beta != 0].max() < 1e-6
            assert not path.coefficients[-1].any()
            assert path.coefficients[-2].any()


@pytest.mark.parametrize("penalty", [L1(), L2()], ids=str)
def test_agrees_with_an_independent_solver(penalty):
    x, labels = classes(60, 6, 1, 0)
    x = x[:, :-1]
    beta, intercept = cp.Variable(5), cp.Variable()
    scores = intercept + standardize(x) @ beta
    loss = cp.sum(cp.logistic(scores) - cp.multiply(labels.astype(float), scores)) / 60
    size = cp.norm1(beta) if penalty == L1() else cp.sum_squares(beta)
    cp.Problem(cp.Minimize(loss + 0.05 * size)).solve(cp.CLARABEL)
    fitted = logistic_path(x, labels, penalty, [0.05]).coefficients[0]
    assert fitted == pytest.approx(beta.value, abs=1e-3)
    by_name = logistic_path(x, labels, type(penalty).__name__.lower(), [0.05])
    assert (by_name.coefficients[0] == fitted).all()


@pytest.mark.parametrize(
    ("target", "above", "threshold", "at_median"),
    [
        ([1, 2, 3, 4], 2, 2.5, True),
        ([1, 2, 3, 4, 5], 2, 3.5, True),
        ([0, 1, 1, 1], 3, 0.5, False),
        ([0, 0, 0, 1], 1, 0.5, False),
        ([1, 2, 5, 5, 5, 5], 4, 3.5, False),
    ],
)
def test_the_split_leaves_neither_class_empty(target, above, threshold, at_median):
    split = split_at_median(target)
    assert (split.labels.sum(), split.threshold, split.at_median) == (above, threshold, at_median)
