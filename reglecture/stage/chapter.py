"""Narration, for any Manim scene: plays motions and animations in time with a script's words."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from inspect import getfile
from pathlib import Path
from typing import Any, Generic, TypeVar

from manim import ThreeDCamera, config

from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError
from reglecture.manifest import PlayedBeat
from reglecture.narration import Timing
from reglecture.parameters.load import load_parameters
from reglecture.preparation import Prepared, prepare
from reglecture.script.chapter_script import CREDITS, OPENING
from reglecture.script.markup import Markup
from reglecture.stage.adapter.clock import Clocked
from reglecture.stage.adapter.hooks import set_up_manim
from reglecture.stage.course_banner import course_banner
from reglecture.stage.cues import END, cue_times, words_from
from reglecture.stage.effects import fade_in, fade_out, swap
from reglecture.stage.ink import Ink
from reglecture.stage.marks import Group, Mark, Part, marks_of, mobjects_of
from reglecture.stage.motion import Motion
from reglecture.stage.theming import color_of
from reglecture.stage.title_card import credits_card, passing_title, title_card, title_line

Facts = TypeVar("Facts")

USUAL_SECONDS = 0.8
SHORTEST_SECONDS = 0.35
CLOSING_SECONDS = 0.8


class Narrated(Clocked, Generic[Facts]):
    """A mixin: `class Tour(Narrated, ThreeDScene)`."""

    title_seconds: float | None = None
    """How long the title lies over the first words, large. With None, it stays at the top left."""

    def take_script(self, prepared: Prepared, timings: Mapping[str, Timing]) -> None:
        self.facts: Facts = prepared.facts
        self.script = prepared.script
        self.title = title_line(self.label("title"))
        self.played: list[PlayedBeat] = []
        self.current_beat = ""
        self.missed_cues: list[tuple[str, str]] = []
        self.after_beat: Callable[[], None] = lambda: None
        self.stillness: list[tuple[str, float]] = []
        self._still_since = 0.0
        self._timings = timings
        self._course = prepared.course
        self._cues: dict[str, float] = {}
        self._passing: list[Mark] = []
        self._title_gone = 0.0
        # Not in `setup` and `tear_down`, which scenes override without calling their parent's.
        self.construct = self._opened_and_closed()(self.construct)  # type: ignore[method-assign]

    def render(self, preview: bool = False) -> bool:
        """Under the `manim` command: with the default parameters, and paced by reading."""
        source = ChapterSource(Path(getfile(type(self).construct)).absolute())
        prepared = prepare(source, load_parameters())
        set_up_manim(prepared.theme, prepared.fonts)
        # Manim's cache cannot see what a mark depends on, and would reuse stale video.
        config.disable_caching = True
        config.background_color = self.backstage.camera.background_color = color_of(Ink.BACKGROUND)
        self.take_script(prepared, prepared.reading_timings)
        return super().render(preview)

    @property
    def marks(self) -> list[Mark]:
        """What is on stage, lowest first."""
        return self.backstage.marks

    @property
    def titles(self) -> list[Mark]:
        """The line at the top, and the large one while it passes."""
        return [self.title, *self._passing]

    def label(self, name: str, /, **values: Any) -> Markup:
        """On-screen words from the script, filled from the facts and from `values`."""
        return self.script.label(name, **values)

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
        self.stillness.append((self.current_beat, self.seconds_played - self._still_since))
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

    def retitle(self, label: str, /, **values: Any) -> Motion:
        old, self.title = self.title, title_line(self.label(label, **values))
        return swap(old, self.title)

    def conclude(self, label: str, /, **values: Any) -> Motion:
        """Brings a line of text to the top, so that the last frame serves as a slide."""
        if self.title in self.marks:
            return self.retitle(label, **values)
        self.title = title_line(self.label(label, **values))
        return fade_in(self.title)

    def clear_stage(self, *keep: Part) -> Motion:
        """Fades out everything but the title and `keep`."""
        self.backstage.settle()
        kept = {*marks_of([self.titles, keep])}
        others = self.get_restructured_mobject_list(self.backstage.mobjects, mobjects_of(keep))
        return fade_out([mark for mark in self.marks if mark not in kept], others)

    @contextmanager
    def _opened_and_closed(self) -> Iterator[None]:
        if self.script.lecture_title:
            self._announce(self.script.lecture_title)
        if not (seconds := self.title_seconds):
            self.play(fade_in(self.title), seconds=0.5)
        elif not self.script.lecture_title:  # one title is enough
            self._passing = [passing_title(self.label("title"), lambda: self.time, seconds)]
            self._title_gone = self.seconds_played + seconds
            self.add(*self._passing)
        yield
        self._wait_until(self._title_gone)
        self.stillness.append((self.current_beat, self.seconds_played - self._still_since))
        self.wait(CLOSING_SECONDS)
        if self.script.gives_credits:
            self._give_credits()
        played = {beat.name for beat in self.played}
        if unplayed := [name for name in self._timings if name not in played]:
            raise InputError(
                f"script.{self.script.chapter}.beats.{unplayed[0]} has words, but with these "
                "parameters the scene does not play that beat."
            )

    def _announce(self, lecture_title: str) -> None:
        card, arrival = title_card(lecture_title, self._banner())
        if not self.title_seconds:
            self.play(arrival, seconds=1.2)
        with self.beat(OPENING):
            if self.title_seconds:
                self.play(arrival, seconds=1.2)
        self.play(fade_out(card), seconds=0.3)

    def _give_credits(self) -> None:
        with self.beat(CREDITS):
            self.play(self.clear_stage(), fade_out(self.title), seconds=0.5)
            self.play(credits_card(self.label, self._banner()), seconds=1.2)

    def _banner(self) -> Group:
        banner = course_banner(self._course)
        if isinstance(camera := self.backstage.camera, ThreeDCamera):
            camera.add_fixed_in_frame_mobjects(*mobjects_of(banner))
        return banner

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
        if self._passing and self.seconds_played >= self._title_gone:
            self.remove(self._passing.pop())


class Chapter(Narrated[Facts]):
    """A narrated `Scene`."""
