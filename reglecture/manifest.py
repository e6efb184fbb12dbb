"""What a finished render consists of. Saved as manifest.json, and read by every export."""

from itertools import accumulate
from typing import Any, NamedTuple

from reglecture.narration import Frozen, Question, TimedWord
from reglecture.parameters.notation import Notation


class PlayedBeat(Frozen):
    """A beat as it fell in its clip. Times are seconds from the start of the clip."""

    name: str
    start: float
    end: float
    shows: str
    words: tuple[TimedWord, ...]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Cue(NamedTuple):
    """A caption, and when it is shown."""

    start: float
    end: float
    lines: tuple[str, ...]


class Clip(Frozen):
    """One chapter. Its files are clips/NAME.mp4, .vtt, .srt and .png."""

    name: str
    title: str
    key: str
    """A digest of every input; equal keys mean equal clips."""
    frames: int
    fps: int
    beats: tuple[PlayedBeat, ...]
    captions: tuple[Cue, ...]
    poster_beat: str
    """The beat whose last frame is the chapter's key frame."""
    key_motion: tuple[float, float]
    """Start and end, in seconds, of the motion that makes the chapter's point."""
    questions: tuple[Question, ...]
    facts: Any
    table_paths: Any = None
    """Of the table that the chapter fits, for the explorer."""

    @property
    def duration(self) -> float:
        return self.frames / self.fps


class CourseDetails(Frozen):
    name: str = ""
    author: str = ""
    logo: str = ""
    """A data: URI, so that every page carries it. It shows on the theme's background."""


class Programme(Frozen):
    """Clips made from one set of parameters, in running order."""

    title: str
    colors: dict[str, str]
    """The theme: a meaning such as "background" or "l1", to "#RRGGBB"."""
    notation: Notation = Notation()
    course: CourseDetails = CourseDetails()
    narrated: bool
    clips: tuple[Clip, ...]
    further: tuple[Clip, ...] = ()
    """Clips that go beside the lecture, and are not joined into it."""

    @property
    def starts(self) -> list[float]:
        """When each clip begins, once they are joined."""
        frames = accumulate((clip.frames for clip in self.clips), initial=0)
        return [before / clip.fps for before, clip in zip(frames, self.clips, strict=False)]

    @property
    def duration(self) -> float:
        return sum(clip.duration for clip in self.clips)


class Manifest(Frozen):
    format: int = 1
    width: int
    height: int
    lecture: Programme | None
    """What lecture.mp4 was joined from; None until the whole lecture has been rendered."""
    clips: dict[str, Clip]
    """What is in clips/ now. A clip belongs to the lecture only if its key is found there."""
