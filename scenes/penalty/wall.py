"""The L1 penalty as a funnel over the plane, which opens out until it is the budget itself."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    BOLD,
    FROM_ABOVE,
    THIN,
    Box,
    Derived,
    Formula,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    Plane,
    Shape,
    Size,
    Space,
    Value,
    View,
    Viewpoint,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.budget_picture import COLUMN, Framing
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, L2, Quadratic
from regmath.orbit import polar

from .facts import Facts
from .spaces import Constrained

_VIEWPOINT = Viewpoint(28, 24)
_PLACE = Box(60, 150, 1330, 960)
_RIM, _HEIGHT, _TALL, _FLOOR = 1.5, 1.4, 4.5, 2.1
"""In budgets: the funnel's radius and height, a height out of sight, and the floor's radius."""


class Wall:
    """From 0 to 1: `risen` raises the funnel, `floor` frees the region, `upright` stands it up."""

    def __init__(self, labels: Labels, facts: Facts, picture: Constrained) -> None:
        self._picture, self._radius = picture, facts.radius
        self.risen, self.floor, self.upright = Value(0.0), Value(0.0), Value(0.0)
        self.space = space = Space(picture.plane, FROM_ABOVE)
        space.canvas, space.room = picture.plane.canvas, picture.plane.room
        self.fence = space.curve(L1().outline(facts.radius), Ink.L1, width=6, layer=Layer.FAINT)
        self.ground = Group(
            space.floor(facts.radius / 2),
            self.fence,
            [
                space.curve([-end, end], Ink.QUIET, width=THIN, layer=Layer.AXES)
                for end in _FLOOR * facts.radius * np.eye(2)
            ],
        )
        self.inside, self.outside = self._contours(inside=True), self._contours(inside=False)
        self.solution = space.dot(
            lambda: picture.best().point, picture.contact_ink, radius=12, glow=True
        )
        self.funnel = Mark(self._funnel, layer=Layer.REGION)
        self.question, self.answer = (
            Formula(labels(name), (COLUMN.left, 300), size=64, align="left", max_width=COLUMN.width)
            for name in ("penalty_unknown", "penalty_cases")
        )
        self.free = space.label(labels("free"), (0, 0), angle=90, size=Size.DISPLAY)
        self.forbidden = [
            space.label(labels("forbidden"), (*at, 0.9 * facts.radius), angle=90, size=110)
            for at in polar(1.6 * facts.radius, np.radians(_VIEWPOINT.azimuth + np.array([0, 180])))
        ]

    def tilt(self) -> Motion:
        floor = L2().outline(_FLOOR * self._radius)
        view = _VIEWPOINT.view_of(floor, self._level(_RIM, _HEIGHT), margin=0.02)
        return together(
            self.space.viewpoint.to(_VIEWPOINT), self._picture.move_to(Framing(view, _PLACE))
        )

    def level(self, plane: Plane) -> Motion:
        """From above again, with the origin where `plane` has it."""
        half = 2 * self._radius
        return together(
            self.space.viewpoint.to(FROM_ABOVE),
            self._picture.move_to(Framing(View(0, 0, half, half), plane.box())),
            fade_out(self.free, self.forbidden, self.answer).during(0, 0.4),
        )

    def change_the_data(self) -> Motion:
        """The best fit goes once round the budget."""

        def circling(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
            return L2().boundary(L2().size(start), L2().turn_of(start) + share)

        center = self._picture.center
        return center.to(center(), way=circling)

    def _contours(self, inside: bool) -> Mark:
        """The loss, drawn on the floor."""
        loss, radius = self._picture.loss, self._radius
        levels = Quadratic.levels(loss()(L1().corners(radius)).max(), 14)
        rings = Derived(lambda: loss().contour(levels).points(360))

        def shapes() -> list[Shape]:
            starts, ends = rings()[:, :-1], rings()[:, 1:]
            kept = (L2().size(ends) < _FLOOR * radius) & ((L1().size(ends) < radius) == inside)
            lines = paths.segments(*self.space.to_screen([starts[kept], ends[kept]]))
            return [Shape(lines, Ink.LOSS, 2.9, opacity=0.8)]

        return Mark(shapes, layer=Layer.FAINT)

    def _funnel(self) -> Iterator[Shape]:
        floor, upright = self.floor(), self.upright()
        rim = np.interp(upright, (0, 1), (_RIM * self.risen(), 1))
        height = np.interp(upright, (0, 1), (_HEIGHT * self.risen(), _TALL))
        low, high = self.space.to_screen([self._level(floor, 0), self._level(rim, height)])
        yield Shape(paths.polygon(low), Ink.L1, BOLD, fill=0.1)
        for side, shade in enumerate((0.2, 0.1, 0.05, 0.12)):
            ends = [side, (side + 1) % 4]
            yield Shape(paths.polygon([*low[ends], *high[ends[::-1]]]), Ink.L1, fill=shade)
        yield Shape(paths.segments(low, high), Ink.L1, BOLD - 1)
        yield Shape(paths.polygon(high), Ink.L1, THIN, opacity=1 - upright)

    def _level(self, radius: float, height: float) -> np.ndarray:
        return self._radius * np.column_stack([L1().corners(radius), np.full(4, height)])
