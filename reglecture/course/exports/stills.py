"""Each chapter's key frame as a 4K PNG, and a PDF handout of its figure with the narration."""

from functools import partial
from io import BytesIO
from typing import Any

from reglecture.chapters.source import ChapterSource
from reglecture.course.documents import document
from reglecture.course.exports.job import ExportJob, collection_name
from reglecture.course.question_picture import printed_plane
from reglecture.manifest import Clip
from reglecture.parameters.lecture import Parameters
from reglecture.parameters.theme import Theme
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
    request, parameters, handout = job.request, job.request.parameters, _handout_name(job.request)
    lacks_still = [
        not job.output.is_current(_still_name(clip.name), job.inputs(clip)) for clip in job.clips
    ]
    if not any(lacks_still) and job.output.is_current(handout, job.inputs_of_all):
        return
    pages = []
    with workers(request.jobs, len(job.clips)) as executor:
        drawn = executor.map(partial(_draw, parameters), request.chapters, lacks_still)
        for clip, (figure, still) in zip(job.clips, drawn, strict=True):
            pages.append(_page(clip, figure, parameters.theme))
            if still:
                job.stage_bytes(_still_name(clip.name), still, job.inputs(clip))
    pdf = document("handout.typ", parameters, {"chapters": pages})
    job.stage_bytes(handout, pdf, job.inputs_of_all)


def _draw(
    parameters: Parameters, source: ChapterSource, wants_still: bool
) -> tuple[bytes, bytes | None]:
    """The key frame as SVG, and as PNG if that is wanted. Runs in a worker."""
    from reglecture.pipeline.figures import figures
    from reglecture.pipeline.rehearsal import key_frame

    prepared = prepare(source, parameters)
    (svg,) = figures(source, prepared, [None]).values()
    if not wants_still:
        return svg, None
    key_frame(source, prepared, QUALITIES["4k"]).save(png := BytesIO(), "PNG", compress_level=3)
    return svg, png.getvalue()


def _page(clip: Clip, figure: bytes, theme: Theme) -> dict[str, Any]:
    shows = [beat.shows for beat in clip.beats if beat.name == clip.poster_beat and beat.shows]
    return {
        "title": clip.title,
        "figure": figure.decode(),
        "description": " ".join(shows) or clip.title,
        "narration": [beat.text for beat in clip.beats if beat.text],
        "questions": [
            it.model_dump() | {"plane": printed_plane(it, theme) if it.plane else None}
            for it in clip.questions
        ],
    }
