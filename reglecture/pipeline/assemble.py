"""Stages finished clips and, if they are the whole running order, joins them as the lecture."""

import base64
import shutil
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from pathlib import Path

from pydantic import ValidationError

from reglecture.captions import programme_cues, to_srt, to_vtt
from reglecture.manifest import Clip, CourseDetails, Manifest, Programme
from reglecture.parameters.sections.course import Course
from reglecture.pipeline.cache import Entry
from reglecture.pipeline.keys import digest
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request

MANIFEST = "manifest.json"
_LOGO_PIXELS = (1200, 300)
_LECTURE_FILES = ("lecture.mp4", "lecture.vtt", "lecture.srt")


def output_names(request: Request) -> list[str]:
    kinds = ("mp4", "png", "vtt", "srt")
    clips = [f"clips/{chapter.name}.{kind}" for chapter in request.chapters for kind in kinds]
    return [MANIFEST, *clips, *(() if request.names else _LECTURE_FILES)]


def read_manifest(folder: Path) -> Manifest | None:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValidationError):
        return None


def assemble(request: Request, entries: Sequence[Entry], output: OutputFolder) -> Manifest:
    width, height, _ = request.quality
    before = read_manifest(output.folder) or Manifest(
        width=width, height=height, lecture=None, clips={}
    )
    clips = [entry.clip for entry in entries]
    lecture = before.lecture
    for entry, clip in zip(entries, clips, strict=True):
        _stage_clip(output, entry, clip)
    if not request.names:
        parameters, length = request.parameters, len(request.parameters.chapters)
        lecture = Programme(
            title=parameters.title,
            colors=parameters.theme.model_dump(),
            notation=parameters.notation,
            course=course_details(parameters.course, parameters.theme.background),
            narrated=not request.silent,
            clips=tuple(clips[:length]),
            further=tuple(clips[length:]),
        )
        _stage_lecture(output, entries[:length], lecture)
    published = before.clips | {clip.name: clip for clip in clips}
    after = before.model_copy(update={"lecture": lecture, "clips": published})
    if after != before:
        # While files move, the manifest lists only what is the same before and after.
        unchanged = {name: clip for name, clip in before.clips.items() if published[name] == clip}
        steady = {"clips": unchanged, "lecture": lecture if lecture == before.lecture else None}
        output.stage_meanwhile(MANIFEST, before.model_copy(update=steady).model_dump_json())
        output.stage_text(MANIFEST, after.model_dump_json)
    return after


def course_details(course: Course, background: str) -> CourseDetails:
    logo = ""
    if course.logo:
        from reglecture.parameters.logo import logo_on

        picture = logo_on(background, course.logo)
        picture.thumbnail(_LOGO_PIXELS)
        picture.save(png := BytesIO(), "PNG")
        logo = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return CourseDetails(name=course.name, author=course.author, logo=logo)


def _stage_clip(output: OutputFolder, entry: Entry, clip: Clip) -> None:
    stem = f"clips/{clip.name}"
    output.stage(f"{stem}.mp4", partial(shutil.copyfile, entry.video), clip.key)
    output.stage(f"{stem}.png", partial(shutil.copyfile, entry.poster), clip.key)
    output.stage_text(f"{stem}.vtt", lambda: to_vtt(clip.captions), clip.key)
    output.stage_text(f"{stem}.srt", lambda: to_srt(clip.captions), clip.key)


def _stage_lecture(output: OutputFolder, entries: Sequence[Entry], lecture: Programme) -> None:
    captions = programme_cues(lecture)
    inputs = digest(lecture.title, [clip.key for clip in lecture.clips])

    def join(target: Path) -> None:
        from reglecture.video import join_clips

        parts = [(it.video, clip.title) for it, clip in zip(entries, lecture.clips, strict=True)]
        join_clips(target, parts, captions, lecture.title)

    output.stage("lecture.mp4", join, inputs)
    output.stage_text("lecture.vtt", lambda: to_vtt(captions), inputs)
    output.stage_text("lecture.srt", lambda: to_srt(captions), inputs)
