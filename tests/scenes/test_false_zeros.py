import numpy as np
import pytest

from reglecture.stage import Ink
from regmath import FAMILIES
from tests.staging import assert_touches, dots, narration, prepared, watch
from tests.variations import random_overrides


@pytest.mark.parametrize("radius", [2, 5])
def test_the_false_zero_leaves_the_axis_and_the_real_one_stays(radius):
    seen, counts = {"flood": [], "melt": [], "real": []}, {"flood": [], "melt": [], "real": []}

    def look(scene):
        board, search, bowl = scene.board, scene.search, scene.search.bowl
        if scene.current_beat not in seen or board.swell() not in (0, 1):
            return
        if bowl.contact.visible:
            assert_touches(bowl.contour, board.ball, bowl.contact, board, board.norm(), radius)
            axis = board.to_screen((0, 0))[1]
            heights = axis - board.to_screen(search.best())[1], axis - bowl.contact.at()[1]
            seen[scene.current_beat].append(heights)
        if scene.cloud.visible:
            found = [len(dots(scene.cloud, ink)) for ink in (Ink.NEAR_ZERO, Ink.ZERO)]
            counts[scene.current_beat].append(found)

    overrides = {"simulation.trials": 1000, "simulation.radius": radius}
    facts = watch("false_zeros", look, overrides).facts
    assert any(answer > 100 for answer, _ in seen["flood"])
    assert seen["flood"][-1][0] == 0
    (answer, truth), *_, (last_answer, _) = seen["melt"]
    assert answer == 0
    assert truth > 100
    assert last_answer == pytest.approx(truth, rel=0.15)
    assert set(seen["real"]) == {(0, 0)}
    false = [[round(1000 * facts.searches[it].l2), 0] for it in (0, -1)]
    assert [counts["flood"][-1], counts["melt"][-1]] == false
    assert {real for _, real in counts["real"]} == {round(1000 * facts.weak.l1.zero_share)}


def test_the_default_reproduces_the_published_rates():
    facts, said = narration("false_zeros")
    on_the_grid = [getattr(facts, name).l2.grid_zero_share for name in FAMILIES]
    assert on_the_grid == pytest.approx([0.033, 0.053, 0.448], abs=0.02)
    assert "close to his" in said["published"]
    assert "45%, just as he did" in said["flood"]
    assert "falls to 5%" in said["melt"]


@pytest.mark.parametrize("seed", range(8))
def test_the_words_follow_the_case(seed):
    facts, said = narration("false_zeros", random_overrides("false_zeros", seed))
    families = [getattr(facts, name) for name in FAMILIES]
    assert not any(it.l2.zero_share for it in families)
    close = all(abs(it.l1.zero_share - it.published["l1"]) < 0.04 for it in families)
    assert ("close to his" in said["published"]) == close
    as_his = all(abs(it.l2.grid_zero_share - it.published["l2"]) < 0.02 for it in families)
    assert ("just as he did" in said["flood"]) == as_his
    assert ("keeps melting" in said["melt"]) == (facts.weak.l2.refined_zero_shares[1000] > 0)


def test_a_rate_of_zeros_is_not_taken_for_the_learning_rate():
    overrides = {"simulation.trials": 1000, "notation.rate_word": "step size"}
    assert "step size" not in " ".join(narration("false_zeros", overrides)[1].values())


def test_the_asked_search_catches_four_arcs():
    (question,) = prepared("false_zeros", {"simulation.trials": 50})[1].script.questions
    nearest = np.round(500 * (np.arange(50_000) + 0.5) / 50_000)
    assert question.answer == pytest.approx(100 * np.mean(nearest % 125 == 0))
