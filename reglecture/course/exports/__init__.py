"""Packages for a course. Each is a module with `names(request)` and `stage(job)`."""

from importlib import import_module
from pathlib import Path

from reglecture.course.exports.job import ExportJob
from reglecture.course.publishing import published
from reglecture.errors import InputError, suggestion
from reglecture.pipeline.request import Request

KINDS = ("scorm", "pptx", "gif", "stills", "figures", "quiz")


def export(kind: str, request: Request, **quiz_options: int) -> list[Path]:
    """Renders what is out of date, then writes those of the export's files that have changed."""
    if kind not in KINDS:
        raise InputError(f"export: unknown kind {kind!r}. {suggestion(kind, KINDS)}")
    if quiz_options and kind != "quiz":
        raise InputError(f"--{next(iter(quiz_options))} is only for `export quiz`.")
    exporter = import_module(f"{__name__}.{kind}")
    if kind in ("figures", "quiz"):  # which have no need of the clips
        return exporter.write(request, **quiz_options)
    names = exporter.names(request)
    with published(request, names) as (manifest, output):
        exporter.stage(ExportJob(request, manifest, output))
        output.commit()
    return [request.folder / name for name in names]
