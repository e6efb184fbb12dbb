import errno
import threading
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest

from reglecture.video import VideoWriter, h264, read_frame

WIDTH, HEIGHT, FPS = 214, 120, 15
BACKGROUND = (15, 18, 24, 255)
# Holds on either side of frame_num's period, and one that outlasts the gap between keyframes.
HOLDS = [1, 1, 2, 1, 5, 1, 1, 15, 1, 16, 17, 1, 3, 1, 170, 1, 1, 4, 33, 1]
STEP_OF_FRAME = np.repeat(np.arange(len(HOLDS)), HOLDS)


def write_sliding_bar(path):
    pixels = np.empty((HEIGHT, WIDTH, 4), np.uint8)
    with VideoWriter(path, WIDTH, HEIGHT, FPS) as writer:
        for step, frames in enumerate(HOLDS):
            pixels[:] = BACKGROUND
            pixels[40:80, step * 10 : step * 10 + 10] = 255
            writer.write(pixels, [(step * 10 - 10, 40, step * 10 + 10, 80)])
            writer.write(pixels, [], repeat=frames - 1)
            pixels[:] = 0
    return path


def bar_step(image):
    row = np.asarray(image)[60, :, 1]
    assert np.count_nonzero(row > 128) == 10
    return np.argmax(row > 128) / 10


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_sliding_bar(tmp_path_factory.mktemp("video") / "bar.mp4")


def test_every_frame_shows_its_picture_at_a_constant_rate(video, decode):
    frames = decode(video)
    assert [bar_step(frame.to_image()) for frame in frames] == list(STEP_OF_FRAME)
    assert [f.pts * f.time_base for f in frames] == [Fraction(n, FPS) for n in range(sum(HOLDS))]


def test_held_frames_are_not_encoded(tmp_path, monkeypatch):
    pictures, encode = [], h264.Encoder._encoded
    monkeypatch.setattr(h264.Encoder, "_encoded", lambda *it: pictures.append(it) or encode(*it))
    write_sliding_bar(tmp_path / "bar.mp4")
    assert len(pictures) == len(HOLDS) + 1  # the long hold has a second keyframe


@pytest.mark.parametrize("other_headers", ["ref=16", "interlaced=1", "aud=1"])
def test_slices_with_other_headers_are_never_patched(tmp_path, monkeypatch, decode, other_headers):
    monkeypatch.setattr(h264, "_STRUCTURE", f"{h264._STRUCTURE}:{other_headers}")
    monkeypatch.setattr(h264, "skip_slice", h264.skip_slice.__wrapped__)
    frames = decode(write_sliding_bar(tmp_path / "bar.mp4"))
    assert [bar_step(frame.to_image()) for frame in frames] == list(STEP_OF_FRAME)


def test_frame_numbers_have_no_gaps(video):
    """FFmpeg's decoder conceals gaps that hardware decoders may not, so read the headers."""
    av.logging.set_level(av.logging.INFO)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as log, av.open(video) as container:
            tracer = av.BitStreamFilterContext("trace_headers", container.streams.video[0])
            expected = []
            for packet in filter(lambda packet: packet.size, container.demux()):
                expected.append(0 if packet.is_keyframe else (expected[-1] + 1) % 16)
                tracer.filter(packet)
    finally:
        av.logging.set_level(None)
        av.logging.set_skip_repeated(True)
    fields = [line.split() for *_, line in log]

    def values(name):
        return [int(field[-1]) for field in fields if name in field]

    assert values("frame_num") == expected
    assert set(values("log2_max_frame_num_minus4")) == {0}
    assert set(values("pic_order_cnt_type")) == {2}


def test_keyframes_open_long_holds_and_are_at_most_ten_seconds_apart(video, decode):
    keyframes = [index for index, frame in enumerate(decode(video)) if frame.key_frame]
    assert np.diff([*keyframes, sum(HOLDS)]).max() == 10 * FPS
    assert sum(HOLDS[: HOLDS.index(170)]) in keyframes


def test_seeking_finds_the_frame_on_screen(video):
    for index in [*range(0, 70, 3), *range(210, sum(HOLDS))]:
        assert bar_step(read_frame(video, index / FPS)) == STEP_OF_FRAME[index]
    assert bar_step(read_frame(video, 1000)) == STEP_OF_FRAME[-1]


def test_the_same_frames_give_the_same_bytes(video, tmp_path):
    assert write_sliding_bar(tmp_path / "again.mp4").read_bytes() == video.read_bytes()


@pytest.mark.parametrize(
    ("width", "height", "fps", "level"),
    [(854, 480, 15, 30), (1280, 720, 30, 31), (1920, 1080, 60, 42), (3840, 2160, 30, 51)],
)
def test_format_and_held_frames_at_every_size(tmp_path, decode, width, height, fps, level):
    path = tmp_path / "held.mp4"
    pixels = np.full((height, width, 4), BACKGROUND, np.uint8)
    pixels[::37], pixels[:, ::41] = 200, 120
    with VideoWriter(path, width, height, fps) as writer:
        for _ in range(3):
            writer.write(pixels)

    first, *held = (frame.to_ndarray() for frame in decode(path))
    assert [np.array_equal(frame, first) for frame in held] == [True, True]
    with av.open(path) as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        assert (codec.width, codec.height, stream.average_rate) == (width, height, fps)
        assert (codec.profile, codec.pix_fmt, codec.level) == ("Main", "yuv420p", level)
        assert codec.colorspace == codec.color_primaries == codec.color_trc == 1  # BT.709
        assert codec.color_range == 1  # limited
        assert list(container.demux())[1].size < 300


@pytest.mark.parametrize("colour", ["0F1218", "FBFAF7", "FFD166", "4CC9F0", "3DDC97", "000000"])
def test_colours_come_back(tmp_path, colour):
    rgba = list(bytes.fromhex(colour + "FF"))
    with VideoWriter(tmp_path / "flat.mp4", WIDTH, HEIGHT, FPS) as writer:
        writer.write(np.full((HEIGHT, WIDTH, 4), rgba, np.uint8), changed=[])
    assert np.abs(np.asarray(read_frame(tmp_path / "flat.mp4", 0), int) - rgba[:3]).max() <= 2


def test_a_frame_of_the_wrong_size_is_refused(tmp_path):
    with (
        pytest.raises(ValueError, match="214×120"),
        VideoWriter(tmp_path / "wrong.mp4", WIDTH, HEIGHT, FPS) as writer,
    ):
        writer.write(np.zeros((HEIGHT, WIDTH, 3), np.uint8))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's always-full device")
def test_a_full_disk_reaches_the_caller_and_leaves_no_thread():
    threads, random = threading.active_count(), np.random.default_rng(0)
    with (
        pytest.raises(OSError) as error,
        VideoWriter(Path("/dev/full"), WIDTH, HEIGHT, FPS) as writer,
    ):
        for _ in range(60):
            writer.write(random.integers(0, 256, (HEIGHT, WIDTH, 4), np.uint8))
    assert error.value.errno == errno.ENOSPC
    assert threading.active_count() == threads
