"""The slides, checked by reading them back."""

from dataclasses import replace
from html import unescape
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import av
import numpy as np
import pptx
import pytest
from PIL import Image

from reglecture.course.exports import export
from reglecture.course.exports.pptx import names, stretches
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request
from tests.course.counting_lecture import CLIPS
from tests.course.tiny_lecture import TITLE

pytestmark = pytest.mark.xdist_group("course")


@pytest.fixture(scope="module")
def deck(tiny, manifest):
    (path,) = export("pptx", tiny)
    return pptx.Presentation(path)


@pytest.fixture
def slides(deck, manifest):
    beats = [(clip, beat) for clip in manifest.lecture.clips for beat in clip.beats]
    return [(slide, *it) for slide, it in zip(deck.slides, beats, strict=True)]


def attached(slide, tag):
    (relationship,) = slide.element.xpath(f"//*[local-name()='{tag}']/@r:embed")
    return slide.part.related_part(relationship)


def frames_of(file):
    with av.open(file) as container:
        return np.array(
            [it.to_ndarray(format="gray") for it in container.decode(video=0)], np.int16
        )


def test_each_slide_holds_its_beats_frames_and_opens_on_the_first(slides, tiny):
    for slide, clip, beat in slides[-2:]:
        whole = frames_of(tiny.folder / "clips" / f"{clip.name}.mp4")
        wanted = whole[round(beat.start * clip.fps) : round(beat.end * clip.fps)]
        shown = frames_of(BytesIO(attached(slide, "media").blob))
        assert shown.shape == wanted.shape
        assert (np.abs(shown - wanted) > 40).mean(axis=(1, 2)).max() < 1e-4
        poster = Image.open(BytesIO(slide.shapes[1].poster_frame.blob)).convert("L")
        assert (np.abs(np.asarray(poster) - shown[0]) > 40).mean() < 1e-3


def test_each_slide_has_its_words_as_notes_and_captions(slides):
    for slide, clip, beat in slides:
        title, movie = slide.shapes
        assert title.text.startswith(clip.title)
        assert beat.shows in movie.element.nvPicPr.cNvPr.get("descr")
        assert slide.notes_slide.notes_text_frame.text == beat.text
        track = attached(slide, "track")
        assert track.content_type == "text/vtt"
        with av.open(BytesIO(track.blob), format="webvtt") as captions:
            cues = [it for it in captions.demux() if it.size]
            start, end = cues[0].pts / 1000, (cues[-1].pts + cues[-1].duration) / 1000
            assert unescape(bytes(cues[-1]).decode()).endswith(beat.words[-1].text)
        assert start == pytest.approx(beat.words[0].start - beat.start, abs=0.002)
        assert end <= beat.end - beat.start + 0.002


def test_each_video_starts_with_its_slide_and_waits_at_its_end(slides):
    for slide, _, beat in slides:
        find = slide.element.xpath
        (effect,) = find("//p:cTn[p:stCondLst/p:cond/@evt='onBegin']//p:cTn[@nodeType]")
        assert effect.get("nodeType") == "afterEffect"
        assert set(find("//p:spTgt/@spid")) == {str(slide.shapes[1].shape_id)}
        (milliseconds,) = find("//p:cmd[@cmd='playFrom(0.0)']//p:cTn/@dur")
        assert int(milliseconds) == round(1000 * (beat.end - beat.start))
        assert find("//p:video//p:cTn/@fill") == ["hold"]
        assert not find("//@advTm | //@repeatCount")


def test_the_deck_lists_its_notes_master_and_a_section_for_each_chapter(deck, manifest):
    assert deck.core_properties.title == TITLE
    (master,) = deck.element.xpath("p:sldMasterIdLst/following-sibling::*[1]/p:notesMasterId/@r:id")
    assert deck.part.related_part(master) is deck.notes_master.part
    sections = deck.element.findall(".//{*}section")
    assert [it.get("name") for it in sections] == [it.title for it in manifest.lecture.clips]
    listed = [int(slide.get("id")) for it in sections for slide in it[0]]
    assert listed == [it.slide_id for it in deck.slides]


def test_the_videos_are_not_compressed_a_second_time(tiny, deck):
    with ZipFile(tiny.folder / "exports" / "slides.pptx") as package:
        videos = [it for it in package.infolist() if it.filename.endswith(".mp4")]
    assert [it.compress_type for it in videos] == [ZIP_STORED] * len(deck.slides)


def test_what_plays_outside_the_beats_gets_a_slide_unless_it_is_a_fade():
    def frames(**changes):
        shown = stretches(CLIPS[0].model_copy(update=changes))
        return [(round(it.start * 30), round(it.end * 30)) for it in shown]

    start, middle, _ = CLIPS[0].beats
    assert frames() == [(0, 31), (31, 68), (74, 110)]
    empty = middle.model_copy(update={"end": middle.start})
    assert frames(beats=(start, empty)) == [(0, 31), (31, 120)]
    assert frames(beats=(), frames=20) == [(0, 20)]


def test_each_further_clip_has_the_deck_that_naming_it_gives():
    lecture = Request(load_parameters(None))
    own = [names(replace(lecture, names=(it,)))[0] for it in lecture.parameters.further]
    assert names(lecture) == ["exports/slides.pptx", *own]
    assert "exports/slides-priors.pptx" in own
