"""The base of every scene: plays motions in time with the words of its script."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from inspect import getfile
from pathlib import Path
from typing import Any, Generic, TypeVar

from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError, suggestion
from reglecture.manifest import PlayedBeat
from reglecture.narration import TimedWord, Timing
from reglecture.parameters.load import load_parameters
from reglecture.preparation import Prepared, prepare
from reglecture.script.chapter_script import OPENING
from reglecture.script.markup import Markup
from reglecture.stage.adapter.scene import MarkScene
from reglecture.stage.effects import fade_in, fade_out, swap
from reglecture.stage.ink import Size
from reglecture.stage.layout import SAFE, TITLE_AT
from reglecture.stage.lettering.free_space import make_room
from reglecture.stage.lettering.text import Text
from reglecture.stage.lettering.typesetting import use_fonts
from reglecture.stage.marks import Part, marks_of
from reglecture.stage.motion import Motion, together
from reglecture.stage.title_card import title_card

Facts = TypeVar("Facts")

USUAL_SECONDS = 0.8
SHORTEST_SECONDS = 0.35
ANTICIPATION = 0.12
"""A motion eases in, so it has to start a little before its word to be seen on it."""
CLOSING_SECONDS = 0.8
END = "end"


class Chapter(MarkScene, Generic[Facts]):
    def __init__(
        self,
        prepared: Prepared | None = None,
        timings: Mapping[str, Timing] | None = None,
        **settings: Any,
    ) -> None:
        """With no arguments, as under the `manim` command: default parameters, paced by reading."""
        if prepared is None or timings is None:
            source = ChapterSource(Path(getfile(type(self).construct)).absolute())
            prepared = prepare(source, load_parameters())
            timings = prepared.reading_timings
        super().__init__(prepared.theme, **settings)
        use_fonts(prepared.fonts)
        self.facts: Facts = prepared.facts
        self.script = prepared.script
        self.played: list[PlayedBeat] = []
        self.current_beat = ""
        self.missed_cues: list[tuple[str, str]] = []
        self.after_motion: Callable[[], None] = lambda: None
        self.after_beat: Callable[[], None] = lambda: None
        self.stillness: list[tuple[str, float]] = []
        self._still_since = 0.0
        self._timings = timings
        self._cues: dict[str, float] = {}

    def setup(self) -> None:
        self.title = self._title_text("title")
        if self.script.lecture_title:
            card, arrival = title_card(self.script.lecture_title)
            self.play(arrival, seconds=1.2)
            with self.beat(OPENING):
                pass
            self.play(fade_out(card), seconds=0.5)
        self.play(fade_in(self.title), seconds=0.5)

    def tear_down(self) -> None:
        self.stillness.append((self.current_beat, self.seconds_played - self._still_since))
        self.wait(CLOSING_SECONDS)
        played = {beat.name for beat in self.played}
        if unplayed := [name for name in self._timings if name not in played]:
            raise InputError(
                f"script.{self.script.chapter}.beats.{unplayed[0]} has words, but with these "
                "parameters the scene does not play that beat."
            )

    def label(self, name: str, /, **values: Any) -> Markup:
        """On-screen words from the script, filled from the facts and from `values`."""
        return self.script.label(name, **values)

    @contextmanager
    def beat(self, name: str) -> Iterator[None]:
        """Starts the beat's words, and on leaving waits until they have been said."""
        if name not in self.script.beats:
            known = suggestion(name, self.script.beats)
            raise InputError(f"The script of {self.script.chapter} has no beat {name!r}. {known}")
        beat, start = self.script.beats[name], self.seconds_played
        timing = self._timings.get(name, Timing(words=(), duration=0))
        words = tuple(
            TimedWord(text=word.text, start=start + word.start, end=start + word.end)
            for word in timing.words
        )
        times = [word.start - ANTICIPATION for word in words] + [words[-1].end if words else start]
        self._cues = {END: times[-1]} | {cue: times[index] for cue, index in beat.cues.items()}
        self.current_beat = name
        yield
        self._wait_until(start + timing.duration)
        self._cues = {}
        if (end := self.seconds_played) > start:
            self.played.append(
                PlayedBeat(name=name, start=start, end=end, shows=beat.shows, words=words)
            )
            self.after_beat()

    def play(  # type: ignore[override]
        self,
        *motions: Any,
        on: str | None = None,
        until: str | None = None,
        seconds: float | None = None,
    ) -> None:
        """Plays motions, or Manim animations, together: from the cue `on` to the cue `until`.

        With `until`, `seconds` is the least that they take. With neither, they take a moment,
        and hurry if the next cue is near.
        """
        if on:
            self._wait_until(self._cue(on))
        now = self.seconds_played
        self.stillness.append((self.current_beat, now - self._still_since))
        if until:
            seconds = max(self._cue(until) - now, seconds or SHORTEST_SECONDS)
        elif seconds is None:
            gaps = [time - now for cue, time in self._cues.items() if cue != END]
            coming = [gap for gap in gaps if gap > 1 / self.fps]
            seconds = max(min([USUAL_SECONDS, *coming]), SHORTEST_SECONDS)
        motion = together(*(it for it in motions if isinstance(it, Motion)))
        self.enter(motion.entering)
        self.run_frames(
            max(round(seconds * self.fps), 2),
            together(motion, make_room(self.marks, motion)),
            [it for it in motions if not isinstance(it, Motion)],
        )
        self._still_since = self.seconds_played
        self.after_motion()

    def wait(self, seconds: float = 1.0) -> None:  # type: ignore[override]
        self._wait_until(self.seconds_played + seconds)

    def retitle(self, label: str, /, **values: Any) -> Motion:
        old, self.title = self.title, self._title_text(label, **values)
        return swap(old, self.title)

    def clear_stage(self, *keep: Part) -> Motion:
        """Fades out everything but the title and `keep`."""
        kept = {self.title, *marks_of(keep)}
        return fade_out([mark for mark in self.marks if mark not in kept])

    @property
    def seconds_played(self) -> float:
        return self.frame / self.fps

    def _title_text(self, label: str, /, **values: Any) -> Text:
        def at() -> tuple[float, float]:
            # An accent or a hat would otherwise rise into the margin.
            return TITLE_AT[0], max(TITLE_AT[1], SAFE.top - title.block().box.top)

        title = Text(self.label(label, **values), at, size=Size.TITLE, align="left")
        return title

    def _cue(self, name: str) -> float:
        if name not in self._cues and self.current_beat in self._timings:
            self.missed_cues.append((self.current_beat, name))
        return self._cues.get(name, self.seconds_played)

    def _wait_until(self, time: float) -> None:
        self.hold_frames(round(time * self.fps) - self.frame)
