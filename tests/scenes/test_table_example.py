"""`example.features`: two columns of a table, in the chapters that read `[example]`."""

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Lasso

from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.keys import ClipKeys
from reglecture.pipeline.request import Request
from tests.staging import narration, own_table, prepared, rehearsal, watch

BMI_AND_SUGAR = {"example.features": ["bmi", "s6"]}
AREA, LOT = "Total floor area above ground (sq ft)", "Total floor area of the lot (sq ft)"


def house_prices(rows=600):
    rng = np.random.default_rng(0)
    area, year = rng.normal(1700, 400, rows).round(), rng.integers(1950, 2020, rows)
    lot = 12_000 - 3 * area + rng.normal(0, 900, rows).round()
    price = 170 * area + 2500 * (year - 1900) + rng.normal(0, 40_000, rows)
    return np.c_[area, year, lot, area / 10.764], price.round()


@pytest.fixture
def houses(tmp_path):
    table = own_table(tmp_path, *house_prices(), [AREA, "year", LOT, "square meters"])
    return table | {"example.features": [AREA, "year"]}


def standardized(values):
    return (values - values.mean(axis=0)) / values.std(axis=0)


@pytest.mark.parametrize("notation", ["default", "islr"])
@pytest.mark.parametrize("budget", [{}, {"example.radius": 0.9}], ids=["corner", "edge"])
def test_the_model_in_own_units_is_scikit_learns_lasso(houses, notation, budget):
    facts, said = narration("tangency", houses | budget | {"notation": notation})
    features, price = house_prices()
    features = features[:, :2]
    rows = len(price) if notation == "islr" else 1
    lasso = Lasso(facts.l1.strength / rows / 2 * price.std(), tol=1e-12)
    lasso.fit(standardized(features), price)
    assert facts.l1.contact == ("edge" if budget else "corner")
    assert facts.l1.point == pytest.approx(lasso.coef_ / price.std())
    model = facts.own_units
    assert model.slopes == pytest.approx(lasso.coef_ / features.std(axis=0), rel=5e-3)
    misses = model.intercept + features @ model.slopes - lasso.predict(standardized(features))
    assert np.abs(misses).max() < 0.02 * price.std()
    assert f"{abs(model.intercept):,.0f}, plus {model.slopes[0]:g} times" in said["own_units"]


@pytest.mark.parametrize(("notation", "total"), [("default", np.mean), ("islr", np.sum)])
def test_the_loss_shown_is_that_of_every_real_row(notation, total):
    facts, said = narration("budget", BMI_AND_SUGAR | {"notation": notation})
    study = load_diabetes(scaled=False)
    features, target = standardized(study.data[:, [2, 9]]), standardized(study.target)
    model = np.array([0.3, -0.2])
    assert facts.loss_at(model) == pytest.approx(total((target - features @ model) ** 2))
    assert facts.data.features == pytest.approx(features)
    assert facts.names == ("body mass index", "blood sugar")
    assert "442 real rows of the diabetes data" in said["model"]
    assert "standardized" in said["model"] and "made-up" not in said["model"]


@pytest.mark.parametrize(
    ("features", "radius", "contact"),
    [(["bmi", "s6"], 0.3, "corner"), (["S3", "s4"], 0.1, "corner"), (["bmi", "s5"], 0.3, "edge")],
)
def test_the_budget_is_round_and_meets_a_corner_unless_the_features_tie(features, radius, contact):
    facts, _ = narration("tangency", {"example.features": features})
    assert (facts.radius, facts.l1.contact) == (radius, contact)


def test_a_given_budget_is_kept_and_the_run_says_what_it_does():
    _, it = prepared("tangency", BMI_AND_SUGAR | {"example.radius": 2})
    assert (it.facts.radius, it.facts.l1.contact) == (2, "inside")
    assert "drops a feature up to 0.334" in it.notes[-1]


@pytest.mark.parametrize("chapter", ["budget", "tangency", "sweep", "penalty", "descent"])
def test_each_chapter_draws_the_tables_bowl_and_says_it_is_standardized(houses, chapter):
    overrides = houses | {"example.features": [AREA, LOT], "notation": "islr"}
    facts, said = narration(chapter, overrides)
    features = standardized(house_prices()[0][:, [0, 2]])
    assert facts.loss.matrix == pytest.approx(features.T @ features)
    assert "standardized" in " ".join(said.values())


@pytest.mark.parametrize("chapter", ["budget", "tangency"])
def test_long_names_and_large_prices_fit_the_frame(houses, chapter):
    assert rehearsal(chapter, houses | {"cut": "short", "notation": "islr"}).faults == []


def test_names_that_start_alike_stay_distinct_in_the_written_model(houses):
    written = set()

    def look(scene):
        if scene.current_beat == "own_units":
            written.update(it.content().plain for it in scene.answer.features)

    watch("tangency", look, houses | {"example.features": [AREA, LOT], "cut": "short"})
    assert len(written) == 2 and all(len(it) < 27 for it in written)


def test_two_classes_are_fitted_by_least_squares_and_the_lecture_says_so():
    facts, said = narration("budget", BMI_AND_SUGAR | {"data.target": "sex"})
    assert len(np.unique(facts.data.target)) == 2
    assert "scored 1 or 0" in said["model"] and "least squares" in said["model"]


def test_a_column_of_two_categories_is_named_with_or_without_its_category():
    for name in ("sex", "SEX=2.0"):
        overrides = {"data.categories": ["sex"], "example.features": [name, "bmi"]}
        assert narration("tangency", overrides)[0].names[0] == "sex: 2.0"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"example.features": ["yaer", AREA]}, "no feature 'yaer'. Did you mean 'year'"),
        ({"example.features": ["year", "YEAR"]}, "both are 'year'"),
        ({"example.features": ["year"]}, r"example\.features"),
        ({"example.features": [AREA, "square meters"]}, "'square meters' are copies"),
        ({"data.drop": ["year"]}, "Left out 'year': named in data.drop"),
        ({"data.target": "year"}, "'year' is the target"),
        ({"data.names": {AREA: "year"}}, "both called 'year'"),
        ({"example.a": 1, "example.center": [1, 2]}, "remove a, center"),
        ({"example.names": ["rain", "sun"]}, "remove names"),
    ],
)
def test_what_cannot_work_is_refused_by_name(houses, changes, reason):
    with pytest.raises(InputError, match=reason):
        prepared("tangency", houses | changes)


def test_a_pair_that_predicts_nothing_is_refused(tmp_path):
    design = np.tile([[-1, -1], [-1, 1], [1, -1], [1, 1]], (3, 1))
    table = own_table(tmp_path, design, 2.5 * design.prod(axis=1))
    with pytest.raises(InputError, match="'x0' and 'x1' have no correlation"):
        prepared("budget", table | {"example.features": ["x0", "x1"]})


def test_the_table_is_in_the_cache_key_only_when_the_example_comes_from_it(houses, tmp_path):
    def key(overrides):
        request = Request(load_parameters(None, overrides | {"chapters": ["tangency"]}))
        return ClipKeys(request).of(request.chapters[0])

    assert key({"data.drop": ["age"]}) == key({})
    changes = [{}, {"example.radius": 2}, {"example.features": [AREA, LOT]}, {"data.title": "Ames"}]
    keys = [key(houses | change) for change in changes]
    own_table(tmp_path, *house_prices(50), [AREA, "year", LOT, "square meters"])
    assert len({*keys, key(houses)}) == 5
