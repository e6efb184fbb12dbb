"""Pieces and copies of a clip, decoded and compared with it."""

from fractions import Fraction

import av
import numpy as np
import pytest

from reglecture.video import Excerpt, VideoWriter, copies, join_clips, write_clip, write_sound
from reglecture.video.cutting import Cutter

WIDTH, HEIGHT, FPS, RATE = 128, 72, 30, 48_000
SHOWN_FOR = [1] * 20 + [50] + [1] * 30 + [40] + [1] * 10
"""Keyframes fall on frames 0, 20 and 100."""
FRAMES = sum(SHOWN_FOR)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """Stripes that count the pictures in binary, and a rising tone."""
    folder = tmp_path_factory.mktemp("cutting")
    with VideoWriter(folder / "picture.mp4", WIDTH, HEIGHT, FPS) as writer:
        for number, frames in enumerate(SHOWN_FOR):
            stripes = 255 * (number >> np.arange(WIDTH) // 16 & 1)
            writer.write(np.tile(stripes[:, None], (HEIGHT, 1, 4)).astype(np.uint8), repeat=frames)
    seconds = np.arange(FRAMES * RATE // FPS) / RATE
    tone = (0.5 * np.sin(2 * np.pi * (200 + 100 * seconds) * seconds)).astype(np.float32)
    write_sound(sound := folder / "sound.mp4", [tone], Fraction(len(tone), 48_000))
    write_clip(folder / "clip.mp4", [Excerpt(folder / "picture.mp4")], sound, [], "Stripes")
    return folder / "clip.mp4"


def pixels(frames):
    return np.array([it.to_ndarray() for it in frames])


def counts(frames):
    middles = [it.to_ndarray()[0, it.width // 16 :: it.width // 8] for it in frames]
    return list((np.array(middles) > 128) @ 2 ** np.arange(8))


def samples(frames):
    return np.hstack([it.to_ndarray()[0] for it in frames])


@pytest.mark.parametrize(
    ("frames", "is_copied"),
    [
        (range(7), True),
        (range(20, 80), True),
        (range(45, 120), True),
        (range(69, 90), True),
        (range(30, 31), True),
        (range(139, FRAMES), True),
        (range(70, 110), False),
        (range(5, 15), False),
        (range(99, FRAMES), False),
    ],
)
def test_a_piece_has_exactly_its_frames_and_sound(clip, decode, tmp_path, frames, is_copied):
    Cutter(clip, FPS).write(piece := tmp_path / "piece.mp4", frames, "Piece")
    shown, wanted = decode(piece), decode(clip)[frames.start : frames.stop]
    assert counts(shown) == counts(wanted)
    assert [it.time * FPS for it in shown] == pytest.approx(range(len(frames)))
    if is_copied:
        assert np.array_equal(pixels(shown), pixels(wanted))

    sound = samples(decode(clip, "audio"))[frames.start * RATE // FPS : frames.stop * RATE // FPS]
    assert samples(decode(piece, "audio"))[: len(sound)] == pytest.approx(sound, abs=0.01)
    with av.open(piece) as container:
        for stream in container.streams:
            assert stream.duration * stream.time_base == pytest.approx(len(frames) / FPS, abs=1e-3)


def test_small_copies_join_with_every_frame_on_time(clip, decode, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "SMALL_SIZE", (64, 36))
    copies.write_small_copy(small := tmp_path / "small.mp4", clip, FPS, 34, "Small")
    assert np.array_equal(samples(decode(small, "audio")), samples(decode(clip, "audio")))
    join_clips(joined := tmp_path / "joined.mp4", [(small, "One"), (small, "Two")], [], "Both")
    shown = decode(joined)
    assert (shown[0].width, shown[0].height) == (64, 36)
    assert counts(shown) == 2 * counts(decode(clip))
    assert (pixels(shown[20:70]) == pixels(shown[20:21])).all()
    assert [it.time * FPS for it in shown] == pytest.approx(range(2 * FRAMES))


def test_the_mp3_copy_has_the_same_picture_and_sound_in_step(clip, decode, tmp_path):
    copies.write_mp3_copy(copy := tmp_path / "copy.mp4", clip, "Copy")
    with av.open(copy) as container:
        assert container.streams.audio[0].codec_context.codec.canonical_name == "mp3"
    assert np.array_equal(pixels(decode(copy)), pixels(decode(clip)))
    middle = slice(RATE, 4 * RATE)
    heard, wanted = (samples(decode(it, "audio"))[middle] for it in (copy, clip))
    assert np.abs(heard - wanted).max() < 0.06
