"""The loss as a bowl, and the lasso's penalty as a funnel, each over a floor of models."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    FROM_ABOVE,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Mix,
    Motion,
    Shape,
    Space,
    Stem,
    Surface,
    Value,
    View,
    Viewpoint,
    fade_in,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.budget_picture import STROKE
from regmath import L1, L2

from .facts import Facts

FROM_THE_SIDE = Viewpoint(0, 0)
OVER_THE_FUNNEL = Viewpoint(-38, 19)
OVER_THE_FLOOR, OVER_THE_BOWL = Viewpoint(-50, 23), Viewpoint(-34, 24)
_CIRCLE = L2().boundary(1, np.linspace(0, 1, 241))


class Bowl(Surface):
    """It hovers, because even the best fit has some loss. `model` is at the stem's foot."""

    def __init__(
        self, labels: Labels, space: Space, facts: Facts, model: Value[np.ndarray]
    ) -> None:
        self._model, self._center = model, facts.center
        loss, top = facts.loss, facts.levels[-1]
        self.space, self.edge = space, loss.contour(top)
        span = float(np.linalg.norm(self.edge.axes[:, 0]))
        self._hover = np.array([0, 0, facts.least_loss * span / top])
        self._grown, self._cut = Value(1e-3), Value(facts.levels[0])
        self._paled = Value(0.0)
        base = Derived(lambda: loss.contour(top * self._grown()))
        super().__init__(space, loss, base, span / top, facts.levels[:-1])

        lows = np.minimum(facts.center, 0) - 0.4 * span
        highs = np.maximum(facts.center, 0) + np.array([0.9, 1.7]) * span
        ends = [np.outer((lows[i], highs[i]), np.eye(2)[i]) for i in range(2)]
        self._outline = [self.above(self.edge.points(33)), facts.center, np.zeros(2)]
        self._with_axes = [*self._outline, lows, *ends]
        self.floor = space.floor(2.0 ** round(np.log2(span / 4)), brightness=0.45)
        self.axes = [space.axis(labels("coefficient", index=i), *ends[i]) for i in range(2)]
        self.slice = Mark(lambda: self._slice(np.sqrt(self._cut() / top) * _CIRCLE))
        square = self.edge.at(L1().corners(1.45))

        def sheet() -> paths.Path:
            height = self._hover[2] + self._cut() * span / top
            return paths.polygon(space.to_screen(np.c_[square, np.full(4, height)]))

        self.sheet = Figure(sheet, Ink.QUIET, width=0, fill=0.2, layer=Layer.FAINT)
        self.stem = Stem(space, self, self.edge)
        self.foot = space.dot(model, radius=12)
        self.height_name = space.label(
            lambda: labels("loss_is", value=facts.loss_at(model())),
            self.stem.top,
            Ink.LOSS,
            angle=67.5,
            size=52,
        )
        self.foot_name = space.label(labels("model"), model, angle=-90, size=48)
        name = space.label(labels("bottom"), facts.center, angle=-70, gap=24, size=48)
        foot, lowest = np.append(facts.center, 0), self.above(facts.center)
        self.bottom = Group(
            space.curve([foot, lowest], width=5, layer=Layer.MARKER),
            space.dot(lowest, radius=9),
            space.dot(foot, radius=12),
            name,
        )

    def above(self, points: ArrayLike) -> np.ndarray:
        return super().above(points) + self._hover

    def cut_to_view(self) -> None:
        self.space.cut_to(*self._with_axes)

    def stem_on_screen(self) -> np.ndarray:
        return self.space.to_screen([self.stem.place(), self.stem.top()])

    def cross(self) -> Motion:
        return together(self.stem.cross(), self._model.to(2 * self._center - self._model()))

    def rise(self) -> Motion:
        return together(fade_in(self.skin, self.rim).during(0, 0.1), self._grown.to(1.0))

    def settle(self) -> Motion:
        return together(self.stem.settle(), self._model.to(self._center))

    def slice_at(self, level: float) -> Motion:
        arrival = together(fade_in(self.slice, self.sheet), self._paled.to(0.65))
        return together(arrival.during(0, 0.3), self._cut.to(level))

    def turn_to(self, viewpoint: Viewpoint) -> Motion:
        return self.space.fly_to(viewpoint, *self._outline)

    def _skin(self) -> Iterator[Shape]:
        """It pales so that the slice stands out. Its shades overlap, so opacity would not do."""
        for shape in super()._skin():
            yield replace(shape, ink=Mix(shape.ink, Ink.BACKGROUND, self._paled()))

    def _slice(self, ring: np.ndarray) -> Iterator[Shape]:
        yield Shape(paths.polygon(self._pixels(ring)), Ink.LOSS, fill=0.18)
        yield from self._lines(ring[:-1], ring[1:], STROKE, 1.0)


class Funnel:
    """From the side it is `kink`, the absolute value's graph."""

    def __init__(self, labels: Labels, space: Space, radius: float) -> None:
        self.space, self._radius, self._cut = space, radius, Value(0.05 * radius)
        self._rim = rim = _on_funnel(1.45 * radius)
        ends = [np.outer((-1.7, 2.1 if i else 1.7), radius * np.eye(2)[i]) for i in range(2)]
        self._outline = [rim, *ends]
        self.floor = space.floor(radius / 2)
        self.axes = [space.axis(labels("coefficient", index=i), *ends[i]) for i in range(2)]
        self.kink = space.curve([rim[2], (0, 0, 0), rim[0]], Ink.L1, width=STROKE)
        self.zero = space.dot((0, 0), Ink.ZERO, radius=15, glow=True)
        self.name, self.formula = (
            space.label(labels(it), rim[0], Ink.L1, angle=0, gap=28, size=60)
            for it in ("penalty_name", "funnel")
        )
        self.risen = Value(1.0)
        self.faces = Mark(self._faces, layer=Layer.FAINT)
        self.slice = Figure(
            lambda: paths.polygon(space.to_screen(_on_funnel(self._cut()))),
            Ink.L1,
            width=STROKE,
            fill=0.18,
        )

    def cut_to_view(self) -> None:
        self.space.cut_to(*self._outline)

    def turn_to(self, viewpoint: Viewpoint) -> Motion:
        return self.space.fly_to(viewpoint, *self._outline)

    def slice_upwards(self) -> Motion:
        return together(fade_in(self.slice).during(0, 0.2), self._cut.to(self._radius))

    def leave_from_above(self) -> Motion:
        """Its slice and its floor stay."""
        headroom = (0, 1.2 * self._radius)
        return together(
            self.space.viewpoint.to(FROM_ABOVE),
            self.space.plane.zoom_to(View.of_budget(self._radius, headroom, margin=0.04)),
            fade_out(self.faces, self.axes).during(0.3, 0.8),
        )

    def _faces(self) -> Iterator[Shape]:
        rim = self.risen() * self._rim
        for side, tint in enumerate((0.1, 0.16, 0.1, 0.2)):
            corners = self.space.to_screen([(0, 0, 0), rim[side - 1], rim[side]])
            yield Shape(paths.polygon(corners), Ink.L1, 2.5, fill=tint)


def _on_funnel(size: float) -> np.ndarray:
    return np.c_[L1().corners(size), np.full(4, size)]
