"""Our motions and effects, as Manim's animations."""

from collections.abc import Iterable, Iterator
from typing import Any

import manim
import numpy as np
from manim import Animation, Create, FadeIn, ImageMobject, Mobject, Scene, VMobject, Write

from reglecture.stage.motion import Motion, Placed, Playhead, smooth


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


class Dimming(Animation):
    """Takes a mobject to a share of its own opacity. At 0 it leaves the scene, undimmed."""

    mobject: Any

    def __init__(self, mobject: Mobject, to: float, *, enters: bool = False) -> None:
        super().__init__(mobject, introducer=True, remover=not to, rate_func=smooth)
        self.to, self.enters = to, enters

    def _setup_scene(self, scene: Scene) -> None:
        on_stage = set(scene.get_mobject_family_members())
        family = self.mobject.get_family()
        self._levels = {it: _level(it) if it in on_stage else 0.0 for it in family}
        self._has_updaters = any(it.updaters for it in family)
        if self.enters and self.mobject not in on_stage:
            scene.add(self.mobject)

    def begin(self) -> None:
        self._dt = 0.0
        self._measure()
        self.interpolate(0)

    def update_mobjects(self, dt: float) -> None:
        self._dt = dt

    def interpolate(self, alpha: float) -> None:
        if self._has_updaters:
            # They run here, and not after us, where one that draws anew would undo the dimming.
            self._undim()
            self.mobject.resume_updating().update(self._dt).suspend_updating()
            self._dt = 0.0
            self._measure()
        share = self.rate_func(alpha)
        for member, full in self._full.items():
            level = self._levels.get(member, self._levels[self.mobject])
            _dim(member, full, level + (self.to - level) * share)

    def clean_up_from_scene(self, scene: Scene) -> None:
        if not self.to:
            scene.remove(*self.mobject.get_family())
            self._undim()

    def _measure(self) -> None:
        family = self.mobject.get_family()
        self._full = {it: [alpha / _level(it) for alpha in _alphas(it)] for it in family}

    def _undim(self) -> None:
        for member, full in self._full.items():
            _dim(member, full, 1.0)


def _level(member: Mobject) -> float:
    return vars(member).get("dimmed_to", 1.0)


def _alphas(member: Mobject) -> Iterator[np.ndarray]:
    if isinstance(member, VMobject):
        for rgbas in (member.fill_rgbas, member.stroke_rgbas, member.background_stroke_rgbas):
            yield rgbas[:, 3]
    elif isinstance(member, ImageMobject):
        yield member.pixel_array[..., 3]


def _dim(member: Any, full: list[np.ndarray], level: float) -> None:
    for alpha, original in zip(_alphas(member), full, strict=True):
        alpha[:] = original * level
    member.dimmed_to = level


def mobjects_moved_by(animations: Iterable[Any]) -> list[Mobject]:
    return [animation.mobject for animation in animations]


def drawing(mobject: Mobject) -> Animation:
    """Outlines are traced, and text is written."""
    if not isinstance(mobject, VMobject):
        return FadeIn(mobject)
    stroked = any(it.get_stroke_width() for it in mobject.family_members_with_points())
    return Create(mobject) if stroked else Write(mobject)
