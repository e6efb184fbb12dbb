import numpy as np
import pytest

from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import Quality
from reglecture.stage.adapter.camera import PanelCamera
from tests.staging import prepared, rehearsal
from tests.variations import random_overrides

CHAPTERS = load_parameters().chapters


def test_the_default_lecture_is_clean_lively_and_of_the_right_length():
    rehearsals = [rehearsal(chapter) for chapter in CHAPTERS]
    assert [it for each in rehearsals for it in (*each.faults, *each.lulls)] == []
    assert all(45 <= each.seconds <= 100 for each in rehearsals)
    assert 14 * 60 <= sum(each.seconds for each in rehearsals) <= 18 * 60
    assert all(beat.shows for each in rehearsals for beat in each.beats)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_random_parameters_give_a_clean_layout(chapter, seed):
    overrides = random_overrides(chapter, seed) | {"theme": ("dark", "light")[seed % 2]}
    assert rehearsal(chapter, overrides).faults == []


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_repainting_only_what_changed_gives_manims_own_picture(chapter):
    class Comparer:
        previous, compared = None, 0

        def write(self, pixels, changed=None, repeat=1):
            if self.previous is not None and changed is not None:
                for left, top, right, bottom in changed:
                    self.previous[top:bottom, left:right] = pixels[top:bottom, left:right]
                assert np.array_equal(self.previous, pixels)
            self.previous = pixels.copy()
            whole.reset().capture_mobjects(show.scene.mobjects)
            # Cairo shades an edge slightly differently where a clip cuts it.
            assert np.abs(whole.pixel_array.astype(np.int16) - pixels).max() < 64
            self.compared += 1

    source, it = prepared(chapter)
    with staged(
        source, it, it.reading_timings, Quality(640, 360, 30), sink := Comparer(), 37
    ) as show:
        whole = PanelCamera()
        whole.tints = show.scene.backstage.camera.tints
        show.run()
    assert sink.compared > 20
