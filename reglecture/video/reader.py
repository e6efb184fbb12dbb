"""Reads frames back from a video."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from av import VideoFrame
from av.video.reformatter import Interpolation
from PIL.Image import Image

from reglecture.video.files import open_mp4

# Without these, FFmpeg's fast conversion comes out up to 3/255 too dark.
ACCURATE = Interpolation.BICUBIC | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


def read_frame(path: Path, seconds: float) -> Image:
    """The frame on screen at `seconds`, or the last one if the video is over by then."""
    with open_mp4(path) as container:
        stream = container.streams.video[0]
        assert stream.time_base is not None
        moment = round(seconds / stream.time_base)
        container.seek(moment, stream=stream)
        for frame in container.decode(stream):
            if (frame.pts or 0) + frame.duration > moment:
                break
        return frame.to_image(interpolation=ACCURATE)


def decoded_frames(video: Path, wanted: range, fps: int) -> Iterator[VideoFrame]:
    with open_mp4(video) as container:
        stream = container.streams.video[0]
        assert stream.time_base
        container.seek(int(Fraction(wanted.start, fps) / stream.time_base), stream=stream)
        for frame in container.decode(stream):
            number = round((frame.pts or 0) * stream.time_base * fps)
            if number in wanted:
                yield frame
            if number >= wanted[-1]:
                return
