"""What every export works from."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from loky import cpu_count
from rich.filesize import decimal

from reglecture.course.publishing import SOURCES
from reglecture.manifest import Clip, Manifest
from reglecture.pipeline.cache import Cache
from reglecture.pipeline.keys import digest
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.request import Request

_LONGEST_SELECTION = 50


@dataclass(frozen=True)
class ExportJob:
    request: Request
    manifest: Manifest
    output: OutputFolder

    @cached_property
    def clips(self) -> list[Clip]:
        return [self.manifest.clips[chapter.name] for chapter in self.request.chapters]

    def video(self, clip: Clip) -> Path:
        return self.output.folder / "clips" / f"{clip.name}.mp4"

    def threads(self) -> ThreadPoolExecutor:
        """Enough for work on video, since the codecs release the interpreter's lock."""
        return ThreadPoolExecutor(self.request.jobs or cpu_count())

    def stage_bytes(self, name: str, content: bytes, inputs: str) -> None:
        self.output.stage(name, lambda path: path.write_bytes(content), inputs)

    def inputs(self, *clips: Clip) -> str:
        """Stands for all that a file made from these clips depends on."""
        return digest(self._code, [clip.key for clip in clips])

    @cached_property
    def inputs_of_all(self) -> str:
        """For a file of every clip, which also bears the title and the course."""
        parameters = self.request.parameters
        return digest(self.inputs(*self.clips), parameters.title, parameters.course.model_dump())

    def report_size(self, name: str) -> None:
        """For a file that will be uploaded or sent. Puts what is staged in place first."""
        self.output.commit()
        size = (self.output.folder / name).stat().st_size
        self.request.report(f"{Path(name).name} is {decimal(size)}.")

    @cached_property
    def _code(self) -> str:
        return digest(*SOURCES)


def deliver(request: Request, files: Mapping[str, bytes]) -> list[Path]:
    """For an export that needs no clips."""
    with Cache(request.out).held(request.report) as cache:
        output = OutputFolder(request.folder, cache.new_scratch(), request.report)
        for name, content in files.items():
            output.stage(name, partial(Path.write_bytes, data=content))
        output.commit()
    return [request.folder / name for name in files]


def collection_name(request: Request, stem: str, kind: str) -> str:
    """A file of only some chapters is named for them, and leaves the whole lecture's in place."""
    selection = "".join(f"-{chapter.name}" for chapter in request.chapters) if request.names else ""
    if len(selection) > _LONGEST_SELECTION:
        selection = f"{selection[:_LONGEST_SELECTION]}-{digest(selection)[:6]}"
    return f"exports/{stem}{selection}.{kind}"
