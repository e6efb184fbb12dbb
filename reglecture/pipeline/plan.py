"""Turns the chapters that must be rendered into jobs, refusing bad input before any starts."""

import pickle
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from reglecture.chapters.importing import imported_afresh
from reglecture.chapters.source import ChapterSource
from reglecture.manifest import Clip
from reglecture.narration import Beat, Timing
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.cache import Cache
from reglecture.pipeline.keys import ClipKeys
from reglecture.pipeline.pieces import Piece
from reglecture.pipeline.quality import Quality
from reglecture.pipeline.reads import Reads, States
from reglecture.pipeline.recorder import recording
from reglecture.pipeline.request import Request
from reglecture.preparation import (
    Prepared,
    course_shown,
    opening_title,
    prepare,
    takes_example_from_data,
)
from reglecture.script.wording import COMMON
from reglecture.voice.recordings import recording_notes

_UNSPOKEN_SECONDS = 3

Timings = Mapping[str, Timing]


@dataclass(frozen=True)
class Job:
    source: ChapterSource
    key: str
    wordless_key: str
    family: str
    is_in_pieces: bool
    earlier: list[Piece]
    """Those of the chapter's latest clips."""
    prepared: bytes
    """Pickled apart from the job: the worker must load the scene before it can read its facts."""
    notes: list[str]
    beats: list[Beat]
    reading_timings: Timings
    quality: Quality
    burn_captions: bool
    scratch: Path
    reads: Reads
    """What computing the facts read. The worker adds to it."""
    cache_root: Path

    @property
    def expected_seconds(self) -> float:
        return sum(timing.duration for timing in self.reading_timings.values()) + _UNSPOKEN_SECONDS

    @property
    def progress_file(self) -> Path:
        """Workers add a byte to it for each second that they draw."""
        return self.scratch.with_suffix(".progress")


class RunThrough(NamedTuple):
    """A job whose scene has run once. Some of its pieces may have no video yet."""

    clip: Clip
    pieces: list[Piece]
    reads: States | None


def is_in_pieces(request: Request, source: ChapterSource) -> bool:
    """A user's scene may not do the same twice, and burned captions cross from beat to beat."""
    return not (source.is_users or request.burn_captions)


def plan(
    request: Request,
    source: ChapterSource,
    key: str,
    keys: ClipKeys,
    cache: Cache,
    *,
    is_only: bool,
) -> Job:
    reads, family, in_pieces = Reads(), keys.family(source), is_in_pieces(request, source)
    earlier = cache.pieces_of(family) if in_pieces else []
    # Such a job is soon run through, or has no labels, and holds up no other.
    fails_early = is_only and (earlier or request.is_draft or not source.script_file)
    with observed(source, reads, cache.root):
        prepared = prepare(source, request.parameters)
        pickled, notes = pickle.dumps(prepared), notes_on(prepared, silent=request.silent)
        if _shows_users_text(request, source) and not fails_early:
            # Labels are filled and set as the scene runs, so only running it finds their faults.
            from reglecture.pipeline.rehearsal import rehearse

            rehearse(source, prepared, check_layout=False)
    return Job(
        source=source,
        key=key,
        wordless_key=keys.wordless(source),
        family=family,
        is_in_pieces=in_pieces,
        earlier=earlier,
        prepared=pickled,
        notes=notes,
        beats=prepared.script.spoken_beats,
        reading_timings=prepared.reading_timings,
        quality=request.quality,
        burn_captions=request.burn_captions,
        scratch=cache.new_scratch(),
        reads=reads,
        cache_root=cache.root,
    )


@contextmanager
def observed(source: ChapterSource, reads: Reads, cache_root: Path) -> Iterator[None]:
    """A user's chapter runs from its first line, so that all that it reads is seen."""
    if not source.is_users:
        yield
        return
    # Ahead of the scene's own import of Manim, which would be slower.
    import reglecture.stage  # noqa: F401

    with imported_afresh(source.folder), recording(reads, ignoring=[cache_root]):
        yield


def notes_on(prepared: Prepared, *, silent: bool = True) -> list[str]:
    """What the user should know: columns and rows left out, and recordings not played."""
    script, notes = prepared.script, list(prepared.notes)
    if silent:
        return notes
    return notes + recording_notes(script.chapter, script.spoken_beats, prepared.voice)


def _shows_users_text(request: Request, source: ChapterSource) -> bool:
    parameters = request.parameters
    own_data = any(getattr(table, "file", None) for table in source.tables(parameters).values())
    own_data = own_data or takes_example_from_data(source, parameters)
    reworded = {COMMON, source.name} & parameters.script.keys()
    course = course_shown(source, parameters)
    title = opening_title(source, parameters)
    titled = (title and title != load_parameters().title) or course.name or course.author
    return bool(source.is_users or own_data or reworded or titled or parameters.fonts)
