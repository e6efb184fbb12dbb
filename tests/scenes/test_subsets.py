import numpy as np
import pytest

from reglecture.stage.marks import Dots
from tests.staging import drawn_points, gap, narration, prepared, watch


def test_the_picture_bears_out_the_words():
    choices, tips, stranded, cards = set(), set(), [], {}

    def look(scene):
        counting, spikes = scene.counting, scene.spikes
        if counting.choice.visible:
            tops = [
                drawn_points(it.parts[0])[:, 1].min()
                for it in (counting.dropping, counting.keeping)
            ]
            assert abs(counting.choice.at()[1] - max(tops)) < 0.5
            choices.add(int(np.argmax(tops)))
        if spikes.contact.visible:
            assert gap(spikes.touching, spikes.contact.at()) < 0.5
            distances = np.hypot(
                *(drawn_points(spikes.shape) - spikes.to_screen(spikes.center())).T
            )
            reach = np.hypot(*(spikes.contact.at() - spikes.to_screen(spikes.center())))
            assert abs(distances.min() - reach) < 0.5
            tips.add(tuple(spikes.contact.at()))
        if spikes.stranded.visible:
            stranded.append((tuple(spikes.stranded.point()), tuple(spikes.contact.at())))
        if (it := getattr(scene, "cards", None)) and it.features() in (2, 3):
            dots = [shape for shape in it.sheet.shapes() if isinstance(shape, Dots)]
            cards[it.features()] = sum(len(shape.centers) for shape in dots) / it.features()

    watch("subsets", look)
    assert choices == {0, 1}
    assert len(tips) == 2
    assert set(stranded[0]) == tips
    assert cards == {2: 4, 3: 8}


def test_the_counts_are_those_spoken():
    facts, said = narration("subsets")
    assert (
        "Ten features give 1,024 models, and forty give more than one trillion." in said["models"]
    )
    assert facts.many.features == 40
    assert 1e12 < facts.many.models < 2e12


def test_a_summed_loss_says_how_the_feature_is_scaled():
    assert "its squares add up to one" in narration("subsets", {"notation": "islr"})[1]["hard"]


def test_the_question_keeps_the_coefficient_whole_and_waits_for_the_rule():
    (question,) = prepared("subsets")[1].script.questions
    assert question.answer == 6
    assert [it.answer for it in question.mistakes] == pytest.approx([0, 3, 1.5, 0.6])
    assert not prepared("subsets", {"script.subsets.skip": ["hard"]})[1].script.questions
