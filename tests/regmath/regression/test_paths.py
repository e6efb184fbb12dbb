import cvxpy as cp
import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regmath.regression import (
    LassoPath,
    Moments,
    RidgePath,
    SampledPath,
    cross_validate,
    standardize,
)
from regmath.regression.cross_validation import deal_folds

KINDS = ["tall", "wide", "copies", "low rank", "ties", "no noise", "constant column"]


def table(kind, seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=(12, 30) if kind == "wide" else (40, 10))
    x += random.normal(size=(len(x), 1))
    if kind == "copies":
        x = np.column_stack([x, x[:, 0], -3 * x[:, 1], x[:, 0] + x[:, 2]])
    if kind == "low rank":
        x = x[:, :5] @ random.normal(size=(5, 15))
    if kind == "constant column":
        x[:, 4] = 0.1
    if kind == "ties":
        return random.integers(0, 2, (8, 14)).astype(float), np.arange(8.0) % 2
    return x, x[:, :3] @ [2, -1, 1] + (kind != "no noise") * random.normal(size=len(x))


def test_diabetes_path_is_the_published_one():
    study = load_diabetes()
    path = LassoPath(Moments.of(study.data, study.target))
    names = np.array(study.feature_names)
    assert " ".join(names[path.entry_order]) == "bmi s5 bp s3 sex s6 s1 s4 s2 age"
    assert [(names[e.feature], e.enters) for e in path.events[10:]] == [("s3", False), ("s3", True)]
    assert path.full_norm * np.sqrt(442) == pytest.approx(3459.98, abs=0.01)


@pytest.mark.parametrize("kind", KINDS)
def test_lasso_is_optimal_at_and_between_knots(kind):
    for seed in range(25):
        x, y = table(kind, seed)
        path = LassoPath(Moments.of(x, y))
        strengths = np.append(path.strengths, (path.strengths[1:] + path.strengths[:-1]) / 2)
        points, z = path.at_strength(strengths), standardize(x)
        pulls = 2 * (y - y.mean() - points @ z.T) @ z / len(y)
        slack = 1e-9 * path.strengths[0]
        assert (np.abs(pulls) <= strengths[:, None] + slack).all()
        assert (np.abs(pulls - strengths[:, None] * np.sign(points))[points != 0] <= slack).all()
        assert np.count_nonzero(points, axis=1).max() <= path.moments.rank
        assert path.residual < 1e-9


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("fit", "order"), [(LassoPath, 1), (RidgePath, 2)])
def test_a_ratio_gives_the_constrained_minimum(kind, fit, order):
    x, y = table(kind, 0)
    path = fit(Moments.of(x, y))
    beta = cp.Variable(x.shape[1])
    loss = cp.sum_squares(y - y.mean() - standardize(x) @ beta) / len(y)
    budget = 0.4 * path.full_norm
    best = cp.Problem(cp.Minimize(loss), [cp.norm(beta, order) <= budget]).solve(cp.CLARABEL)
    assert path.moments.loss(path.at_ratio(0.4)) == pytest.approx(best, rel=1e-5)
    ratios = np.linspace(0, 1, 11)
    assert path.norm(path.at_ratio(ratios)) == pytest.approx(ratios * path.full_norm)
    assert not path.at_ratio(0).any()


def test_the_lassos_knots_are_its_whole_path():
    path, ratios = LassoPath(Moments.of(*table("tall", 0))), np.linspace(0, 1, 41)
    sampled = SampledPath(path.ratios, path.coefficients)
    assert sampled.at(ratios) == pytest.approx(path.at_ratio(ratios))


def test_lasso_takes_the_first_copy_and_ridge_shares():
    moments = Moments.of(*table("copies", 1))
    assert not {10, 11} & set(LassoPath(moments).entry_order)
    ridge = RidgePath(moments).at_ratio([0.5, 1])
    assert ridge[:, 0] == pytest.approx(ridge[:, 10])


@pytest.mark.parametrize("fit", [LassoPath, RidgePath])
def test_an_unrelated_target_gives_the_empty_model(fit):
    x, y = [[1, 1], [1, -1], [-1, 1], [-1, -1]], [1, -1, -1, 1]
    path = fit(Moments.of(x, y))
    assert not path.at_ratio([0, 0.5, 1]).any()
    assert cross_validate(path, x, y).minimum.kept == []


@pytest.mark.parametrize("fit", [LassoPath, RidgePath])
def test_cross_validation_matches_a_pipeline_that_scales_in_each_fold(fit):
    x, y = table("tall", 2)
    x[:, 9] = np.arange(40) == 7  # constant in one fold's training rows
    curve = cross_validate(fit(Moments.of(x, y)), x, y, folds=5, seed=3)
    best, simple = curve.minimum, curve.one_standard_error
    errors = []
    for held in deal_folds(40, 5, 3):
        model = (
            Lasso(simple.strength / 2, tol=1e-12)
            if fit is LassoPath
            else Ridge(32 * simple.strength)
        )
        model = make_pipeline(StandardScaler(), model).fit(
            np.delete(x, held, 0), np.delete(y, held)
        )
        errors.append(np.mean((model.predict(x[held]) - y[held]) ** 2))
    assert simple.error == pytest.approx(np.mean(errors))
    assert simple.standard_error == pytest.approx(np.std(errors, ddof=1) / np.sqrt(5))
    ceiling = best.error + best.standard_error
    assert simple.error <= ceiling < curve.errors[curve.ratios < simple.ratio].min()
    assert simple.kept[0] == np.abs(simple.coefficients).argmax()


def test_a_near_copy_does_not_hide_the_good_models():
    x, y = table("tall", 3)
    near = np.column_stack([x, x[:, 5] + 1e-4 * np.random.default_rng(9).normal(size=40)])
    plain, crowded = (cross_validate(LassoPath(Moments.of(t, y)), t, y) for t in (x, near))
    assert crowded.minimum.error == pytest.approx(plain.minimum.error, rel=0.02)


def test_bad_arguments_are_named():
    path = LassoPath(Moments.of(*table("tall", 0)))
    with pytest.raises(ValueError, match="strength"):
        path.at_strength(-1)
    with pytest.raises(ValueError, match="ratio"):
        path.at_ratio(1.5)
    with pytest.raises(ValueError, match="finite"):
        Moments.of([[1], [np.nan]], [1, 2])


@pytest.mark.parametrize("gap", [1e-4, 1e-5, 1e-6])
def test_the_path_survives_features_that_are_barely_distinct(gap):
    for seed in range(8):
        random = np.random.default_rng(seed)
        x = random.normal(size=(15, 2)) @ random.normal(size=(2, 30))
        x += gap * random.normal(size=x.shape)
        assert LassoPath(Moments.of(x, random.normal(size=15))).residual < 1e-4
