"""The two budgets in three dimensions, and a point on them with its coefficients read out."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Box,
    Bubble,
    Derived,
    Figure,
    Gem,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Mark,
    Motion,
    Plane,
    Shape,
    Size,
    Space,
    Text,
    Value,
    Viewpoint,
    paths,
    swap,
    zero_or,
)
from reglecture.stage.exhibits.trial_board import aside
from reglecture.stage.three_d.solids import surface_points
from regmath import Ellipse, Octahedron
from regmath.octahedron import resisted_pulls

from .facts import Facts
from .viewpoints import along_an_edge, raised_towards, side_view

WHOLE, BESIDE_WORDS = Box(96, 70, 1824, 1000), Box(96, 70, 1130, 1000)
_PLACES = {"vertex": (0, 0, 1), "edge": (0.5, 0, 0.5), "face": (0.2, -0.3, 0.5)}
"""A point of each kind, on the side of the unit octahedron that faces an azimuth of 0."""
_NEIGHBORS = {1: [], 2: [(0, 1)], 4: [(0, 1), (1, 3), (3, 2), (2, 0)]}
"""The pairs of faces that share an edge, by the number of faces that meet at a contact."""


class Solids:
    """It starts as the flat diamond, seen from above. `extent` is what must stay in view."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        self._labels, self._facts, ball = labels, facts, Octahedron(facts.radius)
        self.pull = -facts.loss.gradient(facts.l1.point)
        self.viewpoint = side_view(-self.pull)
        plane = Plane(WHOLE, FROM_ABOVE.view_of(ball.vertices), bleed=True)
        self.space = space = Space(plane, self.viewpoint)
        self.depth = Value(0.0)
        self.gem = Gem(space, ball, self.depth)
        self.axes = self.gem.axes([labels("coefficient", index=i) for i in range(3)])
        self.extent = [1.1 * self.gem.tips, 1.05 * ball.vertices]
        space.viewpoint.set(FROM_ABOVE)
        space.cut_to(*self.extent, -self.extent[0])

        facing = Viewpoint(90 * round(self.viewpoint.azimuth / 90), 90).frame.round()
        self.places = {kind: facts.radius * (it @ facing) for kind, it in _PLACES.items()}
        self.part = Group()
        rear = (ball.vertices @ self.viewpoint.frame[2]).argmin()
        self.corners = [space.dot(it, Ink.ZERO) for it in np.delete(ball.vertices, rear, axis=0)]
        self.spot, self.ink = Value(self.places["vertex"]), Value(Ink.L1)
        marker_ink = Derived(lambda: zero_or(self.ink(), self.spot()))
        self.marker = space.dot(self.spot, marker_ink, radius=13, glow=True)
        legs = Figure(self._legs, Ink.TEXT, width=5, layer=Layer.CURVE)
        self.readout = Group(legs, [self._coefficient(index) for index in range(3)])

        self.level, self.grown = Value(facts.l1.loss), Value(1e-3)
        self.bubble = Bubble(space, lambda: facts.loss.contour(self.level() * self.grown() ** 2))
        self.sphere = Bubble(space, Ellipse(np.zeros(3), facts.radius * np.eye(3)), Ink.L2)

    def with_ellipsoid(self) -> list[np.ndarray]:
        """A very long one may run out of view; the octahedron must stay large enough to see."""
        facts = self._facts
        reach = 2 * max(facts.radius, *np.abs(facts.center))
        return [*self.extent, surface_points(facts.loss.contour(facts.l1.loss)).clip(-reach, reach)]

    def budget(self, key: str) -> Group:
        return Group(
            aside(self._labels(f"{key}_name"), 116, Ink(key), Size.DISPLAY),
            aside(self._labels(f"{key}_budget"), 210, Ink(key)),
        )

    def name_part(self, kind: str) -> Motion:
        """Says what the point is on, and how many zeros that holds."""
        zeros = int(np.count_nonzero(self.places[kind] == 0))
        count = self._labels("zeros_held", count=zeros)
        old, self.part = self.part, Group(aside(self._labels(kind), 390, size=Size.DISPLAY))
        self.part.include(aside(count, 484, Ink.ZERO if zeros else Ink.TEXT, Size.TITLE))
        return swap(old, self.part)

    def name(self, key: str) -> Text:
        return self._in_corner(f"{key}_name", 90, Ink(key), Size.TITLE)

    def sphere_rule(self) -> Text:
        return self._in_corner("l2_budget", 164, Ink.L2, Size.BODY)

    def reading(self, angle: float, gap: float) -> Label:
        """At the point: the coefficients that the lasso made zero, or else the smallest."""
        point = self.spot()
        chosen = self._facts.zeros or [int(np.abs(self._facts.l1.point).argmin())]
        words = self._labels("entries", entries=[(it, float(point[it])) for it in chosen])
        return self.space.label(
            words, point, zero_or(self.ink(), point[chosen]), angle=angle, gap=gap, size=Size.TITLE
        )

    def sheet(self, index: int) -> Group:
        return self.gem.sheet(index, self._labels("coefficient_is", index=index, value=0))

    def fan(self) -> tuple[Mark, np.ndarray]:
        """The pulls that the contact resists, and the ends of the outermost ones."""
        point = self._facts.l1.point
        ends = point + 0.6 * self._facts.radius * resisted_pulls(point)

        def shapes() -> Iterator[Shape]:
            apex, rim = self.space.to_screen(point), self.space.to_screen(ends)
            for one, other in _NEIGHBORS[len(ends)]:
                yield Shape(paths.polygon([apex, rim[one], rim[other]]), Ink.ZERO, 3, fill=0.3)

        return Mark(shapes, layer=Layer.REGION), ends

    def touched_edge(self) -> list[Mark]:
        """None for a corner or a face."""
        if self._facts.contact != "edge":
            return []
        point = self._facts.l1.point
        ends = self._facts.radius * np.diag(np.sign(point))[point != 0]
        return [Figure(lambda: paths.segments(*self.space.to_screen(ends)), Ink.ZERO, width=11)]

    def view_of_contact(self) -> Viewpoint:
        """One from which the fan stands clear of the solid."""
        if self._facts.contact != "edge":
            return raised_towards(self.viewpoint, self.pull)
        return along_an_edge(self.viewpoint, resisted_pulls(self._facts.l1.point))

    def _in_corner(self, label: str, y: float, ink: Ink, size: float) -> Text:
        words = self._labels(label)
        return Text(words, (SAFE.left, y), ink, size=size, align="left", max_width=420)

    def _legs(self) -> paths.Path:
        """From the origin to the point, one coefficient at a time."""
        stops = self.space.to_screen(np.tri(4, 3, -1) * self.spot())
        return paths.segments(stops[:-1], stops[1:])

    def _coefficient(self, index: int) -> Text:
        value = Derived(lambda: float(self.spot()[index]))
        return aside(
            lambda: self._labels("entry_is", index=index, value=value()),
            700 + 100 * index,
            lambda: Ink.TEXT if value() else Ink.QUIET,
            Size.TITLE,
        )
