"""The valley from the side, whose ends rise as ridge adds λ to its curvature."""

import numpy as np

from reglecture.stage import (
    FRAME,
    FROM_ABOVE,
    SAFE,
    THIN,
    Box,
    Derived,
    Dots,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Mix,
    Motion,
    Space,
    Surface,
    Text,
    Value,
    Viewpoint,
    paths,
    swap,
    together,
)
from regmath import L2, Ellipse, Quadratic, penalized
from regmath.l2 import with_ridge

from .facts import Facts
from .ridge_formula import FORMULAS
from .valley import ACROSS, ALONG, Valley

_VIEWPOINT = Viewpoint(16, 33)
_PLACE = Box(SAFE.left + 40, 90, 1000, SAFE.bottom - 20)
_STEPS = np.linspace(-1, 1, 41)[:, None]


class LiftedValley:
    """The surface is loss plus penalty, from its lowest point. Its rim ends up level."""

    def __init__(self, labels: Labels, facts: Facts, valley: Valley) -> None:
        self._labels, self._valley = labels, valley
        self.strength, self.noise = Value(0.0), Value(0.0)
        self._loss = loss = facts.population.population_loss(facts.correlation)
        self._samples = loss.moved_to(facts.least_squares.points)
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
        self.surface = Surface(space, self.total, self._base, height / top, final.levels(top, 5))
        self.floor = Group(
            space.floor(length / 4),
            [
                space.curve([-0.3 * end, end], Ink.QUIET, width=THIN, layer=Layer.GRID)
                for end in 1.4 * length * np.eye(2)
            ],
        )
        self.fits = Mark(self._fits, layer=Layer.MARKER)
        along, across = self._cut(0, ALONG), self._cut(1, ACROSS)
        self.along, self.across = (
            space.curve(it, Mix(Ink.LOSS, Ink.TEXT, 0.75), width=7) for it in (along, across)
        )
        foot = np.array([_PLACE.left + 330, _PLACE.bottom - 10])
        leader = Derived(lambda: paths.segments(foot - (0, 40), space.to_screen(along()[28])))
        self.along_name = Group(
            Text(self._curvature(), foot, Ink.LOSS, size=52), Figure(leader, Ink.LOSS, width=THIN)
        )
        rim = self._base().points(48)
        self._outline = self.surface.above(rim), np.c_[rim, np.full(len(rim), height)]

    def tilt(self) -> Motion:
        plane = self._valley.plane
        view = _VIEWPOINT.view_of(*self._outline, margin=0.0)
        return together(
            self.space.viewpoint.to(_VIEWPOINT),
            plane.zoom_to(view),
            plane.box.to(_PLACE),
            plane.extent.to(FRAME._replace(right=FORMULAS.left)),
            swap(plane, self.floor).during(0, 0.3),
        )

    def _cut(self, index: int, way: np.ndarray) -> Derived[np.ndarray]:
        """Through the lowest point."""
        return Derived(
            lambda: self.surface.above(self.total().center + _STEPS * self._reaches[index] * way)
        )

    def _curvature(self) -> Derived[str]:
        own = self._loss.principal_axes[0][0]
        return Derived(lambda: self._labels("curvature_is", value=own, strength=self.strength()))

    def _fits(self) -> list[Dots]:
        """Each sample's solution at this strength, as far as they lie over the surface."""
        center = self.total().center
        offsets = self.noise() * (penalized(self._samples, L2(), self.strength()).point - center)
        within = np.linalg.norm(np.linalg.solve(self._axes, offsets.T), axis=0) < 1
        pixels = self.space.to_screen(self.surface.above(center + offsets[within]))
        ink = Mix(Ink.TEXT, Ink.L2, min(30 * self.strength(), 1))
        return [Dots(pixels, ink, 6, opacity=0.8)]


def _with_ridge(loss: Quadratic, strength: float) -> Quadratic:
    return Quadratic(*with_ridge(loss, np.asarray(strength)))
