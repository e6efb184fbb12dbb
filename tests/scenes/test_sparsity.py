import pickle

import numpy as np
import pytest
from sklearn.datasets import load_diabetes

from reglecture.errors import InputError
from reglecture.stage import Box
from regmath.regression import standardize
from tests.staging import narration, own_table, prepared, rehearsal, watch
from tests.variations import random_overrides
from tests.variations.data import LONG_NAME, write_table

SQUARE = np.array([(0, 0), (0, 1), (1, 0), (1, 1)] * 4, dtype=float)


def test_the_default_keeps_the_first_four_features_of_the_published_path():
    facts, said = narration("sparsity")
    kept = ["body mass index", "triglycerides", "blood pressure", "HDL cholesterol"]
    assert facts.labels[: facts.kept] == kept
    assert "six of the ten vanish" in said["lasso"]
    assert "high or low" in said["classifier"]
    assert facts.classifier["l1"].zeros_at_first == 0


def test_the_model_written_on_screen_predicts_from_standardized_features():
    facts, _ = narration("sparsity")
    features, target = load_diabetes(return_X_y=True)
    scaled = (features / features.std(axis=0))[:, [2, 8, 3, 6]]
    misses = target - facts.intercept - scaled @ facts.regression["l1"].coefficients[:4]
    pulls = np.abs(misses @ scaled)
    assert misses.mean() == pytest.approx(0, abs=1e-9)
    assert pulls == pytest.approx(np.full(4, pulls[0]))


def test_a_row_has_either_a_bar_or_a_zero_and_only_the_lasso_has_zeros():
    counts = set()

    def look(scene):
        sides = scene.charts.sides if hasattr(scene, "charts") else ()
        for side in (it for it in sides if it.zeros[0].opacity()):
            dots, (bars,) = len(side.bars.zeros.shapes()), side.bars.bars.shapes()
            assert side.counter.content().plain == f"zeros: {dots} of 10"
            assert [it.content().plain for it in side.zeros].count("0") == dots
            assert len(bars.path) == 4 * (10 - dots)
            counts.add((side.key, dots))

    watch("sparsity", look, steps=8)
    assert {dots for key, dots in counts if key == "l2"} == {0}
    assert len(counts) > 5


def test_the_question_reaches_its_last_word_within_twenty_seconds_with_no_second_title():
    pinned = set()

    def look(scene):
        if scene.current_beat == "model":
            pinned.update(mark.pinned for mark in scene.marks)

    (lasso,) = (it for it in watch("sparsity", look).played if it.name == "lasso")
    assert lasso.words[-1].end < 20
    assert pinned == {False}


def test_the_penalties_add_up_squares_and_lengths_at_one_scale():
    scene = watch("sparsity", lambda scene: None)
    l1, l2 = ([Box.around(it.shapes()[0].path) for it in pile.pieces] for pile in scene.sums)
    sizes = np.abs([it.coefficients for it in scene.facts.regression.values()])
    scale = (l1[-1].right - l1[0].left) / sizes[0].sum()
    assert [it.width * it.height for it in l2] == pytest.approx((scale * sizes[1]) ** 2)


def test_the_largest_bar_is_promised_only_if_a_chapter_explains_it():
    facts, said = narration("sparsity")
    first, last = facts.regression["l1"].run.fits[[0, -1]]
    assert last[np.abs(first).argmax()] == 0
    assert "largest bar of all, total cholesterol" in said["why"]
    assert "largest" not in narration("sparsity", {"chapters": ["sparsity", "recap"]})[1]["why"]


def test_the_lit_ridge_bar_changes_its_sign():
    facts, _ = narration("sparsity")
    first, last = facts.regression["l2"].run.fits[[0, -1], facts.crossing_row]
    assert first * last < 0


def test_features_that_tie_leave_nothing_and_the_scene_still_plays(tmp_path):
    overrides = own_table(tmp_path, SQUARE, SQUARE.sum(axis=1)) | {"data.task": "regression"}
    facts, said = narration("sparsity", overrides)
    assert facts.kept == 0
    assert "all vanish together" in said["lasso"]
    assert not rehearsal("sparsity", overrides).faults


def test_with_more_features_than_rows_both_start_from_one_perfect_fit(tmp_path):
    features = np.random.default_rng(0).normal(size=(20, 50))
    facts, _ = narration("sparsity", own_table(tmp_path, features, features.sum(axis=1)))
    scaled = standardize(features)[:, [int(name[1:]) for name in facts.labels]]
    l1, l2 = (fit.run.fits for fit in facts.regression.values())
    assert l1[0].tolist() == l2[0].tolist()
    for fit in l1[:2]:
        assert facts.intercept + scaled @ fit == pytest.approx(features.sum(axis=1), abs=1e-6)


def test_a_target_that_no_feature_follows_is_refused(tmp_path):
    with pytest.raises(InputError, match="no feature has any correlation"):
        narration("sparsity", own_table(tmp_path, SQUARE, SQUARE.sum(axis=1) % 2))


def test_two_classes_get_a_logistic_model_whose_written_form_is_the_fit(tmp_path):
    rng = np.random.default_rng(0)
    features = rng.normal(3, 2, size=(200, 6))
    labels = features[:, 0] - 0.6 * features[:, 1] + rng.logistic(size=200) > 2.5
    overrides = own_table(tmp_path, features, labels)
    facts, said = narration("sparsity", overrides)
    scaled = (features - features.mean(axis=0)) / features.std(axis=0)
    scaled = scaled[:, [int(name[1:]) for name in facts.labels]]
    odds = np.exp(facts.intercept + scaled @ facts.regression["l1"].coefficients)
    misses = labels - odds / (1 + odds)
    pulls = np.abs(misses @ scaled)
    assert misses.mean() == pytest.approx(0, abs=1e-5)
    assert pulls[: facts.kept] == pytest.approx([pulls.max()] * 2, rel=1e-4)
    assert "is a classifier" in said["classifier"]
    assert "log loss" in said["penalties"]
    assert rehearsal("sparsity", overrides).faults == []


def test_long_names_fit_and_stay_distinct(tmp_path):
    features = np.random.default_rng(0).normal(size=(40, 5))
    names = [f"{LONG_NAME} {wave}, as the patient recalls it" for wave in range(5)]
    target = features @ [5, 4, 3, 2, 1]
    table = write_table(tmp_path / "long.csv", names, features, target, 3 * LONG_NAME)
    overrides = {f"data.{key}": value for key, value in table.items()}
    rows = watch("sparsity", lambda scene: None, overrides).rows
    assert len({tuple(glyph.name for glyph in it.block().glyphs) for it in rows.names}) == 5
    assert not rehearsal("sparsity", overrides).faults


def test_the_facts_do_not_grow_with_the_rows(tmp_path):
    features = np.random.default_rng(0).normal(size=(5000, 4))
    facts, _ = narration("sparsity", own_table(tmp_path, features, features @ [1, 2, 3, 4]))
    assert len(pickle.dumps(facts.regression) + pickle.dumps(facts.classifier)) < 10_000
    assert not any(np.size(it) >= 5000 for it in vars(facts).values())


@pytest.mark.parametrize("seed", range(8))
def test_the_claims_follow_the_facts(seed):
    facts, said = narration("sparsity", random_overrides("sparsity", seed))
    l1, l2 = facts.regression["l1"], facts.regression["l2"]
    assert 0 < l1.zeros == facts.count - facts.kept
    assert l1.coefficients[: facts.kept].all()
    assert np.linalg.norm(l2.coefficients) < np.linalg.norm(l2.run.at(0))
    assert l2.zeros == l2.zeros_at_first
    largest_vanishes = l1.coefficients[np.abs(l1.run.at(0)).argmax()] == 0
    assert largest_vanishes or "largest bar" not in said["why"]
    if "The same thing happens" in said["classifier"]:
        assert facts.classifier["l1"].zeros > facts.classifier["l2"].zeros == 0


def test_a_summed_loss_has_no_mean_and_its_symbol_is_said():
    script = prepared("sparsity", {"notation": "islr"})[1].script
    assert "minimize the residual sum of squares, or RSS, plus" in script.beats["penalties"].text
    assert "1/n" not in script.label("l1_objective")
    assert "written J" in narration("sparsity", {"notation": "deep_learning"})[1]["penalties"]


def test_the_log_loss_is_never_called_rss(tmp_path):
    features = np.random.default_rng(0).normal(size=(60, 3))
    table = own_table(tmp_path, features, features[:, 0] + np.resize([1, -1], 60) > 0)
    script = prepared("sparsity", table | {"notation": "islr"})[1].script
    shown = (script.label(name) for name in ("loss_term", "l1_objective"))
    assert "RSS" not in " ".join([script.beats["penalties"].text, *shown])
