"""The valley from the side, whose ends rise as ridge adds λ to its curvature; and that formula."""

from functools import partial

import numpy as np
from manim import DOWN, Brace

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Box,
    Derived,
    Formula,
    Group,
    Ink,
    Layer,
    Mark,
    Mix,
    Motion,
    Size,
    Space,
    Surface,
    Text,
    Value,
    Viewpoint,
    box_of,
    together,
)
from reglecture.stage.marks import Dots
from reglecture.stage.panels.norm_panel import Labels
from regmath import L2, Ellipse, Quadratic, penalized
from regmath.l2 import with_ridge

from .facts import Facts
from .valley import ACROSS, ALONG, PICTURE, Valley

_VIEWPOINT = Viewpoint(-20, 35)
_PLACE = Box(160, 350, 1420, SAFE.bottom - 5)
_STEPS = np.linspace(-1, 1, 41)[:, None]


class LiftedValley:
    """The surface is loss plus penalty, from its lowest point. Its rim ends up level."""

    def __init__(self, labels: Labels, facts: Facts, valley: Valley) -> None:
        self._labels, self._valley = labels, valley
        self.strength, self.noise = Value(0.0), Value(0.0)
        self._loss = loss = facts.population.population_loss(facts.correlation)
        self._samples = facts.population.sample_losses(facts.correlation)
        self.total = Derived(lambda: _with_ridge(loss, self.strength()))
        final = _with_ridge(loss, facts.strength)
        length = max(facts.truth.sum(), 2.2 * (facts.least_squares.points @ ALONG).std())
        top = final.principal_axes[0][0] * length**2
        self._axes = final.contour(top).axes
        self._reaches = length, float(np.linalg.norm(self._axes[:, 1]))
        self._base = Derived(lambda: Ellipse(self.total().center, self._axes))
        height = 0.9 * self._reaches[1]

        self.space = space = Space(valley.plane, FROM_ABOVE)
        space.box = space.canvas = valley.plane.extent
        space.room = valley.plane.room
        self.surface = Surface(space, self.total, self._base, height / top, final.levels(top, 5))
        self.floor = space.floor(length / 4)
        self.fits = Mark(self._fits, layer=Layer.MARKER)
        self.along, self.across = self._slice(0, ALONG, 0), self._slice(1, ACROSS, 45)
        rim = self._base().points(48)
        self._outline = self.surface.above(rim), np.c_[rim, np.full(len(rim), height)]

    def tilt(self) -> Motion:
        plane = self._valley.plane
        view = _VIEWPOINT.view_of(*self._outline, margin=0.0)
        return together(
            self.space.viewpoint.to(_VIEWPOINT), plane.zoom_to(view), plane.box.to(_PLACE)
        )

    def level(self) -> Motion:
        return together(
            self.space.viewpoint.to(FROM_ABOVE),
            self._valley.close_in(),
            self._valley.plane.box.to(PICTURE),
        )

    def _slice(self, index: int, way: np.ndarray, angle: float) -> Group:
        """A cut through the lowest point, with its curvature."""
        line = Derived(
            lambda: self.surface.above(self.total().center + _STEPS * self._reaches[index] * way)
        )
        name = partial(
            self._labels, ("along", "across")[index], own=self._loss.principal_axes[0][index]
        )
        ink = Mix(Ink.LOSS, Ink.TEXT, 0.75)
        return Group(
            self.space.curve(line, ink, width=7),
            self.space.label(
                lambda: name(strength=self.strength()),
                lambda: line()[-1],
                Ink.LOSS,
                angle=angle,
                gap=30,
                size=Size.TITLE - 6,
            ),
        )

    def _fits(self) -> list[Dots]:
        """Each sample's solution at this strength, as far as they lie over the surface."""
        center = self.total().center
        offsets = self.noise() * (penalized(self._samples, L2(), self.strength()).point - center)
        within = np.linalg.norm(np.linalg.solve(self._axes, offsets.T), axis=0) < 1
        pixels = self.space.to_screen(self.surface.above(center + offsets[within]))
        ink = Mix(Ink.TEXT, Ink.L2, min(30 * self.strength(), 1))
        return [Dots(pixels, ink, 6, opacity=0.8)]


class RidgeFormula:
    """Least squares' formula, and ridge's, which it turns into."""

    def __init__(self, labels: Labels) -> None:
        self.plain, self.ridge = (
            Formula(labels(name), (SAFE.right, 140), size=Size.DISPLAY, align="right")
            for name in ("least_squares_formula", "ridge_formula")
        )
        self.plain_name, self.ridge_name = (
            _named(it, labels("curvature")) for it in (self.plain, self.ridge)
        )
        self.reminder = Formula(
            labels("one_coefficient"), (SAFE.left + 40, 140), size=Size.TITLE, align="left"
        )


def _named(formula: Formula, name: str) -> Group:
    brace = Brace(formula["curvature"], DOWN, buff=0.12, color=Ink.LOSS)
    at = np.add(box_of(brace).at(0.5, 1), (0, 34))
    return Group(brace, Text(name, at, Ink.LOSS, size=Size.TITLE - 6))


def _with_ridge(loss: Quadratic, strength: float) -> Quadratic:
    return Quadratic(*with_ridge(loss, np.asarray(strength)))
