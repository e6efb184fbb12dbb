"""A SCORM 1.2 package: the course page, reporting to a learning management system."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from rich.filesize import decimal

from reglecture.captions import programme_cues
from reglecture.course.exports.job import ExportJob
from reglecture.course.exports.small_clips import clips_within
from reglecture.course.markup import filled
from reglecture.course.pages import course_page, media_of_learners_page
from reglecture.errors import InputError
from reglecture.pipeline.request import Request
from reglecture.video import join_clips

UPLOAD_LIMIT = 100_000_000
_SHARE_TO_FILL = 0.98
"""The rest is for what joining and zipping add."""
_PACKAGE = "exports/scorm.zip"
_TEXT_FILES = ("lecture.vtt", "lecture.srt", "transcript.md", "explore.html", "present.html")


def names(request: Request) -> list[str]:
    if request.names:
        raise InputError(
            "export scorm packages the whole running order, so it takes no chapter names. "
            f"""To package fewer, use --set 'chapters=["{request.names[0]}"]'."""
        )
    return [_PACKAGE]


def stage(job: ExportJob) -> None:
    job.output.stage(_PACKAGE, partial(_write, job), job.inputs_of_all)
    job.report_size(_PACKAGE)
    if (job.output.folder / _PACKAGE).stat().st_size >= UPLOAD_LIMIT:
        job.request.report(
            f"That is over the {decimal(UPLOAD_LIMIT, precision=0)} that many LMSs take, and any "
            "smaller would blur the text. Package it in parts, each with its own `chapters`."
        )


def _write(job: ExportJob, target: Path) -> None:
    lecture = job.manifest.lecture
    assert lecture
    media = media_of_learners_page(job.manifest)
    copied = [*_TEXT_FILES, *(name for name in media if not name.endswith(".mp4"))]
    further = {f"clips/{clip.name}.mp4": clip.name for clip in lecture.further}
    files = ["index.html", *copied, "lecture.mp4", *further]
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as package:
        listing = filled("imsmanifest.xml", title=lecture.title, files=files)
        package.writestr("imsmanifest.xml", listing)
        package.writestr("index.html", course_page(job.manifest, scorm=True))
        for name in copied:
            package.write(job.output.folder / name, name)

        taken = sum(it.compress_size for it in package.infolist())
        videos = clips_within(job, round(_SHARE_TO_FILL * UPLOAD_LIMIT) - taken)
        with TemporaryDirectory() as folder:
            joined = Path(folder) / "lecture.mp4"
            parts = [(videos[clip.name], clip.title) for clip in lecture.clips]
            join_clips(joined, parts, programme_cues(lecture), lecture.title)
            package.write(joined, joined.name, ZIP_STORED)
        for name, clip in further.items():
            package.write(videos[clip], name, ZIP_STORED)
