"""A build, with the pages that go with the lecture."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache, partial

from reglecture.content import ASSETS, PACKAGE
from reglecture.manifest import Manifest
from reglecture.pipeline.build import built
from reglecture.pipeline.keys import digest
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request

SOURCES = (PACKAGE / "course", ASSETS / "page", ASSETS / "explorer")
"""What the pages and the exports are made by."""
_PAGES = ("index.html", "present.html", "explore.html", "transcript.md", "chapters.txt")
_FEWEST_ON_YOUTUBE = 3


def publish(request: Request) -> Manifest:
    with published(request) as (manifest, _):
        return manifest


def published(
    request: Request, more_names: Iterable[str] = ()
) -> AbstractContextManager[tuple[Manifest, OutputFolder]]:
    names = [*more_names, *(() if request.names else _PAGES)]
    return built(request, names, partial(_stage_pages, request))


def _stage_pages(request: Request, manifest: Manifest, output: OutputFolder) -> None:
    """One clip's render also updates the page, which may no longer offer that clip."""
    if not manifest.lecture:
        return

    @cache
    def pages() -> dict[str, str]:
        from reglecture.course.pages import lecture_pages

        texts = lecture_pages(manifest)
        # Not in the file itself, all of which is meant to be pasted.
        if not request.names and (count := texts["chapters.txt"].count("\n")) < _FEWEST_ON_YOUTUBE:
            request.report(
                f"YouTube will show no chapters: it needs {_FEWEST_ON_YOUTUBE}, "
                f"and chapters.txt has {count}."
            )
        return texts

    def page(name: str) -> str:
        return pages()[name]

    inputs = digest(manifest.model_dump_json(), *SOURCES)
    for name in _PAGES:
        output.stage_text(name, partial(page, name), inputs)
