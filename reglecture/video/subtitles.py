"""The MP4's own subtitle track (3GPP timed text)."""

from __future__ import annotations

import mmap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Protocol

from av import Packet
from av.container import OutputContainer
from av.stream import Stream

MILLISECOND = Fraction(1, 1000)
# FFmpeg takes the track's look from an ASS header: white, at the bottom centre.
STYLE = b"""[Script Info]
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,16,&Hffffff,&H0,2
"""


class Caption(Protocol):
    @property
    def start(self) -> float: ...
    @property
    def end(self) -> float: ...
    @property
    def lines(self) -> Sequence[str]: ...


def add_subtitle_track(
    container: OutputContainer, captions: Sequence[Caption]
) -> Iterator[Packet[Any]]:
    """Adds the stream at once, and returns its packets."""
    stream = container.add_stream("mov_text", time_base=MILLISECOND)
    stream.codec_context.subtitle_header = STYLE
    stream.metadata["language"] = "eng"
    return (_packet(stream, caption) for caption in captions)


def _packet(stream: Stream, caption: Caption) -> Packet[Any]:
    # Written directly, because FFmpeg's encoder would read braces and backslashes as markup.
    text = "\n".join(caption.lines).encode()
    packet = Packet(len(text).to_bytes(2) + text)
    packet.stream, packet.time_base = stream, MILLISECOND
    start, end = round(caption.start * 1000), round(caption.end * 1000)
    packet.pts = packet.dts = start
    packet.duration = end - start
    packet.is_keyframe = True
    return packet


def switch_off_subtitles(path: Path) -> None:
    """Clears the track's "enabled" flag, which FFmpeg always sets on the first of each kind."""
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        handler = data.find(b"hdlr" + bytes(8) + b"sbtl")
        track_header = data.rfind(b"tkhd", 0, handler)
        data[track_header + 7] &= ~1
