import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.stage import Ink
from tests.staging import drawn_points, gap, narration, prepared, rehearsal, watch
from tests.variations import random_overrides


def table(**values):
    return {f"threshold.{key}": value for key, value in values.items()}


WORTH_TAKING = table(best_fit=-2, strength=1.5, exercise=-0.5)


def test_the_dots_lie_where_the_drawn_curves_put_them():
    kinks, answers = set(), set()

    def look(scene):
        chart = scene.chart
        if chart.total.visible and chart.lowest.visible and chart.standing() is None:
            assert gap(chart.total, chart.lowest.at()) < 1
            assert drawn_points(chart.total, 2)[:, 1].max() < chart.lowest.at()[1] + 0.5
            kinks.add((chart.kink(), chart.lowest.shapes()[-1].ink is Ink.ZERO))
        if (it := getattr(scene, "question", None)) and it.ridge_answer.visible:
            assert gap(scene.rules.soft, it.lasso.dot.at()) < 0.5
            assert gap(scene.rules.proportional, it.ridge.dot.at()) < 0.5
            answers.add((it.lasso.point()[1], it.ridge.point()[1]))

    exercise = watch("threshold", look).facts.exercise
    assert kinks == {(0, False), (1, False), (1, True)}
    assert np.array(list(answers)) == pytest.approx(np.array([(exercise.lasso, exercise.ridge)]))


def test_the_arrows_and_bars_at_zero_measure_what_is_saved_and_paid():
    lengths = []

    def look(scene):
        if (it := getattr(scene, "close_up", None)) and it.verdict.visible:
            x, y = scene.chart.to_screen((0, 0))
            tips = [arrow.shapes()[-1].path[0, 0, 0] - x for arrow in (it.forward, it.back)]
            ends = [bar.shapes()[0].path[-1, -1, 1] - y for bar in (it.saving, it.cost)]
            lengths.append((*tips, *ends))

    step = watch("threshold", look, WORTH_TAKING).facts.step
    forward, back, fall, rise = lengths[0]
    assert np.sign(forward) == step.side
    assert forward / back == pytest.approx(-step.saving / step.charge)
    assert fall > 0
    assert fall / rise == pytest.approx(forward / back, rel=0.01)


def test_the_square_has_no_pull_at_zero_and_small_fits_end_on_zero():
    reaches = {}

    def look(scene):
        if (it := getattr(scene, "close_up", None)) and it.back.visible and not scene.chart.at():
            xs = [shape.path[..., 0] for shape in it.back.shapes()]
            reaches[scene.chart.kink()] = max(map(np.ptp, xs), default=0)

    rules = watch("threshold", look).rules
    assert reaches[1] > 200
    assert reaches[0] < 1
    assert all(rule.visible for rule in rules.in_words)
    assert [drop.point()[1] == 0 for drop in rules.several] == [False, True, True, False]


def test_the_default_is_the_worked_example():
    _, said = narration("threshold")
    assert "You'd pay 3 to save 2, so you stay put." in said["step"]
    assert "0.01 still saves about 0.02, but it costs only 3 times 0.01" in said["square_step"]
    assert "1.5, which leaves 3.5, while ridge divides by 4, which leaves 1.25." in said["answer"]


@pytest.mark.parametrize(
    ("overrides", "beat", "words"),
    [
        (WORTH_TAKING, "step", "twice the size of β̂"),
        (WORTH_TAKING, "step", "pay 1.5 to save 4, so the step is worth taking"),
        (WORTH_TAKING, "answer", "all the way to zero"),
        (table(strength=2), "step", "the saving only fades as you go, so you stay put"),
        (table(exercise=-5), "answer", "from its size, which leaves −3.5"),
    ],
)
def test_the_words_follow_the_case(overrides, beat, words):
    assert words in narration("threshold", overrides)[1][beat]


@pytest.mark.parametrize("seed", range(10))
def test_the_step_is_told_truly(seed):
    facts, said = narration("threshold", random_overrides("threshold", seed))
    assert ("stay put" in said["step"]) == (facts.strength >= 2 * abs(facts.best_fit))
    assert 0 < facts.step.square_cost < 0.06 * facts.step.square_saving


def test_a_best_fit_of_zero_is_refused():
    with pytest.raises(InputError, match=r"threshold\.best_fit: its size"):
        narration("threshold", table(best_fit=0))


def test_a_step_worth_taking_has_a_clean_layout():
    assert rehearsal("threshold", WORTH_TAKING).faults == []


def test_under_a_summed_loss_the_squares_add_up_to_one_and_the_parabola_is_the_rss():
    facts, said = narration("threshold", {"notation": "islr"})
    x, y = facts.spread * np.array(facts.sample)
    assert x @ x == pytest.approx(1)
    assert ((y - 3 * x) ** 2).sum() == pytest.approx((3 - facts.best_fit) ** 2 + facts.constant)
    assert "squares add up to one" in said["one_feature"]
    assert "standardize" not in " ".join(said.values())


def test_the_questions_answers_minimize_what_they_ask_about():
    holding, negative = prepared("threshold")[1].script.questions
    values = np.arange(-1000, 1001) / 100

    def lowest(best_fit, strength):
        return values[((values - best_fit) ** 2 + strength * np.abs(values)).argmin()]

    assert "(β − 5)²" in holding.ask
    assert lowest(5, holding.answer) == 0 < lowest(5, 0.99 * holding.answer)
    assert "(β + 9)²" in negative.ask and "4|β|" in negative.ask
    assert lowest(-9, 4) == negative.answer


def test_beats_that_follow_skipped_ones_carry_on_cleanly():
    skipped = ["one_feature", "lasso", "square_step", "derive_ridge", "exercise"]
    it = rehearsal("threshold", {"script.threshold.skip": skipped})
    assert it.faults == it.lulls == []
