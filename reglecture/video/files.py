"""Opens MP4 files. Paths are made absolute, or FFmpeg would read "week:1/a.mp4" as a URL."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av import Packet
from av.container import InputContainer, OutputContainer
from av.stream import Discard, Stream


def open_mp4(path: Path) -> InputContainer:
    return av.open(str(path.absolute()), "r", format="mp4")


def create_mp4(path: Path, **options: str) -> OutputContainer:
    return av.open(str(path.absolute()), "w", format="mp4", container_options=options)


def read_packets(path: Path, kind: str) -> Iterator[av.Packet[Any]]:
    """The packets of the first "video" or "audio" stream."""
    with open_mp4(path) as container:
        yield from packets_of(container.streams.get({kind: 0})[0])


def packets_of(stream: Stream) -> Iterator[av.Packet[Any]]:
    """From wherever its file has been wound to. The other streams are not even read."""
    container = stream.container
    assert isinstance(container, InputContainer)
    for other in container.streams:
        other.discard = Discard.default if other is stream else Discard.all
    return (packet for packet in container.demux(stream) if packet.size)


def new_packet(
    stream: Stream, data: bytes, time: int, rate: int, is_keyframe: bool, length: int = 1
) -> Packet[Any]:
    """`time` and `length` count frames or samples, of which there are `rate` a second."""
    packet = Packet(data)
    packet.stream, packet.time_base = stream, Fraction(1, rate)
    packet.pts = packet.dts = time
    packet.duration, packet.is_keyframe = length, is_keyframe
    return packet
