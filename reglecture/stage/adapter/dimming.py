"""Fades a mobject relative to its own opacity, which Manim's animations cannot."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from manim import Animation, ImageMobject, Mobject, Scene, VMobject

from reglecture.stage.motion import smooth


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
