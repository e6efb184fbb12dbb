"""A SCORM 1.2 package: the course page, reporting to a learning management system."""

from functools import partial
from pathlib import Path
from zipfile import ZipFile

from reglecture.course.exports.job import ExportJob
from reglecture.course.markup import filled
from reglecture.course.pages import course_page, media_of_learners_page
from reglecture.errors import InputError
from reglecture.pipeline.request import Request

_PACKAGE = "exports/scorm.zip"
_LECTURE_FILES = ("lecture.mp4", "lecture.vtt", "lecture.srt", "transcript.md", "explore.html")


def names(request: Request) -> list[str]:
    if request.names:
        raise InputError(
            "export scorm packages the whole running order, so it takes no chapter names. "
            f"""To package fewer, use --set 'chapters=["{request.names[0]}"]'."""
        )
    return [_PACKAGE]


def stage(job: ExportJob) -> None:
    job.output.stage(_PACKAGE, partial(_write, job), job.inputs_of_all)


def _write(job: ExportJob, target: Path) -> None:
    copied = [*_LECTURE_FILES, "present.html", *media_of_learners_page(job.manifest)]
    listing = filled(
        "imsmanifest.xml", title=job.request.parameters.title, files=["index.html", *copied]
    )
    with ZipFile(target, "w", strict_timestamps=False) as package:
        package.writestr("imsmanifest.xml", listing)
        package.writestr("index.html", course_page(job.manifest, scorm=True))
        for name in copied:
            package.write(job.output.folder / name, name)
