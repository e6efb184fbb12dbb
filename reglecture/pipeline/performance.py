"""Runs a chapter's scene under our frame clock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError
from reglecture.manifest import PlayedBeat
from reglecture.narration import Timing
from reglecture.pipeline.quality import Quality
from reglecture.preparation import Prepared
from reglecture.stage import Chapter
from reglecture.stage.adapter.renderer import (
    FrameRenderer,
    FrameSink,
    manim_settings,
    scene_classes,
)


@dataclass(frozen=True)
class Performance:
    scene: Any
    """A `Chapter`, or a user's plain Manim scene."""
    renderer: FrameRenderer

    @property
    def chapter(self) -> Chapter[Any] | None:
        return self.scene if isinstance(self.scene, Chapter) else None

    @property
    def beats(self) -> list[PlayedBeat]:
        return self.chapter.played if self.chapter else []

    def run(self) -> None:
        self.scene.setup()
        self.scene.construct()
        self.scene.tear_down()
        if not self.renderer.frames:
            self.scene.wait(3)

    def run_for_poster(self) -> Image.Image:
        """Runs it, and returns the last frame of the script's poster beat, or else of all."""
        posters: list[Image.Image] = []
        if chapter := self.chapter:

            def take_poster() -> None:
                if chapter.current_beat == chapter.script.poster:
                    posters.append(self.still())

            chapter.after_beat = take_poster
        self.run()
        return posters[-1] if posters else self.still()

    def still(self) -> Image.Image:
        return Image.fromarray(self.renderer.still(self.scene))


@contextmanager
def staged(
    source: ChapterSource,
    prepared: Prepared,
    timings: Mapping[str, Timing],
    quality: Quality,
    sink: FrameSink | None = None,
    stride: int = 1,
) -> Iterator[Performance]:
    classes = scene_classes(source.load_scene())
    if len(classes) != 1:
        raise InputError(f"{source.scene_file} must define one scene, not {len(classes)}.")
    with manim_settings(*quality, prepared.theme.background):
        renderer = FrameRenderer(sink, stride)
        given = (prepared, timings) if issubclass(classes[0], Chapter) else ()
        yield Performance(classes[0](*given, renderer=renderer), renderer)  # type: ignore[misc]
