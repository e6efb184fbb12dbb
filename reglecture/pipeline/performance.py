"""Runs a chapter's scene under our frame clock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.manifest import PlayedBeat
from reglecture.narration import Timing
from reglecture.pipeline.quality import Quality
from reglecture.preparation import Prepared
from reglecture.script.chapter_script import CREDITS, OPENING
from reglecture.stage import Narrated
from reglecture.stage.adapter.hooks import set_up_manim
from reglecture.stage.adapter.loading import scene_class
from reglecture.stage.adapter.renderer import FrameRenderer, FrameSink
from reglecture.stage.adapter.scene import Staged
from reglecture.stage.adapter.settings import manim_settings
from reglecture.stage.cues import words_from


@dataclass(frozen=True)
class Performance:
    scene: Any
    """A narrated scene, or a user's plain one."""
    renderer: FrameRenderer
    voice_over: list[PlayedBeat]
    """The words of a plain scene, which has no way to wait for them."""

    @property
    def chapter(self) -> Narrated[Any] | None:
        return self.scene if isinstance(self.scene, Narrated) else None

    @property
    def beats(self) -> list[PlayedBeat]:
        return self.chapter.played if self.chapter else self.voice_over

    def run(self) -> None:
        self.scene.setup()
        self.scene.construct()
        self.scene.tear_down()
        words_end = self.voice_over[-1].end if self.voice_over else 0
        if (left := words_end - self.renderer.time) > 0:
            self.scene.wait(left + 1 / self.renderer.camera.frame_rate)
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
        return Image.fromarray(self.renderer.still())


@contextmanager
def staged(
    source: ChapterSource,
    prepared: Prepared,
    timings: Mapping[str, Timing],
    quality: Quality,
    sink: FrameSink | None = None,
    stride: int = 1,
) -> Iterator[Performance]:
    kind = scene_class(source)
    with manim_settings(*quality, prepared.theme.background):
        set_up_manim(prepared.theme, prepared.fonts)
        if issubclass(kind, Narrated):
            scene: Any = kind()
            scene.take_script(prepared, timings)
            voice_over = []
        else:
            scene = type(kind.__name__, (kind, Staged), {})()
            voice_over = _one_after_another(prepared, timings)
        yield Performance(scene, FrameRenderer(scene, sink, stride), voice_over)


def _one_after_another(prepared: Prepared, timings: Mapping[str, Timing]) -> list[PlayedBeat]:
    beats, start = [], 0.0
    ours = {OPENING, CREDITS} if prepared.script.gives_credits else {OPENING}
    for name in (name for name in prepared.script.beats if name in timings and name not in ours):
        end, shows = start + timings[name].duration, prepared.script.beats[name].shows
        words = words_from(start, timings[name])
        beats.append(PlayedBeat(name=name, start=start, end=end, shows=shows, words=words))
        start = end
    return beats
