"""Any beat's last frame as SVG and PDF, for notes and problem sheets."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from reglecture.chapters.selection import select
from reglecture.chapters.source import ChapterSource, chapter_name
from reglecture.course.exports.job import deliver
from reglecture.parameters.lecture import Parameters
from reglecture.pipeline.outputs import for_a_file_name
from reglecture.pipeline.plan import notes_on
from reglecture.pipeline.pool import workers
from reglecture.pipeline.request import Request
from reglecture.preparation import prepare

Beats = Sequence[str | None]
"""None stands for the chapter's key frame."""


def write(request: Request) -> list[Path]:
    """Each of the request's names is CHAPTER, for its key frame, or CHAPTER.BEAT."""
    wanted = _wanted(request)
    with workers(request.jobs, len(wanted)) as executor:
        drawn = list(executor.map(partial(_draw, request.parameters), wanted, wanted.values()))
    request.report_each(notes for _, notes in drawn)
    return deliver(request, {name: it for files, _ in drawn for name, it in files.items()})


def _wanted(request: Request) -> Mapping[ChapterSource, Beats]:
    parameters = request.parameters
    if not request.names:
        return {chapter: [None] for chapter in request.chapters}
    wanted: dict[ChapterSource, list[str | None]] = {}
    in_the_cut = set(map(chapter_name, parameters.chapters))
    for name in request.names:
        chapter, _, beat = name.rpartition(".")
        is_whole = not chapter or beat == "py" or name in in_the_cut
        (source,) = select(parameters, [name if is_whole else chapter])
        wanted.setdefault(source, []).append(None if is_whole else beat)
    select(parameters, [str(source.scene_file) for source in wanted])  # refuses namesakes
    return wanted


def _draw(
    parameters: Parameters, source: ChapterSource, beats: Beats
) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and the chapter's notes to the user. Runs in a worker."""
    from reglecture.pipeline.figures import converted, figures

    prepared = prepare(source, parameters)
    script = prepared.script
    if uncut := [it for it in beats if it in script.beats and not script.plays(it)]:
        prepared = prepare(source, _including(uncut, source.name, parameters))
    files: dict[str, bytes] = {}
    for beat, svg in figures(source, prepared, beats).items():
        stem = f"exports/figures/{source.name}.{for_a_file_name(beat)}"
        files |= {f"{stem}.svg": svg, f"{stem}.pdf": converted(svg, "pdf")}
    return files, notes_on(prepared)


def _including(beats: Beats, chapter: str, parameters: Parameters) -> Parameters:
    """A beat need not be in the lecture to be in the notes."""
    changes = parameters.script.get(chapter, {})
    selection = {
        "include": [*changes.get("include", ()), *beats],
        "skip": [beat for beat in changes.get("skip", ()) if beat not in beats],
    }
    script = parameters.script | {chapter: changes | selection}
    return parameters.model_copy(update={"script": script})
