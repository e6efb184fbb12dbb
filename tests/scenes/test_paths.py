import numpy as np
import pytest
from sklearn.linear_model import Lasso, LogisticRegression, Ridge

from reglecture.data import load_dataset
from reglecture.parameters.sections.data import Data
from reglecture.stage.exhibits.path_lines import path_lines
from regmath.regression import standardize
from scenes.paths.scene import PLOT
from tests.staging import gap, narration, own_table, prepared, rehearsal, watch
from tests.variations import random_overrides
from tests.variations.data import AWKWARD_NAME

YEARS = (2000, 2001, 2002)


def test_the_default_tells_the_diabetes_story():
    facts, said = narration("paths")
    assert facts.entry_order == ["bmi", "s5", "bp", "s3", "sex", "s6", "s1", "s4", "s2", "age"]
    assert [facts.named[it] for it in facts.departures.returning] == ["HDL cholesterol"]
    assert "almost least squares" in said["enter"]
    assert "hit zero and mostly stay there, and the last to go is body mass index" in said["enter"]
    assert "squared error is about 5% worse than least squares'. With 442" in said["honest"]
    assert "with ridge regression a little lower still" in said["scarce"]
    assert "only 30 rows, and it's another story" in said["scarce"]
    assert facts.scarce.least_squares == pytest.approx(4509, rel=0.12)
    assert facts.scarce.lasso == pytest.approx(3688, rel=0.08)


def test_a_slice_is_scikit_learns_model_and_training_error():
    facts, table = narration("paths")[0], load_dataset(Data())
    features, curve = standardize(table.features), facts.curves["l1"]
    fit = Lasso(alpha=curve.strengths[80] / 2, tol=1e-12).fit(features, table.target)
    assert curve.coefficients[80] == pytest.approx(fit.coef_, abs=1e-6)
    error = np.mean((fit.predict(features) - table.target) ** 2)
    assert facts.training_errors[80] == pytest.approx(error)


def test_the_slice_lies_on_the_paths_and_the_choice_under_the_limit():
    checked, listed = set(), []

    def look(scene):
        if scene.current_beat == "honest":
            listed[:] = [
                scene.facts.named[it] for it, bar in scene.roster.bars.items() if bar.visible
            ]
        for chart in (scene.lasso, scene.ridge):
            if chart.lines.visible and chart.strength() > chart.x.low:
                for feature in np.flatnonzero(chart.now())[:2]:
                    assert gap(chart.lines, chart.tips()[feature]) < 0.7
                    checked.add(chart.ink)

    scene = watch("paths", look, steps=2)
    errors = scene.errors
    assert len(checked) == 2
    assert set(listed) == set(scene.facts.simplest.kept)
    assert errors.probe.at()[1] >= errors.limit.shapes()[0].path[0, 0, 1]
    assert errors.probe.at()[0] > errors.lowest.parts[0].at()[0]


def test_ridges_paths_end_apart_and_off_the_axis_and_the_folds_average_to_the_curve():
    scene = watch("paths", lambda scene: None)
    heights = np.append(scene.ridge.tips()[:, 1], scene.ridge.to_screen((1, 0))[1])
    assert np.abs(heights[:-1] - heights[-1]).min() > 5
    assert np.ptp(heights) > 200
    stretch = scene.landings.shapes()[0].path.reshape(-1, 2)
    assert stretch[:, 1] == pytest.approx(scene.lasso.to_screen((1, 0))[1])
    validation = scene.facts.validation
    assert validation.fold_errors.mean(axis=1) == pytest.approx(validation.errors)


def test_equal_effects_vanish_together(tmp_path):
    signs = np.array(np.meshgrid(*[[-1.0, 1.0]] * 4)).reshape(4, -1).T
    _, said = narration("paths", own_table(tmp_path, signs, signs.sum(axis=1)))
    assert "all hit zero at once" in said["enter"]
    assert "borrow a study of diabetes" in said["scarce"]


def test_with_one_dominant_feature_the_band_is_tall_and_no_line_crosses_a_label(tmp_path):
    random = np.random.default_rng(0)
    features = random.normal(size=(100, 6))
    target = 50 * features[:, 0] + random.normal(size=100)
    heights = []

    def look(scene):
        if scene.current_beat == "simplest":
            lowest, limit = scene.errors.lowest.parts[0].at(), scene.errors.limit.shapes()[0]
            heights.append(lowest[1] - limit.path[0, 0, 1])

    overrides = own_table(tmp_path, features, target)
    watch("paths", look, overrides)
    assert min(heights) > 80
    assert not rehearsal("paths", overrides).faults


def test_with_more_features_than_rows_the_gain_is_said(tmp_path):
    random = np.random.default_rng(0)
    features = random.normal(size=(45, 40))
    target = 2 * features[:, 0] + random.normal(size=45)
    facts, said = narration("paths", own_table(tmp_path, features, target))
    assert facts.unpenalized_error > 2 * facts.simplest.error
    assert (
        "better than least squares'. With 45 rows for 40 features, that fit chases"
        in said["honest"]
    )
    assert "another story" not in said["scarce"]


def test_near_copies_do_not_flatten_the_useful_models(tmp_path):
    random = np.random.default_rng(0)
    base = random.normal(size=(60, 16))
    features = np.hstack([base, base + 1e-3 * random.normal(size=base.shape)])
    target = base.sum(axis=1) + random.normal(size=60)
    facts, said = narration("paths", own_table(tmp_path, features, target))
    curve = facts.curves["l1"]
    assert np.abs(curve.coefficients).max() < 30 * np.abs(curve.at(facts.best.strength)).max()
    assert "almost least squares" not in said["enter"]


def test_two_classes_have_logistic_paths_and_say_so(tmp_path):
    random = np.random.default_rng(0)
    features = standardize(random.normal(size=(150, 4)))
    labels = features @ [2, -1, 0.5, 0] + random.logistic(size=150) > 0
    _, it = prepared("paths", own_table(tmp_path, features, labels))
    ridge = it.facts.curves["l2"]
    fit = LogisticRegression(C=1 / (2 * 150 * ridge.strengths[40]), tol=1e-9).fit(features, labels)
    assert ridge.coefficients[40] == pytest.approx(fit.coef_[0], abs=1e-4)
    assert it.facts.training_errors[-1] == pytest.approx(np.log(2), abs=0.02)
    own = [beat.text + beat.shows for name, beat in it.script.beats.items() if name != "scarce"]
    assert "logistic regression" in " ".join(own)
    assert "square" not in " ".join(own)


def test_each_of_many_lines_passes_every_point_of_its_path(tmp_path):
    random = np.random.default_rng(0)
    features = random.normal(size=(110, 100)) + random.normal(size=(110, 1))
    target = features[:, :5].sum(axis=1) + 3 * random.normal(size=110)
    curve = narration("paths", own_table(tmp_path, features, target))[0].curves["l1"]
    lines = path_lines(curve, range(100))
    assert sum(map(len, lines)) < np.count_nonzero(curve.coefficients) / 2
    for line, exact in zip(lines, curve.coefficients.T, strict=True):
        drawn = (
            np.interp(np.log(curve.strengths), np.log(line[:, 0]), line[:, 1]) if len(line) else 0
        )
        assert PLOT.height * np.abs(drawn - exact).max() < 0.5 * np.ptp(curve.coefficients)


def test_long_names_stay_distinct_and_an_awkward_one_is_said_as_typed(tmp_path):
    features = np.random.default_rng(0).normal(size=(19, 4))
    names = [f"Average household income in {year} (thousands of dollars)" for year in YEARS]
    overrides = own_table(tmp_path, features, features @ [9, 3, 2, 1], [AWKWARD_NAME, *names])
    scene = watch("paths", lambda scene: None, overrides)
    assert AWKWARD_NAME in scene.script.beats["enter"].text
    for feature, year in enumerate(YEARS, start=1):
        assert str(year) in scene.roster.names[feature].content().plain


@pytest.mark.parametrize("seed", range(5))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("paths", random_overrides("paths", seed))
    best, simplest, lasso = facts.best, facts.simplest, facts.curves["l1"]
    assert lasso.strengths[0] <= best.strength <= simplest.strength < lasso.strengths[-1]
    assert simplest.error <= best.error + best.standard_error
    assert np.count_nonzero(lasso.at(simplest.strength)) == len(simplest.kept)
    assert ("keeps nothing" in said["simplest"]) == (not simplest.kept)
    if "about the same" not in said["honest"]:
        assert ("worse than" in said["honest"]) == (simplest.error > facts.unpenalized_error)
    if not facts.gap_is_vast:
        assert facts.gap_share == pytest.approx(abs(simplest.error / facts.unpenalized_error - 1))
    if "helps most" in said["scarce"]:
        assert facts.scarce.lasso < facts.scarce.least_squares


def test_with_a_summed_loss_each_strength_is_scikit_learns_and_errors_stay_means():
    facts, said = narration("paths", {"notation": "islr"})
    table, ours, curve = load_dataset(Data()), narration("paths")[0], facts.curves["l2"]
    fit = Ridge(alpha=curve.strengths[40]).fit(standardize(table.features), table.target)
    assert curve.coefficients[40] == pytest.approx(fit.coef_)
    chosen = facts.curves["l1"].at(facts.simplest.strength)
    assert chosen == pytest.approx(ours.curves["l1"].at(ours.simplest.strength))
    assert facts.simplest.strength == pytest.approx(442 * ours.simplest.strength)
    assert facts.simplest.error == ours.simplest.error
    assert "held-out mean squared error" in said["lowest"]
