"""The valley from the side, whose ends rise as ridge adds λ to its curvature; and that formula."""

from functools import partial

import numpy as np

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
from .valley import ACROSS, ALONG, Valley

_VIEWPOINT = Viewpoint(-5, 42)
_PLACE = Box(SAFE.left + 60, 90, 1060, SAFE.bottom - 5)
_EQUALS = 1160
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
        self.along, self.across = self._slice(0, ALONG, 0, 30), self._slice(1, -ACROSS, 260, 110)
        rim = self._base().points(48)
        self._outline = self.surface.above(rim), np.c_[rim, np.full(len(rim), height)]

    def tilt(self) -> Motion:
        plane = self._valley.plane
        view = _VIEWPOINT.view_of(*self._outline, margin=0.0)
        return together(
            self.space.viewpoint.to(_VIEWPOINT), plane.zoom_to(view), plane.box.to(_PLACE)
        )

    def _slice(self, index: int, way: np.ndarray, angle: float, gap: float) -> Group:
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
                gap=gap,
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
    """One feature's formula, whose 1 turns into the curvature; and the same with matrices."""

    def __init__(self, labels: Labels) -> None:
        self.single, self.general, self.matrices = (
            Formula(labels(name), (_EQUALS, y), size=size, anchor="is")
            for name, y, size in (
                ("one_coefficient", 290, 64),
                ("any_curvature", 290, 64),
                ("matrix_formula", 490, 50),
            )
        )
        above = np.add(box_of(self.general["pull"]).at(0.5, 0), (0, -42))
        self.noisy = Text(labels("noisy"), above, Ink.VARIANCE)
        under = np.add(self.matrices.box.at(1, 1), (0, 36))
        self.tag = Text(labels("with_matrices"), under, Ink.QUIET, align="right")


def _with_ridge(loss: Quadratic, strength: float) -> Quadratic:
    return Quadratic(*with_ridge(loss, np.asarray(strength)))
