"""A build, with the pages that go with the lecture."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from reglecture.content import ASSETS, PACKAGE
from reglecture.manifest import Manifest
from reglecture.pipeline.build import built
from reglecture.pipeline.keys import digest
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request

_PAGES = ("index.html", "transcript.md", "chapters.txt")


def publish(request: Request) -> Manifest:
    with published(request) as (manifest, _):
        return manifest


@contextmanager
def published(
    request: Request, later: Iterable[str] = ()
) -> Iterator[tuple[Manifest, OutputFolder]]:
    """As `built`. One clip's render also updates the page, which may no longer offer it."""
    with built(request, [*later, *(() if request.names else _PAGES)]) as (manifest, output):
        if manifest.lecture:
            _stage_pages(output, manifest)
            output.commit()
        yield manifest, output


def _stage_pages(output: OutputFolder, manifest: Manifest) -> None:
    @cache
    def pages() -> dict[str, str]:
        from reglecture.course.pages import lecture_pages

        return lecture_pages(manifest)

    inputs = digest(manifest.model_dump_json(), PACKAGE / "course", ASSETS / "page")
    for name in _PAGES:
        output.stage_text(name, partial(lambda name: pages()[name], name), inputs)
