"""When each cue is shown."""

from collections.abc import Iterator, Sequence

from reglecture.captions import limits
from reglecture.captions.breaks import split_into_cues, split_into_lines
from reglecture.manifest import Cue, PlayedBeat, Programme
from reglecture.narration import TimedWord

_LINGER = 1.0
"""Seconds that a cue stays after its last word, if the next one lets it."""
_ROUNDING = 0.002
"""Slack that keeps a cue within its limits once times are written in milliseconds."""


def cues(beats: Sequence[PlayedBeat], duration: float) -> list[Cue]:
    """The captions of a clip that lasts for `duration` seconds."""
    said = [cue for beat in beats for cue in _as_said(beat)]
    starts = _readable_starts(said, duration)
    return [
        Cue(start, min(_wanted_end(cue, start), next_start), cue.lines)
        for cue, start, next_start in zip(said, starts, [*starts[1:], duration], strict=False)
    ]


def programme_cues(programme: Programme) -> list[Cue]:
    """The captions of the joined lecture."""
    return [
        Cue(offset + cue.start, offset + cue.end, cue.lines)
        for clip, offset in zip(programme.clips, programme.starts, strict=True)
        for cue in clip.captions
    ]


def _as_said(beat: PlayedBeat) -> tuple[Cue, ...]:
    return tuple(
        Cue(words[0].start, words[-1].end, split_into_lines(words)[1])
        for words in split_into_cues([*_fitting(beat.words)], beat.end)
    )


def _fitting(words: Sequence[TimedWord]) -> Iterator[TimedWord]:
    """The words, with any that is longer than a line cut into pieces."""
    for word in words:
        pace = (word.end - word.start) / max(1, len(word.text))
        for first in range(0, len(word.text), limits.LINE_LENGTH):
            piece = word.text[first : first + limits.LINE_LENGTH]
            start = word.start + first * pace
            yield TimedWord(text=piece, start=start, end=start + len(piece) * pace)


def _readable_starts(said: Sequence[Cue], duration: float) -> list[float]:
    """Each cue starts with its first word, unless a neighbour needs some of its time."""
    starts = []
    free = 0.0
    for cue in said:
        starts.append(max(cue.start, free))
        free = starts[-1] + _reading_seconds(cue, limits.MOST_CHARACTERS_PER_SECOND)
    latest = duration
    for index, cue in reversed(list(enumerate(said))):
        needed = _reading_seconds(cue, limits.MOST_CHARACTERS_PER_SECOND)
        starts[index] = latest = min(starts[index], latest - needed)
    # Only speech too fast to caption at all runs out of time; staying in step matters more.
    return starts if latest >= 0 else [cue.start for cue in said]


def _wanted_end(cue: Cue, start: float) -> float:
    read = start + _reading_seconds(cue, limits.EASY_CHARACTERS_PER_SECOND)
    return min(max(cue.end + _LINGER, read), start + limits.LONGEST_SECONDS - _ROUNDING)


def _reading_seconds(cue: Cue, characters_per_second: float) -> float:
    reading = len(" ".join(cue.lines)) / characters_per_second
    return max(reading, limits.SHORTEST_SECONDS) + _ROUNDING
