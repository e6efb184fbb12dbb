from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
import pytest
from av.stream import Disposition

from reglecture.video import Excerpt, VideoWriter, join_clips, read_frame, write_clip, write_sound

SIZE, FPS, RATE = 64, 30, 48_000
FLASH = 12
LENGTHS = [25 + index * 7 % 11 for index in range(40)]
STARTS = np.cumsum([0, *LENGTHS])
TITLE = "β₂ = 0; <b>&amp; tkhd"


class Caption(NamedTuple):
    start: float
    end: float
    lines: tuple[str, ...]


CAPTIONS = [Caption(0.1, 0.4, ("β₂ = −0.049", r"{\b1} <i>\N")), Caption(0.6, 0.8, ("zero",))]


def flash_clip(folder, frames, *, silent=False, captions=CAPTIONS):
    """One white frame, and a beep that starts with it."""
    video, clip = folder / "picture.mp4", folder / f"{frames}.mp4"
    with VideoWriter(video, SIZE, SIZE, FPS) as writer:
        for shade, repeat in ((0, FLASH), (255, 1), (0, frames - FLASH - 1)):
            writer.write(np.full((SIZE, SIZE, 4), shade, np.uint8), repeat=repeat)
    samples = np.zeros(FLASH * RATE // FPS + 960, np.float32)
    samples[-960:] = 0.5 * np.cos(np.arange(960) * 2 * np.pi * 1000 / RATE)
    write_sound(sound := folder / "sound.mp4", [samples], Fraction(frames, FPS))
    write_clip(clip, [Excerpt(video)], None if silent else sound, captions, TITLE)
    return clip


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    by_length = {frames: flash_clip(folder, frames) for frames in set(LENGTHS)}
    return [by_length[frames] for frames in LENGTHS]


@pytest.fixture(scope="module")
def lecture(clips):
    path = clips[0].with_name("lecture.mp4")
    join_clips(path, [(clip, f"{n}. {TITLE}") for n, clip in enumerate(clips)], CAPTIONS, TITLE)
    return path


@pytest.fixture(params=["clip", "lecture"])
def finished(request, clips, lecture):
    return {"clip": clips[0], "lecture": lecture}[request.param]


def beep_times(audio_frames):
    assert audio_frames[0].time == 0
    sound = np.concatenate([frame.to_ndarray()[0] for frame in audio_frames])
    loud = np.flatnonzero(np.abs(sound) > 0.25)
    return loud[np.diff(loud, prepend=-RATE) > RATE / 10] / RATE


def payloads(path):
    with av.open(path) as container:
        return [bytes(packet) for packet in container.demux(video=0) if packet.size]


def test_a_clips_sound_is_on_time_and_as_long_as_its_picture(clips, decode):
    assert beep_times(decode(clips[0], "audio")) == pytest.approx([FLASH / FPS], abs=0.001)
    with av.open(clips[0]) as container:
        sound = container.streams.audio[0]
        codec = sound.codec_context
        assert (codec.name, codec.profile, codec.sample_rate) == ("aac", "LC", RATE)
        assert sound.duration / RATE == pytest.approx(LENGTHS[0] / FPS, abs=0.001)


def test_sound_stays_within_half_a_packet_of_the_picture_to_the_end(lecture, decode):
    flashes = [frame.time for frame in decode(lecture) if frame.to_ndarray()[0, 0] > 128]
    assert flashes == pytest.approx((STARTS[:-1] + FLASH) / FPS)
    assert beep_times(decode(lecture, "audio")) == pytest.approx(flashes, abs=0.011)


def test_joining_copies_the_picture_at_a_constant_rate(clips, lecture, decode):
    assert payloads(lecture) == [payload for clip in clips for payload in payloads(clip)]
    times = [frame.pts * frame.time_base for frame in decode(lecture)]
    assert times == [Fraction(index, FPS) for index in range(STARTS[-1])]
    assert read_frame(lecture, (STARTS[-2] + FLASH) / FPS).getpixel((9, 9))[0] > 250


def test_chapter_marks(lecture):
    with av.open(lecture) as container:
        marks = container.chapters()
    assert [mark["metadata"]["title"] for mark in marks] == [f"{n}. {TITLE}" for n in range(40)]
    starts = [float(mark["start"] * mark["time_base"]) for mark in marks]
    assert starts == pytest.approx(STARTS[:-1] / FPS, abs=0.001)


def test_fast_start_title_and_colour_tags(finished):
    data = finished.read_bytes()
    assert data[int.from_bytes(data[:4]) :][4:8] == b"moov"
    assert b"colrnclx\0\1\0\1\0\1\0" in data  # QuickTime reads BT.709 from here
    with av.open(finished) as container:
        assert container.metadata["title"] == TITLE


def test_subtitles_are_plain_text_and_start_switched_off(finished):
    with av.open(finished) as container:
        track = container.streams.subtitles[0]
        assert (track.codec_context.name, track.language) == ("mov_text", "eng")
        switched_on = [s.type for s in container.streams if s.disposition & Disposition.default]
        assert switched_on == ["video", "audio"]
        assert [
            (p.pts / 1000, (p.pts + p.duration) / 1000, tuple(bytes(p)[2:].decode().split("\n")))
            for p in container.demux(track)
            if p.size > 2
        ] == CAPTIONS


def test_silent_clips_without_captions_have_only_a_picture(tmp_path, decode):
    clip = flash_clip(tmp_path, 20, silent=True, captions=[])
    join_clips(tmp_path / "lecture.mp4", [(clip, "One"), (clip, "Two")], [], TITLE)
    assert len(decode(tmp_path / "lecture.mp4")) == 40
    with av.open(tmp_path / "lecture.mp4") as container:
        assert not container.streams.audio and not container.streams.subtitles


def test_a_colon_in_a_folders_name_is_not_a_protocol(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = Path("week:1 'β' %d")
    folder.mkdir()
    assert read_frame(flash_clip(folder, 20), 0).size == (SIZE, SIZE)
