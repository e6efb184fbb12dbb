"""Loops, stills and what all exports share, checked by reading them back."""

from dataclasses import replace
from io import BytesIO

import av
import numpy as np
import pptx
import pytest
from PIL import Image, ImageSequence

from reglecture.course.documents import document
from reglecture.course.exports import export, gif
from reglecture.course.exports.key_motion import LONGEST_SECONDS, liveliest
from reglecture.errors import InputError
from reglecture.parameters.sections.course import Course
from reglecture.video import read_frame
from tests.course.tiny_lecture import NAMES, TITLE

pytestmark = pytest.mark.xdist_group("course")


def share_that_differs(picture, other):
    first, second = (
        np.asarray(it.convert("RGB").resize((427, 240)), int) for it in (picture, other)
    )
    return (np.abs(first - second).max(axis=-1) > 40).mean()


def test_unknown_kind_gets_a_suggestion_before_rendering(tiny, tmp_path):
    with pytest.raises(InputError, match="Did you mean 'pptx'"):
        export("ppt", replace(tiny, out=tmp_path / "out"))
    assert not (tmp_path / "out").exists()


def test_unchanged_export_is_skipped_and_a_selection_gets_its_own_file(tiny, manifest):
    (whole,) = export("pptx", tiny)
    written = whole.stat().st_mtime_ns
    (part,) = export("pptx", replace(tiny, names=("first",)))
    assert export("pptx", tiny) == [whole]
    assert whole.stat().st_mtime_ns == written
    assert len(pptx.Presentation(part).slides) == len(manifest.clips["first"].beats)


def test_a_file_of_the_users_is_left_alone(tiny, manifest):
    theirs = tiny.folder / "exports" / f"slides-{NAMES[1]}.pptx"
    theirs.parent.mkdir(exist_ok=True)
    theirs.write_text("mine")
    with pytest.raises(InputError, match="left alone"):
        export("pptx", replace(tiny, names=NAMES[1:]))
    assert theirs.read_text() == "mine"


def test_loops_show_the_key_motion_from_start_to_end(tiny, manifest):
    gif_file, mp4_file = export("gif", tiny)[2:]
    clip = manifest.clips[NAMES[1]]
    source = tiny.folder / "clips" / f"{clip.name}.mp4"
    start, end = (read_frame(source, it) for it in (clip.key_motion[0], clip.key_motion[1] - 0.1))
    assert share_that_differs(start, end) > 0.005

    with Image.open(gif_file) as loop:
        assert loop.info["loop"] == 0
        pictures = ImageSequence.all_frames(loop)
    with av.open(mp4_file) as container:
        assert not container.streams.audio
        seconds = container.duration / av.time_base
        frames = [frame.to_image() for frame in container.decode(video=0)]
    assert sum(it.info["duration"] for it in pictures) / 1000 == pytest.approx(seconds, abs=0.1)
    for shown in (pictures, frames):
        assert share_that_differs(shown[0], start) < 0.001
        assert share_that_differs(shown[-1], end) < 0.001


def test_a_gif_narrows_to_stay_under_the_limit(tiny, manifest, monkeypatch):
    source, frames = tiny.folder / "clips" / "first.mp4", range(10, 25)
    limit = len(gif.gif(source, frames, 15)) - 1
    monkeypatch.setattr(gif, "MOST_GIF_BYTES", limit)
    smaller = gif.gif(source, frames, 15)
    assert len(smaller) < limit
    assert Image.open(BytesIO(smaller)).width < 800


@pytest.mark.parametrize(
    "pattern",
    [
        "....[mmm.]....",
        "m.........[mmmmm.]..m",
        "mmm.........[mmm.]...",
        f"{'m' * 22}[{'m' * LONGEST_SECONDS}]",
        "[...]",
    ],
)
def test_the_liveliest_stretch_is_looped_and_of_equals_the_last(pattern):
    moving = [it == "m" for it in pattern if it not in "[]"]
    looped = range(pattern.index("["), pattern.index("]") - 1)
    assert liveliest(moving, range(len(moving)), fps=1) == looped


def test_stills_are_the_key_frames_in_4k_and_the_handout_holds_the_text(tiny, manifest):
    *stills, handout = export("stills", tiny)
    for still, name in zip(stills, NAMES, strict=True):
        with Image.open(still) as big, Image.open(tiny.folder / "clips" / f"{name}.png") as poster:
            assert big.size == (3840, 2160)
            assert share_that_differs(big, poster) < 0.002
    pdf = handout.read_bytes()
    assert b"/Subtype/Image" not in pdf.replace(b" ", b"")
    # The pictures' alternative text is stored uncompressed.
    assert pdf.count(f"The diamond of {TITLE} shrinks.".encode()) == len(NAMES)
    assert b"/Count 4" in pdf  # the chapters, the questions and the answers


def test_the_handout_carries_the_course(tiny, tmp_path):
    Image.new("RGB", (77, 33), "red").save(logo := tmp_path / "logo.jpg")
    course = Course(name="#panic()", author="Ada Byron", logo=logo)
    parameters = tiny.parameters.model_copy(update={"course": course})
    pdf = document("handout.typ", parameters, {"chapters": []}).replace(b" ", b"")
    assert b"/Author(AdaByron)" in pdf and b"/Width77/Height33" in pdf
