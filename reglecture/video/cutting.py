"""Cuts a clip at exact frames, copying its packets wherever that is possible."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from av import Packet
from av.stream import Stream

from reglecture.video.audio import PACKET_SAMPLES, SAMPLE_RATE, add_audio_like
from reglecture.video.files import create_mp4, new_packet, open_mp4, read_packets
from reglecture.video.h264 import Encoder, held_frame_test, renumbered
from reglecture.video.mux import finished_mp4
from reglecture.video.reader import decoded_frames


class _Picture(NamedTuple):
    data: bytes
    is_keyframe: bool


class Cutter:
    """For a clip from `write_clip`, which is read once however many pieces are cut from it."""

    def __init__(self, clip: Path, fps: int) -> None:
        self._clip, self._fps = clip, fps
        self._pictures = _pictures(clip)
        with open_mp4(clip) as source:
            picture = source.streams.video[0].codec_context
            self._size = picture.width, picture.height
            sound = read_packets(clip, "audio") if source.streams.audio else ()
        self._sound = {it.pts: bytes(it) for it in sound}
        self._is_held = held_frame_test(*self._size, fps)

    def write(self, target: Path, frames: range, title: str) -> None:
        with open_mp4(self._clip) as source, finished_mp4(target, (), title) as (output, tracks):
            picture = output.add_stream_from_template(source.streams.video[0], opaque=True)
            tracks.append(self._video_packets(picture, self._standing_alone(frames)))
            if self._sound:
                sound = add_audio_like(output, self._clip)
                tracks.append(self._audio_packets(sound, frames))

    def _standing_alone(self, frames: range) -> list[_Picture]:
        """The pictures of `frames`, changed so that the first is a keyframe."""
        pictures = self._pictures
        keyframe = next(it for it in range(frames.start, -1, -1) if pictures[it].is_keyframe)
        if keyframe == frames.start:
            return pictures[frames.start : frames.stop]
        reach = next((it for it in frames if pictures[it].is_keyframe), frames.stop)
        since = pictures[keyframe + 1 : frames.start + 1]
        if all(self._is_held(it.data) for it in since):
            # Nothing has moved since the keyframe, so it can stand for the first frame.
            following = enumerate(pictures[frames.start + 1 : reach], 1)
            moved = [_Picture(renumbered(it.data, number), False) for number, it in following]
            opening = [pictures[keyframe], *moved]
        else:
            opening = self._encoded_again(range(frames.start, reach))
        return [*opening, *pictures[reach : frames.stop]]

    def _encoded_again(self, frames: range) -> list[_Picture]:
        with TemporaryDirectory() as folder:
            with create_mp4(file := Path(folder) / "opening.mp4") as container:
                encoder = Encoder(container, *self._size, self._fps)
                for frame in decoded_frames(self._clip, frames, self._fps):
                    frame.time_base = Fraction(1, self._fps)
                    encoder.add(frame, 1)
            return _pictures(file)

    def _video_packets(self, stream: Stream, pictures: Iterable[_Picture]) -> Iterator[Packet[Any]]:
        for number, picture in enumerate(pictures):
            yield new_packet(stream, picture.data, number, self._fps, picture.is_keyframe)

    def _audio_packets(self, stream: Stream, frames: range) -> Iterator[Packet[Any]]:
        """What lies before zero primes the decoder, and the MP4's edit list hides it."""
        start, end = (it * SAMPLE_RATE // self._fps for it in (frames.start, frames.stop))
        first = (start // PACKET_SAMPLES - 1) * PACKET_SAMPLES
        for time in range(first, end, PACKET_SAMPLES):
            length = min(PACKET_SAMPLES, end - time)
            yield new_packet(stream, self._sound[time], time - start, SAMPLE_RATE, True, length)


def _pictures(video: Path) -> list[_Picture]:
    return [_Picture(bytes(it), it.is_keyframe) for it in read_packets(video, "video")]
