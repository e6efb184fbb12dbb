import re

import numpy as np
import pytest

from reglecture.chapters.source import built_in_chapters
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import Quality
from reglecture.pipeline.rehearsal import rehearse
from reglecture.script.wording import read_wording
from reglecture.stage.adapter.camera import PanelCamera
from tests.scenes.stock_picture import stock_picture
from tests.staging import prepared, rehearsal
from tests.variations import WORDY, random_notation, random_overrides

LECTURE, FURTHER = load_parameters().chapters, load_parameters().further
CHAPTERS = (*LECTURE, *FURTHER)


@pytest.fixture(scope="module")
def rehearsals():
    return {chapter: rehearsal(chapter) for chapter in CHAPTERS}


@pytest.mark.xdist_group("defaults")
def test_the_default_lecture_is_clean_lively_and_of_the_right_length(rehearsals):
    assert [it for each in rehearsals.values() for it in (*each.faults, *each.lulls)] == []
    assert all(beat.shows for each in rehearsals.values() for beat in each.beats)
    assert 22 * 60 <= sum(rehearsals[chapter].seconds for chapter in LECTURE) <= 28 * 60
    assert all(90 <= rehearsals[chapter].seconds <= 160 for chapter in FURTHER)


@pytest.mark.xdist_group("defaults")
def test_the_lecture_talks_in_whole_sentences_at_a_lecturers_pace(rehearsals):
    words = [it.text for name in LECTURE for beat in rehearsals[name].beats for it in beat.words]
    minutes = sum(rehearsals[chapter].seconds for chapter in LECTURE) / 60
    assert 140 <= len(words) / minutes <= 165
    assert 14 <= len(words) / sum(word.endswith((".", "?", "!")) for word in words) <= 20


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_random_parameters_give_a_clean_layout(chapter, seed):
    overrides = random_overrides(chapter, seed) | random_notation(seed)
    overrides["theme"] = ("dark", "light")[seed % 2]
    assert rehearsal(chapter, overrides).faults == []


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_skipped_beat_and_a_new_notation_leave_no_trace(chapter):
    beats = read_wording(built_in_chapters()[chapter].script_file).beats
    needing = [it.needed for it in beats.values() if isinstance(it.needed, tuple)]
    assert set().union(*needing) <= set(beats)
    free = [name for name, it in beats.items() if not (it.needed or it.optional)]
    skipped = free[len(free) // 2]
    source, it = prepared(chapter, {"notation": WORDY, f"script.{chapter}.skip": [skipped]})
    played = rehearse(source, it)
    assert played.faults == [] and skipped not in [beat.name for beat in played.beats]
    questions = [f"{question.ask} {question.why}" for question in it.script.questions]
    words = " ".join([*(f"{beat.text} {beat.shows}" for beat in played.beats), *questions])
    assert not re.findall(
        r"(?i).{,30}(?:λ|budget|coefficient|learning rate|(?<!called )\bridge).{,30}", words
    )


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_repainting_only_what_changed_gives_manims_own_picture(chapter):
    shares_compared = []

    def assert_alike(pixels, expected):
        errors = np.abs(expected.astype(np.int16) - pixels)
        # Cairo shades an edge slightly differently where a clip cuts it.
        assert errors.max() < 64 and errors.mean() < 0.02

    class Comparer:
        previous = None

        def write(self, pixels, changed=None, repeat=1):
            if self.previous is not None and changed is not None:
                for left, top, right, bottom in changed:
                    self.previous[top:bottom, left:right] = pixels[top:bottom, left:right]
                assert np.array_equal(self.previous, pixels)
            self.previous = pixels.copy()
            stock, known = stock_picture(show.scene.mobjects)
            afresh.afterimage = show.scene.backstage.camera.afterimage
            known &= afresh.afterimage is None
            shares_compared.append(known.mean())
            # Where Manim cannot draw it, the best check is our own camera, painting afresh.
            afresh.reset().capture_mobjects(show.scene.mobjects)
            assert_alike(pixels, np.where(known[..., None], stock, afresh.pixel_array))

    source, it = prepared(chapter)
    with staged(source, it, it.reading_timings, Quality(640, 360, 30), Comparer(), 37) as show:
        afresh = PanelCamera()
        afresh.tints = show.scene.backstage.camera.tints
        show.run()
    assert len(shares_compared) > 20 and np.mean(shares_compared) > 0.7
