"""Our frame clock: runs a Manim scene, and hands its frames to whoever wants them."""

import sys
from collections.abc import Sequence
from typing import Any, NoReturn, Protocol

import numpy as np
from manim import CairoRenderer, Mobject, Scene

from reglecture.errors import InputError
from reglecture.stage.adapter.camera import with_panels
from reglecture.stage.adapter.outlines import PixelBox
from reglecture.stage.adapter.repainting import Repainter
from reglecture.stage.adapter.scene import Staged
from reglecture.stage.adapter.stepping import frozen_frames, step_through


class FrameSink(Protocol):
    def write(
        self, pixels: np.ndarray, changed: Sequence[PixelBox] | None = None, repeat: int = 1
    ) -> None: ...


class _NoFiles:
    """All of Manim's file writer that a user's scene can reach. We write no partial movies."""

    def next_section(self, *_: Any) -> None:
        """A chapter is one section."""

    def add_sound(self, *_: Any, **__: Any) -> None:
        raise InputError("A scene cannot add sounds. Use voice.recordings for your own narration.")

    @property
    def subcaptions(self) -> NoReturn:
        raise InputError("A scene cannot add captions. They come from the beats of its script.")


class FrameRenderer(CairoRenderer):
    """Gives every `stride`th frame to `sink`. With no sink, a play jumps to its end."""

    def __init__(self, scene: Staged, sink: FrameSink | None = None, stride: int = 1) -> None:
        """It takes the place of the renderer that the scene was made with."""
        vars(self).update(vars(scene.renderer))
        self.file_writer = _NoFiles()
        self.frames = 0
        self._scene = scene
        self._repainter = Repainter(with_panels(self.camera))
        self._sink = sink
        self._wants_frames = sink is not None
        self._stride = stride
        scene.renderer = self

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        scene.compile_animation_data(*args, **kwargs)
        if scene.is_current_animation_frozen_frame():
            count = frozen_frames(scene)
            self._emit(len(self._wanted(count)))
        else:
            count = step_through(scene, self._wanted(sys.maxsize), self._emit)
        self.frames += count
        self.time = self.frames / self.camera.frame_rate
        self.num_plays += 1

    def update_frame(self, *args: Any, **kwargs: Any) -> None:
        super().update_frame(*args, **kwargs)
        self._repainter.forget()

    def still(self) -> np.ndarray:
        self._scene.backstage.settle()
        return self._painted_afresh()[..., :3].copy()

    @property
    def _on_stage(self) -> list[Mobject]:
        return [*self._scene.mobjects, *self._scene.foreground_mobjects]

    def _painted_afresh(self) -> np.ndarray:
        """The whole picture, whichever frames were drawn before; those after are unaffected."""
        self._scene.backstage.refresh()
        frame = self.camera.pixel_array.copy()
        self.camera.reset().capture_mobjects(self._on_stage)
        picture = self.camera.pixel_array.copy()
        self.camera.pixel_array[:] = frame
        return picture

    def _wanted(self, count: int) -> range:
        return range(-self.frames % self._stride, count if self._wants_frames else 0, self._stride)

    def _emit(self, repeat: int = 1) -> None:
        if self._sink and repeat:
            self._scene.backstage.refresh()
            changed = self._repainter.repaint(self._on_stage, set(self._scene.static_mobjects))
            self._sink.write(self.camera.pixel_array, changed, repeat)
