import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from reglecture.stage.exhibits.path_lines import path_lines
from scenes.paths.scene import PLOTS
from tests.staging import gap, narration, own_table, prepared, rehearsal, watch
from tests.variations import random_overrides
from tests.variations.data import AWKWARD_NAME

YEARS = (2000, 2001, 2002)


def test_the_default_enters_in_the_published_order():
    facts, said = narration("paths")
    assert facts.rows == 442
    assert facts.entry_order == ["bmi", "s5", "bp", "s3", "sex", "s6", "s1", "s4", "s2", "age"]
    assert "First comes body mass index. Then triglycerides." in said["enter"]


def test_the_default_says_that_a_feature_drops_out_where_it_is_zero():
    facts, said = narration("paths")
    feature, label = list(facts.named.items())[facts.exit.row]
    before, at = facts.traces["l1"].at([facts.exit.ratio - 0.01, facts.exit.ratio])[:, feature]
    assert (label, at) == ("HDL cholesterol", 0)
    assert before != 0
    assert "drop out again" in said["enter"]


def test_the_drawn_paths_end_on_the_coefficients_and_the_choice_is_in_the_band():
    checked = set()

    def look(scene):
        for chart in filter(None, (getattr(scene, key, None) for key in ("lasso", "ridge"))):
            if chart.lines.visible and chart.budget() < 1:
                for feature in np.flatnonzero(chart.now())[:2]:
                    assert gap(chart.lines, chart.tips()[feature]) < 0.5
                    checked.add(chart.ink)

    scene = watch("paths", look, steps=2)
    errors, kept = scene.errors, scene.facts.simplest.kept
    assert len(checked) == 2
    assert {name.content().plain for name in scene.bars.rows.names if name.opacity() == 1} == {
        *kept
    }
    assert scene.counter.content().plain == f"kept: {len(kept)} of 10"
    assert gap(errors.errors, errors.chosen.at()) < 0.5
    assert errors.chosen.at()[1] >= errors.limit.shapes()[0].path[0, 0, 1]


def test_the_error_can_be_read_off_the_scale():
    scene = watch("paths", lambda scene: None)
    ticks = [tick for tick in scene.errors.y_ticks if tick.visible]
    values = [float(tick.content().plain.replace(",", "")) for tick in ticks]
    scale = np.polyfit([tick.at()[1] for tick in ticks], values, 1)
    assert len(ticks) >= 2
    read = np.polyval(scale, scene.errors.chosen.at()[1])
    assert read == pytest.approx(scene.facts.simplest.error, rel=1e-3)


def test_with_more_features_than_rows_the_rows_are_blamed(tmp_path):
    features = np.random.default_rng(0).normal(size=(20, 50))
    _, said = narration("paths", own_table(tmp_path, features, features.sum(axis=1)))
    assert "too few rows" in said["enter"]
    assert "nothing new" not in said["enter"]


def test_a_copy_never_enters_and_an_awkward_name_is_said_as_typed(tmp_path):
    first, second, noise = np.random.default_rng(0).normal(size=(3, 40))
    features, names = np.column_stack([first, second, first]), [AWKWARD_NAME, "other", "copy"]
    facts, said = narration("paths", own_table(tmp_path, features, 3 * first + noise, names))
    assert (facts.entry_order, facts.unique) == ([AWKWARD_NAME, "other"], False)
    assert AWKWARD_NAME in said["enter"]
    assert "never enter" in said["enter"]


def test_near_copies_crop_the_axis_to_the_useful_budgets(tmp_path):
    rng = np.random.default_rng(0)
    base = rng.normal(size=(60, 10))
    features = np.hstack([base, base + 1e-3 * rng.normal(size=base.shape)])
    target = base.sum(axis=1) + rng.normal(size=60)
    overrides = own_table(tmp_path, features, target)
    facts, said = narration("paths", overrides)
    assert facts.best.ratio < facts.reach < 0.1
    assert "only at small budgets" in said["enter"]
    assert not rehearsal("paths", overrides).faults


def test_two_classes_have_logistic_paths_and_say_so(tmp_path):
    rng = np.random.default_rng(0)
    features = rng.normal(size=(150, 4))
    labels = features @ [2, -1, 0.5, 0] + rng.logistic(size=150) > 0
    overrides = own_table(tmp_path, features, labels)
    _, it = prepared("paths", overrides)
    facts, scaled = it.facts, features / features.std(axis=0)
    free = LogisticRegression(C=1e9, tol=1e-9).fit(scaled, labels).coef_[0]
    for trace in facts.traces.values():
        assert trace.at(1) == pytest.approx(free, abs=0.01)
    assert facts.validation.errors[0] == pytest.approx(np.log(2), abs=0.02)
    for count, ratio in enumerate(facts.entry_ratios):
        counts = np.count_nonzero(facts.traces["l1"].at([ratio, ratio + 1e-6]), axis=1)
        assert counts.tolist() == [count, count + 1]
    labelled = [it.script.label(name).plain for name in ("budget_name", "error_name")]
    words = " ".join(labelled + [beat.text + beat.shows for beat in it.script.beats.values()])
    assert "logistic regression" in words
    assert "square" not in words
    assert not rehearsal("paths", overrides).faults


def test_each_of_many_lines_passes_every_knot_at_any_zoom(tmp_path):
    rng = np.random.default_rng(0)
    features = rng.normal(size=(110, 100)) + rng.normal(size=(110, 1))
    target = features[:, :5].sum(axis=1) + 3 * rng.normal(size=110)
    trace = narration("paths", own_table(tmp_path, features, target))[0].traces["l1"]
    heights = np.maximum.accumulate(np.ptp(trace.coefficients, axis=1))
    lines = path_lines(trace, range(100))
    assert sum(map(len, lines)) < np.count_nonzero(trace.coefficients) / 2
    for line, exact in zip(lines, trace.coefficients.T, strict=True):
        misses = np.abs(np.interp(trace.ratios, *np.vstack([(0, 0), line]).T) - exact)
        assert (PLOTS.height * misses <= 0.5 * heights).all()


def test_long_names_stay_distinct_beside_the_bars_and_the_paths(tmp_path):
    features = np.random.default_rng(0).normal(size=(40, 3))
    names = [f"Average household income in {year} (thousands of dollars)" for year in YEARS]
    overrides = own_table(tmp_path, features, features @ [3, 2, 1], names)
    scene = watch("paths", lambda scene: None, overrides)
    for texts in (scene.bars.rows.names, scene.lasso.names):
        for text, year in zip(texts, YEARS, strict=True):
            assert str(year) in text.content().plain
            assert len(text.block().glyphs) == len(text.content().plain.replace(" ", ""))


@pytest.mark.parametrize("seed", range(12))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("paths", random_overrides("paths", seed))
    best, simplest, lasso = facts.best, facts.simplest, facts.traces["l1"]
    assert simplest.ratio <= best.ratio <= facts.reach
    assert best.error == facts.validation.errors.min()
    assert simplest.error <= best.error + best.standard_error
    assert np.count_nonzero(lasso.at(simplest.ratio)) == len(simplest.kept)
    assert np.count_nonzero(lasso.at(best.ratio)) == len(best.kept)
    assert ("Nothing is kept" in said["simplest"]) == (not simplest.kept)
    if "them all" in said["ridge"]:
        assert facts.traces["l2"].at(facts.sliver).all()
