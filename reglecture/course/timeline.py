"""Chapters and questions, placed on the clock of the video that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reglecture.manifest import Clip, Manifest
from reglecture.narration import Question

_BREATH = 0.2
"""A question stops the video this long before its beat, in the silence between sentences."""


@dataclass(frozen=True)
class Placed:
    clip: Clip
    start: float
    has_files: bool
    """False if the files in clips/ have since been rendered with other parameters."""
    reel: int = 0
    """Which video it is in: 0 for the lecture, and then one for each further clip."""

    @property
    def end(self) -> float:
        return self.start + self.clip.duration


class Passage(NamedTuple):
    reel: int
    start: float
    end: float


class TimedQuestion(NamedTuple):
    chapter: Placed
    time: float
    question: Question
    explanation: Passage
    """What a wrong answer offers to play."""
    is_explained_by_a_beat: bool


def timeline(manifest: Manifest) -> list[Placed]:
    assert manifest.lecture
    return [
        Placed(clip, start, _is_published(clip, manifest))
        for clip, start in zip(manifest.lecture.clips, manifest.lecture.starts, strict=True)
    ]


def further_clips(manifest: Manifest) -> list[Placed]:
    """Only those that can be played, since each is a video of its own."""
    assert manifest.lecture
    clips = [clip for clip in manifest.lecture.further if _is_published(clip, manifest)]
    return [Placed(clip, 0, True, reel) for reel, clip in enumerate(clips, 1)]


def timed_questions(chapters: Sequence[Placed]) -> list[TimedQuestion]:
    passages = {
        (it.clip.name, beat.name): Passage(it.reel, it.start + beat.start, it.start + beat.end)
        for it in chapters
        for beat in it.clip.beats
    }

    def timed(chapter: Placed, question: Question) -> TimedQuestion:
        beat = passages[chapter.clip.name, question.before]
        named = [passages[it] for it in question.explained_by if it in passages]
        explanation = named[0] if named else beat._replace(start=chapter.start)
        time = max(beat.start - _BREATH, chapter.start)
        return TimedQuestion(chapter, time, question, explanation, bool(named))

    questions = (timed(it, question) for it in chapters for question in it.clip.questions)
    return sorted(questions, key=lambda it: (it.chapter.reel, it.time))


def _is_published(clip: Clip, manifest: Manifest) -> bool:
    return any(it.key == clip.key for it in manifest.clips.values())
