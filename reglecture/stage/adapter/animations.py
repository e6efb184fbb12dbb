"""Our motions and effects, as Manim's animations."""

from collections.abc import Iterable
from typing import Any

import manim
import numpy as np
from manim import Animation, Create, FadeIn, Mobject, Scene, VMobject, Write

from reglecture.stage.motion import Motion, Placed, Playhead


class Playing(Animation):
    """Plays a motion. `affected` tells Manim what can change, so that it keeps the rest."""

    def __init__(self, motion: Motion, affected: list[Mobject], run_time: float) -> None:
        self._playhead = Playhead(motion)
        self._waiting = sorted(motion.placed, key=lambda it: it.start)
        self._running: list[Placed] = []
        group = manim.Group()
        group.submobjects = [*affected, *mobjects_moved_by(it.animation for it in motion.placed)]
        super().__init__(group, introducer=True, run_time=run_time)

    def _setup_scene(self, scene: Scene) -> None:
        self._scene = scene

    def begin(self) -> None:
        """Nothing is copied: the playhead knows where every value started."""

    def update_mobjects(self, dt: float) -> None:
        for it in self._running:
            it.animation.update_mobjects(dt)

    def interpolate(self, alpha: float) -> None:
        self._playhead.seek(alpha)
        time = np.inf if alpha >= 1 else alpha
        while self._waiting and self._waiting[0].start <= time:
            # What ends first is over before the next begins, even if no frame lies between.
            self._advance(self._waiting[0].start + 1e-9)
            self._start(self._waiting.pop(0))
        self._advance(time)

    def finish(self) -> None:
        self.interpolate(1)

    def _start(self, placed: Placed) -> None:
        self._scene.add_mobjects_from_animations([placed.animation])
        placed.animation._setup_scene(self._scene)
        placed.animation.begin()
        self._running.append(placed)

    def _advance(self, time: float) -> None:
        for it in list(self._running):
            if time < it.end:
                it.animation.interpolate((time - it.start) / (it.end - it.start))
            else:
                it.animation.finish()
                it.animation.clean_up_from_scene(self._scene)
                self._running.remove(it)


def mobjects_moved_by(animations: Iterable[Any]) -> list[Mobject]:
    return [animation.mobject for animation in animations]


def drawing(mobject: Mobject) -> Animation:
    """Outlines are traced, and text is written."""
    if not isinstance(mobject, VMobject):
        return FadeIn(mobject)
    stroked = any(it.get_stroke_width() for it in mobject.family_members_with_points())
    return Create(mobject) if stroked else Write(mobject)
