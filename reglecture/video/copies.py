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
from reglecture.video.files import new_packet, open_mp4
from reglecture.video.h264 import configure, held_frame_test, renumbered, skip_slice
from reglecture.video.mux import copied_video, finished_mp4

SMALL_SIZE = (1280, 720)
# Keyframes stay where the picture rests, which is when text is read, so they are coded finely.
_SMALL_QUALITY = "ipratio=2.5:chroma-qp-offset=-2:psy=0:dct-decimate=0:deblock=1,1"


def write_small_copy(target: Path, clip: Path, fps: int, quantizer: int, title: str) -> None:
    """Every frame at its own time, and the same sound. A higher `quantizer` is coarser.

    Copies that share a quantizer can be joined.
    """
    with open_mp4(clip) as source, finished_mp4(target, (), title) as (output, tracks):
        original = source.streams.video[0].codec_context
        size = min((original.width, original.height), SMALL_SIZE)
        picture = output.add_stream("libx264", rate=fps)
        quality = f"qp={quantizer}:{_SMALL_QUALITY}"
        configure(picture.codec_context, *size, fps, quality)
        tracks.append(_small_video(picture, source, fps, skip_slice(*size, fps, quality)))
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


def _small_video(
    stream: VideoStream, source: InputContainer, fps: int, held_slice: bytes | None
) -> Iterator[Packet[Any]]:
    """The decoder and the encoder see no held frames, so they number the others without them."""
    original = source.streams.video[0]
    decoder, encoder = original.codec_context, stream.codec_context
    decoder.thread_count = 1
    scaler, is_held = VideoReformatter(), held_frame_test(decoder.width, decoder.height, fps)

    def shrunk(data: bytes, number: int, is_keyframe: bool) -> bytes:
        (frame,) = original.decode(Packet(data))
        small = scaler.reformat(
            frame, encoder.width, encoder.height, interpolation="BICUBIC", threads=1
        )
        small.pts, small.time_base = number, Fraction(1, fps)
        small.pict_type = PictureType.I if is_keyframe else PictureType.P
        (encoded,) = encoder.encode(small)
        return bytes(encoded)

    since_keyframe = held = 0
    for number, packet in enumerate(it for it in source.demux(original) if it.size):
        data = bytes(packet)
        if packet.is_keyframe:
            since_keyframe = held = 0
        if held_slice and is_held(data):
            data = renumbered(held_slice, since_keyframe)
            held += 1
        elif held:
            data = shrunk(renumbered(data, since_keyframe - held), number, False)
            data = renumbered(data, since_keyframe)
        else:
            data = shrunk(data, number, packet.is_keyframe)
        since_keyframe += 1
        yield new_packet(stream, data, number, fps, packet.is_keyframe)


def _encoded_sound(stream: AudioStream, source: InputContainer) -> Iterator[Packet[Any]]:
    for frame in source.decode(audio=0):
        yield from stream.encode(frame)
    yield from stream.encode(None)
