"""Copies of a clip for places that cannot take it as it is."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

from av import AudioStream, Packet, VideoStream
from av.container import InputContainer
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

from reglecture.video.audio import BIT_RATE, SAMPLE_RATE, add_audio_like, same_audio
from reglecture.video.files import open_mp4
from reglecture.video.h264 import CENTRED_COLOUR, describe, held_frame_test
from reglecture.video.mux import copied_video, finished_mp4

SMALL_SIZE = (1280, 720)
# Keyframes stay where the picture rests, which is when text is read, so they are coded finely.
# B frames make the copy smaller at little cost in time; looking ahead would cost much.
_SMALL_STRUCTURE = "bframes=3:b-adapt=0:keyint=infinite:scenecut=0:ipratio=2.5:threads=1"
_SMALL_QUALITY = "chroma-qp-offset=-2:psy=0:dct-decimate=0:deblock=1,1:weightp=0:weightb=0"


def write_small_copy(target: Path, clip: Path, fps: int, quantizer: int, title: str) -> None:
    """Every frame at its own time, and the same sound. A higher `quantizer` is coarser.

    Copies that share a quantizer can be joined.
    """
    with open_mp4(clip) as source, finished_mp4(target, (), title) as (output, tracks):
        original = source.streams.video[0]
        picture = output.add_stream("libx264", rate=fps)
        describe(picture.codec_context, *min((original.width, original.height), SMALL_SIZE), fps)
        settings = (f"qp={quantizer}", _SMALL_STRUCTURE, _SMALL_QUALITY, CENTRED_COLOUR)
        picture.codec_context.options = {
            "preset": "superfast",
            "forced-idr": "1",
            "x264-params": ":".join(settings),
        }
        tracks.append(_small_video(picture, source, fps))
        if source.streams.audio:
            tracks.append(same_audio(add_audio_like(output, clip), clip))


def write_mp3_copy(target: Path, clip: Path, title: str) -> None:
    """The same picture, with MP3 sound for players that lack AAC."""
    with open_mp4(clip) as source, finished_mp4(target, (), title) as (output, tracks):
        picture = output.add_stream_from_template(source.streams.video[0], opaque=True)
        tracks.append(copied_video(picture, clip, Fraction(0)))
        if source.streams.audio:
            sound = output.add_stream("libmp3lame", SAMPLE_RATE, layout="mono", bit_rate=BIT_RATE)
            tracks.append(_encoded_sound(sound, source))


def _small_video(stream: VideoStream, source: InputContainer, fps: int) -> Iterator[Packet[Any]]:
    original = source.streams.video[0]
    original.thread_count = 1
    scaler, is_held = VideoReformatter(), held_frame_test(original.width, original.height, fps)
    packets = (it for it in source.demux(original) if it.size)
    for number, packet in enumerate(packets):
        (frame,) = original.decode(packet)
        if not is_held(bytes(packet)):
            small = scaler.reformat(
                frame, stream.width, stream.height, interpolation="BICUBIC", threads=1
            )
        small.pts, small.time_base = number, Fraction(1, fps)
        small.pict_type = PictureType.I if packet.is_keyframe else PictureType.NONE
        yield from stream.encode(small)
    yield from stream.encode(None)


def _encoded_sound(stream: AudioStream, source: InputContainer) -> Iterator[Packet[Any]]:
    for frame in source.decode(audio=0):
        yield from stream.encode(frame)
    yield from stream.encode(None)
