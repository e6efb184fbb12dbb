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
    Labels,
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
    short_way,
    together,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    SHORT_OF_COLUMN,
    Framing,
    rings_to_touch,
)
from regmath import L1, L2, Quadratic

from .facts import Facts
from .spaces import Constrained

_PLACE = Box(60, 150, 1300, 930)
_RIM, _HEIGHT, _TALL, _FLOOR = 1.5, 1.4, 4.5, 2.1
"""In budgets: the funnel's radius and height, a height out of sight, and the floor's radius."""
_FAR = 4
"""In budgets: how far the view follows the contour."""


class Wall:
    """From 0 to 1: `risen` raises the funnel, `floor` frees the region, `upright` stands it up."""

    def __init__(self, labels: Labels, facts: Facts, picture: Constrained) -> None:
        self._picture, self._radius = picture, facts.radius
        # The best fit lies to the right, clear of the funnel, and no two edges line up.
        octant = short_way(360 * float(L2().turn_of(facts.center)), whole=360) // 45
        self._viewpoint = viewpoint = Viewpoint(45 * (octant + 0.5), 26)
        self.risen, self.floor, self.upright = Value(0.0), Value(0.0), Value(0.0)
        self.space = space = Space(picture.plane, FROM_ABOVE)
        self.fence = space.curve(L1().outline(facts.radius), Ink.L1, width=6, layer=Layer.FAINT)
        self.ground = Group(
            space.floor(facts.radius / 2),
            self.fence,
            [
                space.curve([-end, end], Ink.QUIET, width=THIN, layer=Layer.AXES)
                for end in _FLOOR * facts.radius * np.eye(2)
            ],
        )
        self.inside = self._contours_inside()
        self.bowl = Group(
            [self._band(level) for level in rings_to_touch(facts.loss, facts.radius)[:-2]],
            space.curve(lambda: self._ring(picture.best().loss), Ink.LOSS, width=7),
            space.dot(picture.center, radius=10),
        )
        self.solution = space.dot(
            lambda: picture.best().point, picture.contact_ink, radius=12, glow=True
        )
        self.funnel = Mark(self._funnel, layer=Layer.REGION, clip=space.canvas)
        self.question, self.answer = (
            Formula(labels(name), (COLUMN.left, 200), size=64, align="left", max_width=COLUMN.width)
            for name in ("penalty_unknown", "penalty_cases")
        )
        self.free = space.label(labels("free"), (0, 0), angle=90, size=Size.DISPLAY)
        right = facts.radius * viewpoint.frame[0][:2]
        front = np.array([right[1], -right[0]])
        self.ruled_out = [
            space.label(labels("forbidden"), at, angle=270, gap=0, size=110)
            for at in (2 * right, 2 * front)
        ]

        left = -facts.radius * viewpoint.frame[0]
        foot = Derived(lambda: left * (1.9 - 0.7 * self.upright()))
        tip = Derived(
            lambda: foot() + np.array([0, 0, facts.radius * (1.3 + 0.4 * self.upright())])
        )
        self.height = space.arrow(foot, tip, width=5)
        self.height_name = space.label(labels("penalty_name"), tip, angle=100, size=48)
        self.forbidden = space.label(labels("forbidden"), tip, angle=120, size=110)
        rim = self._level(_RIM, _HEIGHT)
        top = rim[np.argmax(rim @ viewpoint.frame[1])]
        self.funnel_name = space.label(labels("funnel"), top, angle=90, size=52)

    def tilt(self) -> Motion:
        floor = L2().outline(_FLOOR * self._radius)
        contour = self._ring(self._picture.best().loss).clip(
            -_FAR * self._radius, _FAR * self._radius
        )
        view = self._viewpoint.view_of(floor, contour, self._level(_RIM, _HEIGHT), margin=0.02)
        return together(
            self.space.viewpoint.to(self._viewpoint),
            self._picture.move_to(Framing(view, _PLACE, SHORT_OF_COLUMN)),
        )

    def level(self, plane: Plane) -> Motion:
        """From above again, with the origin where `plane` has it."""
        half = 2 * self._radius
        words = self.free, self.forbidden, self.ruled_out, self.answer
        return together(
            self.space.viewpoint.to(FROM_ABOVE),
            self._picture.move_to(Framing(View(0, 0, half, half), plane.box())),
            fade_out(words, self.height).during(0, 0.4),
        )

    def change_the_data(self) -> Motion:
        """The best fit goes once round the budget."""

        def circling(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
            return L2().boundary(L2().size(start), L2().turn_of(start) + share)

        center = self._picture.center
        return center.to(center(), way=circling)

    def _ring(self, level: float) -> np.ndarray:
        return self._picture.loss().contour(level).points(240)

    def _band(self, level: float) -> Group:
        ring = Derived(lambda: self._ring(level))
        return Group(
            self.space.area(ring, Ink.LOSS, fill=0.055),
            self.space.curve(ring, Ink.LOSS, width=THIN, opacity=0.42, layer=Layer.FAINT),
        )

    def _contours_inside(self) -> Mark:
        """The loss of the allowed models, drawn on the floor."""
        loss, radius = self._picture.loss, self._radius
        levels = Quadratic.levels(loss()(L1().corners(radius)).max(), 14)
        rings = Derived(lambda: loss().contour(levels).points(360))

        def shapes() -> list[Shape]:
            starts, ends = rings()[:, :-1], rings()[:, 1:]
            kept = L1().size(ends) < radius
            lines = paths.segments(*self.space.to_screen([starts[kept], ends[kept]]))
            return [Shape(lines, Ink.LOSS, 2.9, opacity=0.8)]

        return Mark(shapes, layer=Layer.FAINT)

    def _funnel(self) -> Iterator[Shape]:
        floor, upright = self.floor(), self.upright()
        rim = np.interp(upright, (0, 1), (_RIM * self.risen(), 1))
        height = np.interp(upright, (0, 1), (_HEIGHT * self.risen(), _TALL))
        low, high = self.space.to_screen([self._level(floor, 0), self._level(rim, height)])
        yield Shape(paths.polygon(low), Ink.L1, BOLD, fill=0.1)
        for side, shade in enumerate(np.array([0.2, 0.1, 0.05, 0.12]) * (1 - upright / 2)):
            ends = [side, (side + 1) % 4]
            yield Shape(paths.polygon([*low[ends], *high[ends[::-1]]]), Ink.L1, fill=shade)
        yield Shape(paths.segments(low, high), Ink.L1, BOLD - 1)
        yield Shape(paths.polygon(high), Ink.L1, THIN, opacity=1 - upright)

    def _level(self, radius: float, height: float) -> np.ndarray:
        return self._radius * np.column_stack([L1().corners(radius), np.full(4, height)])
