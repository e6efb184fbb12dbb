"""Plays motions and animations in time with the words of a script's beats."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from reglecture.manifest import PlayedBeat
from reglecture.narration import Timing
from reglecture.script.chapter_script import CREDITS, Script
from reglecture.stage.adapter.clock import Clocked
from reglecture.stage.cues import END, cue_times, words_from

USUAL_SECONDS = 0.8
SHORTEST_SECONDS = 0.35


class Cued(Clocked):
    """A scene whose plays wait for words."""

    def _take_beats(self, script: Script, timings: Mapping[str, Timing]) -> None:
        self.script = script
        self.played: list[PlayedBeat] = []
        self.current_beat = ""
        self.missed_cues: list[tuple[str, str]] = []
        self.after_beat: Callable[[], None] = lambda: None
        self.stillness: list[tuple[str, float]] = []
        self._still_since = 0.0
        self._timings = timings
        self._cues: dict[str, float] = {}

    def plays(self, beat: str) -> bool:
        """Whether the beat is in the cut."""
        return self.script.plays(beat)

    def reaches(self, beat: str) -> bool:
        """Whether the beat or a later one is in the cut. If not, the chapter can end before it."""
        names = [name for name in self.script.beats if name != CREDITS]
        return self.plays(beat) or any(map(self.plays, names[names.index(beat) :]))

    def leaving(self, beat: str) -> AbstractContextManager[None]:
        """For the plays that lead on from a beat's picture: if it is left out, so are they."""
        return nullcontext() if self.plays(beat) else self.skipping()

    @contextmanager
    def beat(self, name: str) -> Iterator[None]:
        """Starts the beat's words, and on leaving waits until they have been said."""
        if not self.script.plays(name):
            with self.skipping():
                yield
            return
        beat, start = self.script.beats[name], self.seconds_played
        timing = self._timings.get(name, Timing(words=(), duration=0))
        words = words_from(start, timing)
        self._cues, self.current_beat = cue_times(beat, words, start), name
        yield
        if timing.duration:
            self._wait_until(start + timing.duration)
        self._cues = {}
        if (end := self.seconds_played) > start:
            self.played.append(
                PlayedBeat(name=name, start=start, end=end, shows=beat.shows, words=words)
            )
            self.after_beat()

    def play(
        self,
        *playables: Any,
        on: str | None = None,
        until: str | None = None,
        seconds: float | None = None,
        **settings: Any,
    ) -> None:
        """Plays motions and Manim's animations together: from the cue `on` to the cue `until`.

        With `until`, `seconds` or `run_time` is the least that they take. With none of these,
        animations keep their own lengths; motions alone take a moment, and hurry if a cue is near.
        """
        motion, animations = self._compile(playables, settings)
        own_seconds = self._own_seconds(animations, settings)
        if self._takes_no_time:
            self._play(motion, animations, own_seconds or seconds or USUAL_SECONDS)
            return
        self._wait_until(self._cue(on) if on else 0)
        self._note_stillness()
        if until:
            least = seconds or settings.get("run_time") or SHORTEST_SECONDS
            seconds = max(self._cue(until) - self.seconds_played, least)
        if seconds is None and own_seconds is not None:
            self._play(motion, animations, own_seconds)
        else:
            seconds = self._moment() if seconds is None else seconds
            self.run_frames(max(self.frames_in(seconds), 2), motion, animations)
        self._still_since = self.seconds_played
        self.after_motion()

    def wait(
        self,
        duration: float = 1.0,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
        *,
        seconds: float | None = None,
    ) -> None:
        duration = duration if seconds is None else seconds
        if stop_condition or frozen_frame is not None or (self._takes_no_time and duration > 0):
            super().wait(duration, stop_condition, frozen_frame)
        else:
            self._wait_until(self.seconds_played + duration)

    def _moment(self) -> float:
        gaps = [time - self.seconds_played for cue, time in self._cues.items() if cue != END]
        coming = [gap for gap in gaps if round(gap * self.fps, 6) > 1]
        return max(min([USUAL_SECONDS, *coming]), SHORTEST_SECONDS)

    def _cue(self, name: str) -> float:
        if name not in self._cues and self.current_beat in self._timings:
            self.missed_cues.append((self.current_beat, name))
        return self._cues.get(name, self.seconds_played)

    def _wait_until(self, time: float) -> None:
        if self.hold_until(time):
            self._still_since = self.seconds_played

    def _note_stillness(self) -> None:
        self.stillness.append((self.current_beat, self.seconds_played - self._still_since))
