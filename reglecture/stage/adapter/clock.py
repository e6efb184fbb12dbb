"""A scene that counts its time in whole frames, so that sound and captions cannot drift."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import floor

import numpy as np
from manim import Animation, Wait, config

from reglecture.stage.adapter.scene import Staged
from reglecture.stage.motion import Motion
from reglecture.stage.values import Value

CROSS_FADE_SECONDS = 0.4


class Clocked(Staged):
    _before_skipping: np.ndarray | None = None

    @property
    def fps(self) -> int:
        return round(config.frame_rate)

    @property
    def frames_played(self) -> int:
        return round(self.renderer.time * self.fps)

    @property
    def seconds_played(self) -> float:
        return self.frames_played / self.fps

    def frames_in(self, seconds: float) -> int:
        """Half a frame always rounds up, so a beat has the same frames wherever it starts."""
        return floor(seconds * self.fps + 0.5 + 1e-6)

    def run_frames(self, count: int, motion: Motion, animations: Sequence[Animation] = ()) -> None:
        # Manim rounds a play up to whole frames, and a frozen wait down.
        seconds = (count - 0.5) / self.fps
        for animation in animations:
            animation.run_time = seconds
        self._play(motion, list(animations), seconds)

    def hold_until(self, time: float) -> bool:
        """Lets updaters run meanwhile, and says whether there were any."""
        self.catch_up()
        count = self.frames_in(time) - self.frames_played
        if count <= 0 or self._takes_no_time:
            return False
        self.backstage.settle()
        self.update_mobjects(0)
        self.animations = [wait := Wait()]
        moving = bool(self.should_update_mobjects())
        wait.run_time = (max(count - 0.5, 1) if moving else count + 0.5) / self.fps
        self._play(Motion(), [wait], wait.run_time)
        self.remove(wait.mobject)
        return moving

    @contextmanager
    def skipping(self) -> Iterator[None]:
        """Within it, every play and wait jumps to its end."""
        if self._before_skipping is None:
            self._before_skipping = self._whole_frame()
        was, self._takes_no_time = self._takes_no_time, True
        yield
        self._takes_no_time = was

    def catch_up(self) -> None:
        """Cross-fades to whatever was skipped: once, however many things were skipped in a row."""
        if self._before_skipping is None or self._takes_no_time:
            return
        before, self._before_skipping = self._before_skipping, None
        if not np.array_equal(before, self._whole_frame()):
            opacity = Value(1.0)
            self.backstage.camera.afterimage = before, opacity
            self.run_frames(max(round(CROSS_FADE_SECONDS * self.fps), 2), opacity.to(0.0))
            self.backstage.camera.afterimage = None

    def _whole_frame(self) -> np.ndarray:
        self.backstage.settle()
        self.backstage.refresh()
        self.renderer.static_image = None
        self.renderer.update_frame(self)
        return self.renderer.get_frame()
