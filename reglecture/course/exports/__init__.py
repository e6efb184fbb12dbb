"""Packages for a course. Each is a module with `names(request)` and `stage(job)`."""

from importlib import import_module
from pathlib import Path

from reglecture.course.exports.job import ExportJob
from reglecture.course.publishing import published
from reglecture.errors import InputError, suggestion
from reglecture.pipeline.request import Request

KINDS = ("scorm", "pptx", "gif", "stills", "figures")


def export(kind: str, request: Request) -> list[Path]:
    """Renders what is out of date, then writes those of the export's files that have changed."""
    if kind not in KINDS:
        raise InputError(f"export: unknown kind {kind!r}. {suggestion(kind, KINDS)}")
    exporter = import_module(f"{__name__}.{kind}")
    if kind == "figures":  # drawn from the scenes, with no need of the clips
        return exporter.write(request)
    names = exporter.names(request)
    with published(request, names) as (manifest, output):
        exporter.stage(ExportJob(request, manifest, output))
        output.commit()
    return [request.folder / name for name in names]
