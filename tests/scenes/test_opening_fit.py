from dataclasses import replace

import numpy as np
import pytest

from reglecture.data import load_dataset
from reglecture.data.dataset import Classes
from reglecture.data.fitting import ridge_path
from reglecture.errors import InputError
from reglecture.facts.opening_fit import opening_fit, roundest_between
from reglecture.facts.table_paths import TablePaths
from reglecture.parameters.sections.data import Data


def table_of(features, target, classes=None):
    names = tuple(f"x{column}" for column in range(features.shape[1]))
    columns = {"feature_names": names, "feature_labels": names, "classes": classes}
    return replace(load_dataset(Data()), features=features, target=target, **columns)


def test_the_diabetes_fit_keeps_four_features_and_drops_the_largest_bar():
    fit = opening_fit(load_dataset(Data()))
    assert (fit.strength, fit.kept, fit.zeros) == (20, 4, 6)
    assert fit.order == [2, 8, 3, 6, 9, 7, 1, 0, 4, 5]
    assert (fit.largest.label, fit.largest.fate) == ("total cholesterol", "redundant")
    assert fit.largest.pull == pytest.approx(-1.81, abs=0.005)


@pytest.mark.parametrize("classes", [None, Classes("yes", ("no",))])
@pytest.mark.parametrize(("columns", "kept"), [(2, 1), (6, 2), (40, 4)])
def test_only_the_kept_features_pull_as_hard_as_the_strength(columns, kept, classes):
    random = np.random.default_rng(columns)
    features = random.normal(size=(80, columns))
    target = features @ random.normal(size=columns) + random.normal(size=80)
    fit = opening_fit(table_of(features, 1.0 * (target > 0) if classes else target, classes))
    sizes = np.abs(fit.pulls[fit.order])
    assert fit.kept == kept
    assert sizes[:kept] == pytest.approx(fit.strength, rel=1e-5)
    assert sizes[kept:].max() < fit.strength


def test_features_that_enter_together_are_kept_together():
    features = np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]])
    fit = opening_fit(table_of(features, features.sum(axis=1)))
    assert (fit.kept, fit.zeros, fit.largest.fate) == (2, 0, "kept")


def test_more_features_than_rows_do_not_make_an_unrelated_one_redundant():
    random = np.random.default_rng(0)
    features = random.normal(size=(200, 500))
    fit = opening_fit(table_of(features, features[:, :6].sum(axis=1) + random.normal(size=200)))
    assert fit.largest.fate == "weak"


def test_a_round_number_has_only_the_digits_that_it_needs():
    assert roundest_between(12.4, 30.1) == 20
    assert roundest_between(0.0412, 0.0436) == 0.042


@pytest.mark.parametrize("strength", [0.48, 90.4])
def test_a_strength_that_keeps_all_or_none_is_refused_with_the_range(strength):
    with pytest.raises(InputError, match=r"data\.lasso_strength.* 0\.484 and 90\.32"):
        opening_fit(load_dataset(Data()), strength)


def test_every_copied_strength_keeps_the_same_features_and_its_zeros_fall_short():
    table = load_dataset(Data())
    fit = opening_fit(table)
    paths = TablePaths.of(table, fit, ridge_path(table))
    for copy, kept in zip(paths.copies, paths.l1.kept, strict=True):
        if copy:
            zeros = fit.path.at_strength(copy) == 0
            assert 0 < 10 - zeros.sum() == kept < 10
            assert np.abs(fit.path.pulls(copy)[zeros]).max() < copy * (1 - 1e-6)
    assert {kept for copy, kept in zip(paths.copies, paths.l1.kept, strict=True) if copy} == set(
        range(1, 10)
    )
    with pytest.raises(InputError, match="just entering"):
        opening_fit(table, fit.path.events[2].strength)
