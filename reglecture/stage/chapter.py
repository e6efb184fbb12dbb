"""Narration, for any Manim scene: its facts and labels, its titles, and the credits."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from inspect import getfile
from pathlib import Path
from typing import Any, Generic, TypeVar

from manim import ThreeDCamera, config

from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError
from reglecture.narration import Timing
from reglecture.parameters.load import load_parameters
from reglecture.preparation import Prepared, prepare
from reglecture.script.chapter_script import CREDITS, OPENING
from reglecture.script.markup import Markup
from reglecture.stage.adapter.hooks import set_up_manim
from reglecture.stage.beats import Cued
from reglecture.stage.course_banner import course_banner
from reglecture.stage.effects import fade_in, fade_out, swap
from reglecture.stage.ink import Ink
from reglecture.stage.marks import Group, Mark, Part, marks_of, mobjects_of
from reglecture.stage.motion import Motion
from reglecture.stage.theming import color_of
from reglecture.stage.title_card import credits_card, passing_title, title_card, title_line

Facts = TypeVar("Facts")

CLOSING_SECONDS = 0.8


class Narrated(Cued, Generic[Facts]):
    """A mixin: `class Tour(Narrated, ThreeDScene)`."""

    title_seconds: float | None = None
    """How long the title lies over the first words, large. With None, it stays at the top left."""

    def take_script(self, prepared: Prepared, timings: Mapping[str, Timing]) -> None:
        self.facts: Facts = prepared.facts
        self._take_beats(prepared.script, timings)
        self.title = title_line(self.label("title"))
        self._course = prepared.course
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
        self._note_stillness()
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

    def _wait_until(self, time: float) -> None:
        super()._wait_until(time)
        if self._passing and self.seconds_played >= self._title_gone:
            self.remove(self._passing.pop())


class Chapter(Narrated[Facts]):
    """A narrated `Scene`."""
