"""Puts picture, sound, subtitles and chapter marks into one MP4, never re-encoding the picture."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from av import Packet, VideoStream
from av.container import OutputContainer
from av.stream import Stream

from reglecture.video.audio import add_audio_like, copied_audio, same_audio
from reglecture.video.files import create_mp4, open_mp4, packets_of, read_packets
from reglecture.video.subtitles import (
    MILLISECOND,
    Caption,
    add_subtitle_track,
    switch_off_subtitles,
)

Tracks = list[Iterable["Packet[Any]"]]


class _Chapter(NamedTuple):
    clip: Path
    title: str
    start: Fraction
    end: Fraction

    def mark(self, index: int) -> Any:
        return {
            "id": index,
            "start": round(self.start / MILLISECOND),
            "end": round(self.end / MILLISECOND),
            "time_base": MILLISECOND,
            "metadata": {"title": self.title},
        }


class Excerpt(NamedTuple):
    """Frames from a VideoWriter, or from a clip made of such, of which the first is a keyframe."""

    video: Path
    start: int = 0
    frames: int | None = None
    """None for all that follow."""


def write_clip(
    target: Path,
    excerpts: Sequence[Excerpt],
    sound: Path | None,
    captions: Sequence[Caption],
    title: str,
) -> None:
    """The excerpts are of one quality, and `sound` comes from `write_sound`."""
    with (
        open_mp4(excerpts[0].video) as first,
        finished_mp4(target, captions, title) as (output, tracks),
    ):
        picture = output.add_stream_from_template(first.streams.video[0], opaque=True)
        # Or else the header would give the first source's, and depend on where frames came from.
        picture.codec_context.bit_rate = 0
        tracks.append(_in_turn(picture, excerpts))
        if sound:
            tracks.append(same_audio(add_audio_like(output, sound), sound))


def join_clips(
    target: Path, clips: Sequence[tuple[Path, str]], captions: Sequence[Caption], title: str
) -> None:
    """Joins (path, chapter title) clips of one quality, which begin and end in silence."""
    chapters = []
    end = Fraction(0)
    for path, chapter_title in clips:
        start, end = end, end + _duration(path)
        chapters.append(_Chapter(path, chapter_title, start, end))

    with open_mp4(clips[0][0]) as first, finished_mp4(target, captions, title) as (output, tracks):
        output.set_chapters([chapter.mark(index) for index, chapter in enumerate(chapters)])
        picture = output.add_stream_from_template(first.streams.video[0], opaque=True)
        tracks.append(chain(*(copied_video(picture, c.clip, c.start) for c in chapters)))
        if first.streams.audio:
            sound = add_audio_like(output, clips[0][0])
            tracks.append(chain(*(copied_audio(sound, c.clip, c.start, c.end) for c in chapters)))


@contextmanager
def finished_mp4(
    target: Path, captions: Sequence[Caption], title: str
) -> Iterator[tuple[OutputContainer, Tracks]]:
    """The caller adds streams and their packets; they are written, interleaved, on exit."""
    tracks: Tracks = []
    with create_mp4(target, movflags="+faststart") as output:
        output.metadata["title"] = title
        yield output, tracks
        if captions:
            tracks.append(add_subtitle_track(output, captions))
        output.start_encoding()
        for _, packet in heapq.merge(*map(_timed, tracks), key=itemgetter(0)):
            output.mux_one(packet)
    if captions:
        switch_off_subtitles(target)


def _timed(track: Iterable[Packet[Any]]) -> Iterator[tuple[float, Packet[Any]]]:
    """Each packet with its seconds. A track has one time base, which is slow to ask for."""
    tick = 0.0
    for packet in track:
        tick = tick or float(packet.time_base)
        yield (packet.dts or 0) * tick, packet


def _duration(clip: Path) -> Fraction:
    with open_mp4(clip) as source:
        picture = source.streams.video[0]
        assert picture.duration is not None and picture.time_base is not None
        return picture.duration * picture.time_base


def copied_video(stream: Stream, clip: Path, start: Fraction) -> Iterator[Packet[Any]]:
    shift = None
    for packet in read_packets(clip, "video"):
        shift = round(start / packet.time_base) if shift is None else shift
        packet.stream = stream
        packet.pts, packet.dts = (packet.pts or 0) + shift, (packet.dts or 0) + shift
        yield packet


def _in_turn(stream: VideoStream, excerpts: Sequence[Excerpt]) -> Iterator[Packet[Any]]:
    time = 0
    for video, start, frames in excerpts:
        with open_mp4(video) as source:
            picture = source.streams.video[0]
            assert picture.duration is not None
            source.seek(start * picture.duration // picture.frames, stream=picture)
            for packet in islice(packets_of(picture), frames):
                packet.stream, packet.pts, packet.dts = stream, time, time
                time += packet.duration or 0
                yield packet
