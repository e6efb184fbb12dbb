"""The AAC track: encoded once for a clip, then copied packet by packet into the lecture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import numpy as np
from av import AudioFrame, AudioStream, Packet
from av.container import OutputContainer
from numpy.typing import NDArray

from reglecture.video.files import create_mp4, open_mp4, read_packets

Samples = NDArray[np.float32]

SAMPLE_RATE = 48_000
PACKET_SAMPLES = 1024
BIT_RATE = 80_000


def write_sound(target: Path, parts: Iterable[Samples], seconds: Fraction) -> None:
    """An MP4 with only a soundtrack: the parts, which are mono at 48 kHz, one after another."""
    with create_mp4(target) as container:
        stream = container.add_stream(
            "aac", SAMPLE_RATE, {"aac_coder": "fast"}, layout="mono", bit_rate=BIT_RATE
        )
        stream.metadata["language"] = "eng"
        for frame in _frames(parts, round(seconds * SAMPLE_RATE)):
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def _frames(parts: Iterable[Samples], length: int) -> Iterator[AudioFrame]:
    """Exactly `length` samples: the parts are cut, or followed by silence."""
    start = 0
    for part in chain(parts, repeat(np.zeros(SAMPLE_RATE, np.float32))):
        if len(samples := part[: length - start]):
            frame = AudioFrame.from_ndarray(samples[np.newaxis], format="fltp", layout="mono")
            frame.sample_rate, frame.pts = SAMPLE_RATE, start
            yield frame
        if (start := start + len(samples)) == length:
            return


def add_audio_like(container: OutputContainer, file: Path) -> AudioStream:
    """A stream for copies of the file's packets."""
    with open_mp4(file) as source:
        stream = container.add_stream_from_template(source.streams.audio[0])
        stream.metadata.update(source.streams.audio[0].metadata)
    return stream


def same_audio(stream: AudioStream, file: Path) -> Iterator[Packet[Any]]:
    for packet in read_packets(file, "audio"):
        packet.stream = stream
        yield packet


def copied_audio(
    stream: AudioStream, clip: Path, start: Fraction, end: Fraction
) -> Iterator[Packet[Any]]:
    """The clip's packets, moved to the whole packets that lie nearest to `start` and `end`.

    Rounding positions rather than lengths keeps the error under half a packet, 11 ms, however many
    clips come before. What it may cut is the last packet, which is silent.
    """
    first, last = (round(time * SAMPLE_RATE / PACKET_SAMPLES) for time in (start, end))
    for packet in read_packets(clip, "audio"):
        index = first + (packet.pts or 0) // PACKET_SAMPLES
        # A packet before zero primes the decoder, which only the first clip needs.
        if index < last and (index >= first or start == 0):
            packet.stream = stream
            packet.pts = packet.dts = index * PACKET_SAMPLES
            packet.duration = PACKET_SAMPLES
            yield packet
