"""What a run has been asked to do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from reglecture.chapters.selection import select
from reglecture.chapters.source import ChapterSource
from reglecture.parameters.lecture import Parameters
from reglecture.pipeline.quality import Quality, quality_named


def _say_nothing(message: str) -> None:
    pass


@dataclass(frozen=True)
class Request:
    parameters: Parameters
    names: tuple[str, ...] = ()
    """The chapters wanted as clips; none means the whole lecture."""
    quality_name: str = "1080p"
    out: Path = Path("out")
    jobs: int | None = None
    silent: bool = False
    burn_captions: bool = False
    report: Callable[[str], None] = _say_nothing
    show_progress: bool = False
    owns_process: bool = False
    """Whether the process ends with this run, so that a scene may change Manim's settings in it."""

    def __post_init__(self) -> None:
        # Not with the other parameters: `--watch` must learn of a bad logo, to see it mended.
        if logo := self.parameters.course.logo:
            from reglecture.parameters.logo import read_logo

            read_logo(logo)

    def report_each(self, notes_by_chapter: Iterable[list[str]]) -> None:
        """Chapters that read the same table have the same notes, which are said once."""
        for note in dict.fromkeys(note for notes in notes_by_chapter for note in notes):
            self.report(note)

    @property
    def quality(self) -> Quality:
        return quality_named(self.quality_name)

    @property
    def is_draft(self) -> bool:
        return self.quality_name == "draft"

    @property
    def chapters(self) -> list[ChapterSource]:
        return select(self.parameters, self.names)

    @property
    def folder(self) -> Path:
        return self.out / self.quality_name
