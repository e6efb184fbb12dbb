"""The loss as a bowl, and the lasso's penalty as a funnel, each over a floor of models."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    FROM_ABOVE,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    Shape,
    Space,
    Stem,
    Surface,
    Value,
    Viewpoint,
    paths,
)
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1

from .facts import Facts

FROM_THE_SIDE = Viewpoint(0, 0)
OVER_THE_FUNNEL = Viewpoint(-24, 24)
OVER_THE_FLOOR, OVER_THE_BOWL = Viewpoint(-50, 23), Viewpoint(-34, 24)


class Bowl(Surface):
    """It hovers, because even the best fit has some loss. `grown` raises it; `cut` slices it."""

    def __init__(self, labels: Labels, space: Space, facts: Facts) -> None:
        loss, top = facts.loss, facts.levels[-1]
        self.space, self.edge = space, loss.contour(top)
        span = float(np.linalg.norm(self.edge.axes[:, 0]))
        self._hover = np.array([0, 0, facts.least_loss * span / top])
        self.grown, self.cut = Value(1e-3), Value(facts.levels[0])
        base = Derived(lambda: loss.contour(top * self.grown()))
        super().__init__(space, loss, base, span / top, facts.levels[:-1])

        lows = np.minimum(facts.center, 0) - 0.4 * span
        highs = np.maximum(facts.center, 0) + np.array([0.9, 1.7]) * span
        ends = [np.outer((lows[i], highs[i]), np.eye(2)[i]) for i in range(2)]
        self._outline = [self.above(self.edge.points(33)), facts.center, np.zeros(2)]
        self._with_axes = [*self._outline, lows, *ends]
        self.floor = space.floor(2.0 ** round(np.log2(span / 4)))
        self.axes = [space.axis(labels("coefficient", index=i), *ends[i]) for i in range(2)]
        self.slice = _slice(
            space, Derived(lambda: self.above(loss.contour(self.cut()).points())), Ink.LOSS
        )
        self.stem = Stem(space, self, self.edge)
        name = space.label(labels("bottom"), facts.center, angle=-70, gap=24, size=48)
        self.bottom = Group(space.dot(facts.center, radius=12), name)

    def above(self, points: ArrayLike) -> np.ndarray:
        return super().above(points) + self._hover

    def cut_to_view(self) -> None:
        self.space.plane.view.set(self.space.viewpoint().view_of(*self._with_axes))

    def turn_to(self, viewpoint: Viewpoint) -> Motion:
        kept = self._outline if viewpoint == FROM_ABOVE else self._with_axes
        return self.space.fly_to(viewpoint, *kept)


class Funnel:
    """From the side it is `kink`, the absolute value's graph. `cut` is the size of its slice."""

    def __init__(self, labels: Labels, space: Space, radius: float) -> None:
        self.space, self.cut = space, Value(0.05 * radius)
        self._rim = rim = _on_funnel(1.45 * radius)
        ends = [np.outer((-1.7, 1.7), radius * np.eye(2)[i]) for i in range(2)]
        self._outline = [rim, *ends]
        self.floor = space.floor(radius / 2)
        self.axes = [space.axis(labels("coefficient", index=i), *ends[i]) for i in range(2)]
        self.kink = space.curve([rim[2], (0, 0, 0), rim[0]], Ink.L1, width=STROKE)
        self.zero = space.dot((0, 0), Ink.ZERO, radius=15, glow=True)
        self.faces = Mark(self._faces, layer=Layer.FAINT)
        self.slice = _slice(space, Derived(lambda: _on_funnel(self.cut())), Ink.L1)

    def cut_to_view(self) -> None:
        self.space.plane.view.set(self.space.viewpoint().view_of(*self._outline))

    def turn_to(self, viewpoint: Viewpoint) -> Motion:
        return self.space.fly_to(viewpoint, *self._outline)

    def _faces(self) -> Iterator[Shape]:
        for side, tint in enumerate((0.1, 0.16, 0.1, 0.2)):
            corners = self.space.to_screen([(0, 0, 0), self._rim[side - 1], self._rim[side]])
            yield Shape(paths.polygon(corners), Ink.L1, 2.5, fill=tint)


def _on_funnel(size: float) -> np.ndarray:
    return np.c_[L1().corners(size), np.full(4, size)]


def _slice(space: Space, corners: Derived[np.ndarray], ink: Ink) -> Figure:
    return Figure(lambda: paths.polygon(space.to_screen(corners())), ink, width=STROKE, fill=0.18)
