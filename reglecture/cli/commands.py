"""Each command imports what it needs as it runs, so that none waits for another's libraries."""

import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from reglecture.chapters.copying import copy_chapter
from reglecture.chapters.selection import select
from reglecture.chapters.source import built_in_chapters, table_owners
from reglecture.cli.options import (
    BurnCaptions,
    Chapters,
    Jobs,
    Out,
    Overrides,
    Params,
    QualityName,
    Silent,
    Watch,
    parameters_from,
)
from reglecture.cli.output import report
from reglecture.cli.watch import watch_and_rerun
from reglecture.parameters.load import USUAL_FILE
from reglecture.parameters.starter import write_starter
from reglecture.pipeline.plan import notes_on
from reglecture.pipeline.request import Request
from reglecture.preparation import as_json, prepare
from reglecture.script.wording import COMMON, COMMON_FILE
from reglecture.voice.recordings import recording_name

_MAIN_OUTPUTS = ("lecture.mp4", "index.html")

app = Typer(
    help="Renders a lecture on why L1 gives zeros and L2 does not. The default command is render; "
    "`reglecture render --help` lists its options.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback(invoke_without_command=True)
def print_version(
    wanted: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"reglecture {version('reglecture')}")


@app.command()
def render(
    chapters: Chapters = None,
    params: Params = None,
    overrides: Overrides = None,
    quality: QualityName = "1080p",
    out: Out = Path("out"),
    jobs: Jobs = None,
    silent: Silent = False,
    burn_captions: BurnCaptions = False,
    watch: Watch = False,
) -> None:
    """Render the lecture, or only the named clips."""
    from reglecture.course.publishing import publish

    if watch:
        watch_and_rerun(params, overrides)
    started, names = time.monotonic(), tuple(chapters or ())
    parameters = parameters_from(params, overrides)
    request = Request(parameters, names, quality, out, jobs, silent, burn_captions, report, True)
    publish(replace(request, owns_process=True))
    clips = [chapter.name for chapter in request.chapters] if names else parameters.further
    report(f"Done in {time.monotonic() - started:.1f} s.")
    for name in [*(f"clips/{it}.mp4" for it in clips), *(() if names else _MAIN_OUTPUTS)]:
        print(request.folder / name)


@app.command()
def export(
    kind: Annotated[str, Argument(help="One of scorm, pptx, gif, stills, figures and quiz.")],
    chapters: Annotated[
        list[str] | None,
        Argument(metavar="[CHAPTER]...", help="By default, all. For figures, also CHAPTER.BEAT."),
    ] = None,
    params: Params = None,
    overrides: Overrides = None,
    quality: QualityName = "1080p",
    out: Out = Path("out"),
    jobs: Jobs = None,
    silent: Silent = False,
    burn_captions: BurnCaptions = False,
    variants: Annotated[
        int | None, Option(metavar="N", help="For quiz: from 1 to 100 variants. By default, 30.")
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="For quiz: another seed gives other numbers.")
    ] = None,
) -> None:
    """Package the lecture for a course, rendering first whatever it needs."""
    from reglecture.course import exports

    parameters, names = parameters_from(params, overrides), tuple(chapters or ())
    request = Request(parameters, names, quality, out, jobs, silent, burn_captions, report, True)
    given = {name: it for name, it in (("variants", variants), ("seed", seed)) if it is not None}
    for path in exports.export(kind, request, **given):
        print(path)


@app.command()
def storyboard(
    chapters: Chapters = None,
    params: Params = None,
    overrides: Overrides = None,
    quality: QualityName = "1080p",
    out: Out = Path("out"),
    every: Annotated[
        float | None,
        Option(min=0.2, metavar="SECONDS", help="Also make sheets of a frame every so often."),
    ] = None,
    jobs: Jobs = None,
    silent: Silent = False,
    watch: Watch = False,
) -> None:
    """Make a still per beat and a contact sheet, without speech. Exits 1 on a layout fault."""
    if watch:
        watch_and_rerun(params, overrides)
    parameters = parameters_from(params, overrides)
    from reglecture.pipeline import storyboard

    request = Request(parameters, tuple(chapters or ()), quality, out, jobs, silent, report=report)
    faults = storyboard.storyboard(request, every)
    for fault in faults:
        report(f"fault: {fault}")
    raise Exit(bool(faults))


@app.command()
def facts(chapters: Chapters = None, params: Params = None, overrides: Overrides = None) -> None:
    """Print every computed value, as JSON."""
    parameters = parameters_from(params, overrides)
    prepared = {it.name: prepare(it, parameters) for it in select(parameters, chapters or ())}
    Request(parameters, report=report).report_each(map(notes_on, prepared.values()))
    print(json.dumps({name: as_json(it.facts) for name, it in prepared.items()}, indent=2))


@app.command()
def script(
    chapters: Chapters = None,
    params: Params = None,
    overrides: Overrides = None,
    source: Annotated[
        bool, Option("--source", help="Print the templates of the beats and labels instead.")
    ] = False,
) -> None:
    """Print the narration, with the name of each beat and the file name to record it under."""
    parameters = parameters_from(params, overrides)
    selected = select(parameters, chapters or ())
    if source:
        for name, file in {
            COMMON: COMMON_FILE,
            **{it.name: it.script_file for it in selected},
        }.items():
            print(f"# ----- [script.{name}] -----\n{file.read_text('utf-8') if file else ''}")
        return
    prepared = [prepare(it, parameters) for it in selected]
    for chapter in (it.script for it in prepared):
        print(f"# {chapter.chapter}: {chapter.title}\n")
        for beat in chapter.spoken_beats:
            print(f"[{beat.name}] {recording_name(chapter.chapter, beat)}\n{beat.text}\n")
    joined = [it for it in prepared if chapters or it.script.chapter not in parameters.further]
    seconds = sum(timing.duration for it in joined for timing in it.reading_timings.values())
    print(f"# About {seconds / 60:.1f} minutes.")


@app.command(name="list")
def list_chapters(params: Params = None, overrides: Overrides = None) -> None:
    """List the chapters of the running order, and the clips that go beside it."""
    parameters = parameters_from(params, overrides)
    for chapter in select(parameters, ()):
        if chapter.name in parameters.further[:1]:
            print("\nGoing further:")
        print(f"{chapter.name:<14}{chapter.summary}")


@app.command()
def init(params: Params = None) -> None:
    """Write a commented lecture.toml, unless there is one."""
    owners = table_owners(list(built_in_chapters().values()))
    write_starter(params or USUAL_FILE, {name: it.table_model(name) for name, it in owners.items()})
    print(params or USUAL_FILE)


@app.command()
def copy(
    chapter: Annotated[str, Argument(help="A built-in chapter.")],
    folder: Annotated[Path | None, Argument(help="By default, one with its name, here.")] = None,
) -> None:
    """Copy a built-in chapter into a folder of your own, to change."""
    scene = copy_chapter(chapter, folder or Path(chapter)).as_posix()
    report(f'To render it, give "{scene}" as a chapter, on the command line or in `chapters`.')
    print(scene)
