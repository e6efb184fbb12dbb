import numpy as np
import pytest
from sklearn.linear_model import Lasso

from regmath import L1, Quadratic, constrained
from regmath.thresholds import soft_shrinkage
from tests.staging import drawn_points, gap, narration, prepared, rehearsal, watch

ALL = ["sparsity", "threshold", "tangency", "sweep", "weak_feature", "paths", "collinear", "recap"]
IDEAS = {
    "sparsity": "we started with",
    "threshold": "soft threshold",
    "sweep": "wedge",
    "weak_feature": "Total cholesterol went",
    "paths": "cross-validation",
    "collinear": "elastic net",
}


@pytest.mark.parametrize("missing", IDEAS)
def test_it_sums_up_only_what_was_taught(missing):
    _, said = narration("recap", {"chapters": [it for it in ALL if it != missing]})
    words = " ".join(said.values())
    assert [chapter for chapter, idea in IDEAS.items() if idea not in words] == [missing]


@pytest.mark.parametrize("before", [[], ["threshold"], ["sweep", "paths"]])
def test_a_short_running_order_plays_cleanly(before):
    assert rehearsal("recap", {"chapters": [*before, "recap"]}).faults == []


def test_it_returns_to_the_opening_bars():
    facts, opening = narration("recap")[0], narration("sparsity")[0]
    assert facts.labels == opening.labels
    assert facts.coefficients.tolist() == opening.regression["l1"].coefficients.tolist()


def test_the_pictures_as_drawn():
    seen = set()

    def look(scene):
        if scene.current_beat == "question" and scene.chart.arrows[0].drawn() == 1:
            look_at_the_gates(scene.chart, scene.facts)
        if scene.current_beat == "together":
            look_at_the_stretch(scene.pictures)
        if scene.current_beat == "choose":
            for choice in (it for it in scene.choices.all if it.solution.visible):
                assert gap(choice.region, choice.solution.at()) < 0.5
                assert gap(choice.contour, choice.solution.at()) < 0.5

    def look_at_the_gates(chart, facts):
        gates = chart.between_gates
        for arrow, coefficient in zip(chart.arrows, facts.coefficients, strict=True):
            if arrow.visible:
                reach = np.abs(drawn_points(arrow)[:, 0] - gates.center[0]).max()
                assert (reach > gates.width / 2 - 0.5) == bool(coefficient)
                seen.add("gates")

    def look_at_the_stretch(pictures):
        kink = pictures.kink
        ends = np.array([kink.end(-1), kink.end(1)])
        if kink.height() == 0 and kink.stretch.visible:
            for fit in (-2, ends[0, 0], 0, ends[1, 0], 2):
                point = kink.to_screen((fit, soft_shrinkage(fit, np.ptp(ends[:, 0]))))
                assert gap(kink.line, point) < 0.5
            seen.add("threshold")
        if pictures.diamond.visible:
            assert gap(pictures.diamond, kink.tip.at()) < 0.5
            fits = np.vstack([ends * (0.99, 1), ends * (1.01, 1)])
            contacts = constrained(Quadratic(np.eye(2), fits), L1(), kink.points()[1, 1]).contact
            assert contacts.tolist() == ["corner", "corner", "edge", "edge"]
            seen.add(kink.half())

    watch("recap", look, {"chapters": ALL})
    assert {"gates", "threshold"} < seen
    assert len(seen) == 4


def test_the_closing_pull_passes_the_gate_and_only_then_does_the_point_leave_zero():
    states = []

    def look(scene):
        if scene.current_beat == "closing" and scene.last.pull_at_zero.visible:
            it = scene.last
            passed = drawn_points(it.pull_at_zero)[:, 0].max() > it.gate[0]
            states.append((passed, it.at() == 0))

    watch("recap", look, {"chapters": ["recap"]}, steps=6)
    assert set(states) == {(False, True), (True, False)}
    assert states == sorted(states)


def test_the_take_aways_answer_is_scikit_learns():
    _, it = prepared("recap", {"chapters": ALL})
    problem, features = it.facts.problem, np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])

    def lasso(strength):
        return Lasso(alpha=strength / 2).fit(features, features @ problem.best_fits).coef_

    assert lasso(problem.strength) == pytest.approx([problem.survivor, 0])
    assert lasso(0.99 * problem.strength).all()
    (question,) = (it for it in it.script.questions if it.before == "closing")
    assert question.choices[question.answer] == "λ = 2, and the other is 2"


def test_the_point_asked_for_is_the_nearest_one_on_the_diamond():
    (question,) = (
        it for it in prepared("recap", {"chapters": ALL})[1].script.questions if it.plane
    )
    first = np.linspace(0, question.plane.budget, 401)
    edge = np.c_[first, first - question.plane.budget]
    nearest = edge[np.linalg.norm(edge - question.plane.best_fit, axis=1).argmin()]
    assert question.answer == pytest.approx(nearest)
    assert len(question.mistakes) == 2


def test_alone_it_asks_nothing_and_introduces_both_penalties():
    script = prepared("recap", {"chapters": ["recap"]})[1].script
    assert not script.questions
    assert "Ridge charges for each coefficient's square" in script.beats["kink"].text
