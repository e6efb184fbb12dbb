"""An H.264 stream in which a held frame costs no encoding.

A held frame is a P slice that skips every macroblock. x264 makes one such slice at the start, and
it is copied into the stream wherever the picture stands still. With one reference frame and no
B frames, x264's later slices still predict from the same picture, so only their frame numbers need
correcting. With an x264 whose headers are laid out otherwise, every frame is encoded instead.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

import numpy as np
from av import VideoCodecContext, VideoFrame
from av.codec.context import CodecContext, Flags
from av.container import OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc

from reglecture.video.files import new_packet

MAX_KEYFRAME_GAP = 10
"""Seconds; it bounds the cost of seeking."""
# A picture that rests this many seconds becomes a keyframe, which is coded more finely than motion,
# unless it will be gone again soon after the last keyframe.
REST = 0.4
MIN_KEYFRAME_GAP = 2

# What copying slices relies on: every picture is one slice, predicted from the one before, and a
# macroblock that matches it is always skipped.
_STRUCTURE = "bframes=0:ref=1:weightp=0:slices=1:keyint=infinite:scenecut=0:fast-pskip=1"
# One thread and no lookahead: the same bytes on any number of cores, and a packet for every frame.
_IMMEDIATE = "threads=1:rc-lookahead=0:sync-lookahead=0:mbtree=0:force-cfr=1"
# With qcomp near 1, the quality is the same whatever came before. At 1, the first keyframe would be
# as coarse as motion.
_RATE = "crf=22:qcomp=0.99:ipratio=2.24"
# A flat macroblock is coded about ten times as finely, so it keeps no ghost of what has left it.
_NO_GHOSTS = "aq-mode=1:aq-strength=1.37"
# Colour gets a finer step than brightness, because thin coloured lines lose most.
_FAITHFUL = "chroma-qp-offset=-2:psy=0:trellis=0:dct-decimate=0:deadzone-inter=10"
# 8×8 transforms spread a line's error over the background, and deblocking blurs the line.
_SHARP = "8x8dct=0:no-deblock=1"
# Sub-pixel search and split macroblocks keep camera moves small.
_EFFORT = "subme=1:me=dia:partitions=p8x8,i4x4"
_QUALITY = ":".join((_RATE, _NO_GHOSTS, _FAITHFUL, _SHARP, _EFFORT))
_CENTRED_COLOUR = "chromaloc=1"
_FRAME_NUMBERS = 16
_HEADER_BYTES = 8
_TRIAL_SIZE = (64, 64)
_PREFIX_BYTES = 4
"""A start code from x264, or a length in an MP4."""


class Encoder:
    """Adds a video stream to `container`, and pictures to the stream."""

    def __init__(self, container: OutputContainer, width: int, height: int, fps: int) -> None:
        self._container = container
        self._stream = container.add_stream("libx264", rate=fps)
        configure(self._stream.codec_context, width, height, fps)
        self._skip_slice = skip_slice(width, height, fps)
        self._fps = fps
        self._frames = 0
        self._since_keyframe = 0
        container.start_encoding()

    def add(self, picture: VideoFrame, frames: int) -> None:
        """Shows `picture` for that many frames."""
        rests = (
            frames >= REST * self._fps
            and self._since_keyframe + frames >= MIN_KEYFRAME_GAP * self._fps
        )
        for index in range(frames):
            is_due = self._since_keyframe % (MAX_KEYFRAME_GAP * self._fps) == 0
            if is_due or (rests and index == 0):
                self._since_keyframe = 0
                self._mux(self._encoded(picture, PictureType.I))
            elif self._skip_slice is None:
                self._mux(self._encoded(picture, PictureType.P))
            else:
                p_slice = self._skip_slice if index else self._encoded(picture, PictureType.P)
                self._mux(renumbered(p_slice, self._since_keyframe))

    def _encoded(self, picture: VideoFrame, kind: PictureType) -> bytes:
        picture.pts, picture.pict_type = self._frames, kind
        (packet,) = self._stream.codec_context.encode(picture)
        return bytes(packet)

    def _mux(self, data: bytes) -> None:
        is_keyframe = self._since_keyframe == 0
        self._container.mux(new_packet(self._stream, data, self._frames, self._fps, is_keyframe))
        self._frames += 1
        self._since_keyframe += 1


def configure(
    codec: VideoCodecContext, width: int, height: int, fps: int, quality: str = _QUALITY
) -> None:
    """`quality` is in x264's own options."""
    codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(fps), Fraction(1, fps)
    codec.color_primaries = ColorPrimaries.BT709
    codec.color_trc = ColorTrc.BT709
    codec.colorspace = 1  # BT.709; PyAV has no name for it
    codec.color_range = ColorRange.MPEG
    codec.flags |= Flags.global_header
    codec.options = {
        "preset": "superfast",
        "profile": "main",
        "forced-idr": "1",
        "x264-params": ":".join((_STRUCTURE, _IMMEDIATE, quality, _CENTRED_COLOUR)),
    }


def held_frame_test(width: int, height: int, fps: int) -> Callable[[bytes], bool]:
    """Tells whether a packet that an `Encoder` wrote only repeats the picture before it."""

    def content(p_slice: bytes) -> bytes:
        return renumbered(p_slice, 0)[_PREFIX_BYTES:]

    skip = skip_slice(width, height, fps)
    return lambda packet: skip is not None and content(packet) == content(skip)


@cache
def skip_slice(width: int, height: int, fps: int, quality: str = _QUALITY) -> bytes | None:
    """None unless renumbering one gives x264's own header for a whole round of numbers."""
    skips = _skipped_frames(_FRAME_NUMBERS + 1, *_TRIAL_SIZE, fps, quality)
    is_same = (
        renumbered(skips[0], number)[:_HEADER_BYTES] == own[:_HEADER_BYTES]
        for number, own in enumerate(skips, 1)
    )
    return _skipped_frames(1, width, height, fps, quality)[0] if all(is_same) else None


def _skipped_frames(count: int, width: int, height: int, fps: int, quality: str) -> list[bytes]:
    """Mid-grey is coded without loss, so x264 skips all of each grey frame after the first."""
    codec = CodecContext.create("libx264", "w")
    configure(codec, width, height, fps, quality)
    grey = VideoFrame.from_ndarray(np.full((height * 3 // 2, width), 128, np.uint8), "yuv420p")
    slices = []
    for number in range(count + 1):
        grey.pts = number
        (packet,) = codec.encode(grey)
        slices.append(bytes(packet))
    return slices[1:]


def renumbered(p_slice: bytes, frame_number: int) -> bytes:
    """Sets frame_num: the four bits after the seven that open a P slice's header."""
    start = _PREFIX_BYTES + 1  # past the unit's type
    header = int.from_bytes(p_slice[start : start + 2])
    header = header & ~(0b1111 << 5) | (frame_number % _FRAME_NUMBERS) << 5
    return p_slice[:start] + header.to_bytes(2) + p_slice[start + 2 :]
