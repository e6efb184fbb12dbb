import numpy as np
import pytest
from scipy.special import expit
from sklearn.datasets import load_breast_cancer, load_diabetes
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regmath import L1, L2, ElasticNet, MaxNorm, constrained, penalized
from regmath.regression import cross_validate, fit_path, least_squares_loss
from regmath.regression.cross_validation import deal_classes, deal_folds

STUDY = load_diabetes(scaled=False)
NAMES = np.array(STUDY.feature_names)
norms = pytest.mark.parametrize("norm", [L1(), L2()], ids=str)
units = pytest.mark.parametrize("standardize", [True, False])


def table(kind, seed=0):
    """Features in units far apart, and a numeric target."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(14, 25) if kind == "wide" else (60, 6))
    x += random.normal(size=(len(x), 1))
    y = x[:, :3] @ [2, -1, 1] + (kind != "separable") * 2 * random.normal(size=len(x))
    x = (x + 5) * 10 ** random.uniform(-2, 2, x.shape[1])
    if kind == "copies":
        x = np.column_stack([x, x[:, 0], -x[:, 1], np.full(len(x), 0.1)])
    return x, y


def classes(kind, seed=0):
    x, y = table(kind, seed)
    return x, y > np.quantile(y, 0.95 if kind == "rare" else 0.5)


def test_diabetes_pulls_are_the_reference_ones():
    path = fit_path(STUDY.data, STUDY.target, L1())
    order = [2, 8, 3, 6, 9, 7, 1, 0, 4, 5]
    assert " ".join(NAMES[order]) == "bmi s5 bp s3 s6 s4 sex age s1 s2"
    empty = [90.32, 87.15, 67.99, -60.80, 58.91, 66.29, 6.63, 28.94, 32.65, 26.81]
    at_20 = [20, 20, 20, -20, 16.14, 15.32, -8.85, 4.94, -1.81, -1.21]
    assert path.pulls([np.inf, 20])[:, order] == pytest.approx(np.array([empty, at_20]), abs=0.005)
    assert path.at_strength(20)[order[:4]] == pytest.approx([22.60, 19.59, 6.80, -3.09], abs=0.005)
    assert path.strengths[0] == pytest.approx(90.32, abs=0.005)


def test_raw_units_change_the_order_of_entry():
    path = fit_path(STUDY.data, STUDY.target, L1(), standardize=False)
    assert " ".join(NAMES[path.entry_order[:5]]) == "s1 bp s3 s6 bmi"


@norms
@units
@pytest.mark.parametrize("make", [table, classes])
@pytest.mark.parametrize("kind", ["tall", "wide", "copies", "separable", "rare"])
def test_models_are_optimal_and_spend_their_budgets(norm, standardize, make, kind):
    for seed in range(2):
        x, y = make(kind, seed)
        path, ratios = fit_path(x, y, norm, standardize=standardize), np.array([0.01, 0.4, 0.9, 1])
        strengths = path.strength_at(ratios)
        model, spreads = path.model(strengths), np.where(np.ptp(x, axis=0), x.std(axis=0), 1)
        scale = spreads if standardize else 1
        scores = model.intercept[:, None] + model.coefficients @ x.T
        assert model.predict(x) == pytest.approx(scores if make is table else expit(scores))
        misses = (2 if make is table else 1) * (y - model.predict(x))
        pulls, beta = misses @ (x - x.mean(axis=0)) / scale / len(y), model.coefficients * scale
        slack = 1e-7 * spreads / scale
        assert np.abs(misses.mean(axis=1)).max() < 1e-7
        assert (np.abs(path.pulls(strengths) - pulls) < slack).all()
        allowed = strengths[:, None] * ((beta == 0) & (norm == L1()))
        assert (np.abs(pulls - strengths[:, None] * norm.subgradient(beta)) < allowed + slack).all()
        assert path.at_ratio(ratios) == pytest.approx(beta)
        assert norm.size(beta) == pytest.approx(ratios * path.full_norm, rel=1e-3)
        assert not path.at_ratio(0).any()
        assert path.model(np.inf).predict(x[0]) == pytest.approx(y.mean())


@pytest.mark.parametrize("kind", ["tall", "wide", "copies", "separable", "rare"])
@units
def test_a_classifiers_events_say_which_features_it_keeps(kind, standardize):
    path = fit_path(*classes(kind), L1(), standardize=standardize)
    assert (path.events[0].strength, path.events[0].ratio) == (path.strengths[0], 0)
    kept = set()
    ends = [event.strength for event in path.events[1:]] + [path.weakest]
    for event, end in zip(path.events, ends, strict=True):
        assert (event.feature in kept) != event.enters
        kept ^= {event.feature}
        assert abs(path.pulls(event.strength)[event.feature]) == pytest.approx(event.strength, 1e-3)
        assert set(np.flatnonzero(path.at_strength((event.strength + end) / 2))) == kept
    assert kind != "copies" or max(path.entry_order) < 6


@pytest.mark.parametrize("gap", [3e-6, 1e-6])
def test_a_classifier_survives_near_copies_in_raw_units(gap):
    for seed in range(8):
        random = np.random.default_rng(seed)
        x = random.normal(size=(30, 3))
        y = x[:, 0] + random.normal(size=30) > 0
        x = np.column_stack([x, x[:, :2] + gap * random.normal(size=(30, 2))])
        path = fit_path(x * 10 ** random.uniform(-2, 2, 5), y, L1(), standardize=False)
        assert path.residual <= 1e-5


def reference(model, standardize):
    return make_pipeline(StandardScaler(with_std=standardize), model)


@norms
@units
def test_regression_is_cross_validated_as_scikit_learn_would(norm, standardize):
    x, y = STUDY.data[:100], STUDY.target[:100]
    choice = cross_validate(fit_path(x, y, norm, standardize=standardize), x, y, 4).minimum
    strength = choice.strength
    model = Lasso(strength / 2, tol=1e-12, max_iter=10**5) if norm == L1() else Ridge(75 * strength)
    errors = []
    for held in deal_folds(100, 4, 0):
        fitted = reference(model, standardize).fit(np.delete(x, held, 0), np.delete(y, held))
        errors.append(np.mean((fitted.predict(x[held]) - y[held]) ** 2))
    assert choice.error == pytest.approx(np.mean(errors))


@units
def test_a_classifier_is_cross_validated_as_scikit_learn_would(standardize):
    x, y = classes("tall")
    choice = cross_validate(fit_path(x, y, L2(), standardize=standardize), x, y, 5).minimum
    model = LogisticRegression(C=1 / (96 * choice.strength), solver="newton-cholesky", tol=1e-10)
    errors = []
    for held in deal_classes(y, 5, 0):
        assert y[held].sum() == 6
        fitted = reference(model, standardize).fit(np.delete(x, held, 0), np.delete(y, held))
        errors.append(log_loss(y[held], fitted.predict_proba(x[held])))
    assert choice.error == pytest.approx(np.mean(errors), rel=1e-5)
    assert choice.standard_error == pytest.approx(np.std(errors, ddof=1) / np.sqrt(5), rel=1e-4)


@norms
@pytest.mark.parametrize(("kind", "folds"), [("separable", 5), ("rare", 3), ("wide", 5)])
def test_hard_classes_give_a_finite_curve(norm, kind, folds):
    x, y = classes(kind)
    curve = cross_validate(fit_path(x, y, norm), x, y, 5)
    assert curve.folds == folds
    assert np.isfinite([curve.errors, curve.standard_errors]).all()
    assert curve.ratios[[0, -1]].tolist() == [0, 1]
    assert (np.diff(curve.ratios) > 0).all()
    assert curve.errors[0] == pytest.approx(log_loss(y, np.full(len(y), y.mean())), rel=0.1)


def test_a_few_measurements_tell_tumours_apart():
    x, y = load_breast_cancer(return_X_y=True)
    path = fit_path(x, y, L1())
    choice = cross_validate(path, x, y, 3).one_standard_error
    assert len(choice.kept) < 20
    assert ((path.model(choice.strength).predict(x) > 0.5) == y).mean() > 0.97


@norms
def test_unrelated_classes_give_the_empty_model(norm):
    path = fit_path([[1, 1], [1, -1], [-1, 1], [-1, -1]], [1, 0, 0, 1], norm)
    assert not path.at_ratio([0, 0.5, 1]).any()
    assert path.model(path.weakest).predict([3, 4]) == 0.5


@norms
@units
def test_a_loss_from_data_has_the_paths_solutions(norm, standardize):
    loss = least_squares_loss(STUDY.data, STUDY.target, standardize=standardize)
    path = fit_path(STUDY.data, STUDY.target, norm, standardize=standardize)
    assert penalized(loss, norm, 3).point == pytest.approx(path.at_strength(3))
    assert constrained(loss, norm, path.full_norm / 3).point == pytest.approx(path.at_ratio(1 / 3))
    assert (
        ElasticNet().distance_from_optimality(loss, penalized(loss, ElasticNet(), 3).point, 3)
        < 1e-8
    )


def test_the_task_can_be_stated():
    x, y = classes("tall")
    line = np.linalg.lstsq(np.column_stack([np.ones(len(x)), x]), y)[0]
    model = fit_path(x, y, L2(), task="regression").model(0)
    assert [model.intercept, *model.coefficients] == pytest.approx(line)


def test_bad_input_names_its_cause():
    x, y = classes("separable")
    lone = np.arange(len(y)) == 0
    for cause, call in {
        "L1.. or L2": lambda: fit_path(x, y, MaxNorm()),
        "task must be": lambda: fit_path(x, y, L1(), task="ranking"),
        "0 or 1.*1.0, 2.0": lambda: fit_path(x, y + 1, L1()),
        "60 different values": lambda: fit_path(x, x[:, 0], L1(), task="classification"),
        "separable": lambda: fit_path(x, y, L1()).at_strength(0),
        "single row": lambda: cross_validate(fit_path(x, lone, L1()), x, lone),
        "raw units": lambda: fit_path(x * np.logspace(0, 12, 6), y, L1(), standardize=False),
        "needs 6 features": lambda: fit_path(x, y, L2()).model(1).predict([1, 2]),
        "flat valley": lambda: least_squares_loss(*table("copies")),
    }.items():
        with pytest.raises(ValueError, match=cause):
            call()
