"""Each chapter's key frame as a 4K PNG, and a PDF handout of its figure with the narration."""

import json
import pickle
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from reglecture.chapters.source import ChapterSource
from reglecture.course.exports import figures
from reglecture.course.exports.job import ExportJob, collection_name, key_frame_description
from reglecture.course.markup import TEMPLATES
from reglecture.course.question_picture import printed_plane
from reglecture.parameters.logo import logo_on
from reglecture.parameters.theme import PAPER
from reglecture.pipeline.keys import digest
from reglecture.pipeline.pool import workers
from reglecture.pipeline.quality import QUALITIES
from reglecture.pipeline.request import Request
from reglecture.preparation import prepare


def names(request: Request) -> list[str]:
    return [*(_still_name(chapter.name) for chapter in request.chapters), _handout_name(request)]


def _still_name(chapter: str) -> str:
    return f"exports/stills/{chapter}.png"


def _handout_name(request: Request) -> str:
    return collection_name(request, "handout", "pdf")


def stage(job: ExportJob) -> None:
    request = job.request
    stale = {
        source: job.inputs(clip)
        for source, clip in zip(request.chapters, job.clips, strict=True)
        if not job.output.is_current(_still_name(clip.name), job.inputs(clip))
    }
    if stale:
        _stage_stills(job, stale)
    inputs = digest(job.inputs_of_all, request.parameters.course.model_dump())
    job.output.stage(_handout_name(request), lambda it: _write_handout(job, it), inputs)


def _stage_stills(job: ExportJob, inputs: Mapping[ChapterSource, str]) -> None:
    with workers(job.request.jobs, len(inputs)) as executor:
        drawing = {
            it: executor.submit(_draw, it, pickle.dumps(prepare(it, job.request.parameters)))
            for it in inputs
        }
        for source, png in drawing.items():
            job.stage_bytes(_still_name(source.name), png.result(), inputs[source])


def _draw(source: ChapterSource, prepared: bytes) -> bytes:
    """Runs in a worker, which must load the scene before it can read its facts."""
    from reglecture.pipeline.rehearsal import key_frame

    source.load_facts()
    png = BytesIO()
    key_frame(source, pickle.loads(prepared), QUALITIES["4k"]).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _write_handout(job: ExportJob, target: Path) -> None:
    parameters = job.request.parameters
    course = parameters.course
    chapters = [
        {
            "title": clip.title,
            "picture": f"{number}.svg",
            "description": key_frame_description(clip),
            "narration": [beat.text for beat in clip.beats if beat.text],
            "questions": [
                it.model_dump() | {"plane": it.plane and printed_plane(it, parameters.theme)}
                for it in clip.questions
            ],
        }
        for number, clip in enumerate(job.clips)
    ]
    key_frames, _ = figures.draw(job.request, {it: [None] for it in job.request.chapters})
    with TemporaryDirectory() as folder:
        root = Path(folder)
        for number, figure in enumerate(key_frames):
            (root / f"{number}.svg").write_bytes(figure.svg)
        if course.logo:
            logo_on(PAPER, course.logo).save(root / "logo.png")
        (root / "handout.typ").write_bytes((TEMPLATES / "handout.typ").read_bytes())
        typst.compile(
            root / "handout.typ",
            target,
            root=root,
            font_paths=[parameters.fonts] if parameters.fonts else [],
            # The words arrive as data, so Typst never reads them as markup.
            sys_inputs={
                "title": parameters.title,
                "course": course.model_dump_json(),
                "chapters": json.dumps(chapters),
            },
        )
