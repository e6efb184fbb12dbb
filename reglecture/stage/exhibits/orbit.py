"""The least-squares fit circles a budget, and the solution follows, solved in every frame."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import paths
from reglecture.stage.angles import short_way
from reglecture.stage.basic_marks import Figure
from reglecture.stage.ink import THIN, Ink, Layer, Paint, Size
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.plane import Plane
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Live, Value, read
from regmath import MaxNorm, Norm, Quadratic, constrained
from regmath.orbit import corner_arcs, polar, wedge_rays

LAP = 2 * np.pi
ENDLESS = 30.0
"""A length, in budgets, that runs off any view of a lap."""


def cruising(time: float) -> float:
    """An even pace, but for a short start and stop."""
    ramp = 0.08
    lost = (max(ramp - time, 0) ** 2 - max(time - 1 + ramp, 0) ** 2) / (2 * ramp)
    return (time + lost - ramp / 2) / (1 - ramp)


def corner_ink(norm: Norm) -> Ink:
    """A corner is a tie on the square, and a zero on the other balls."""
    return Ink.TEXT if isinstance(norm, MaxNorm) else Ink.ZERO


class Orbit:
    """A loss whose centre can leave for a lap of radius `lap` and go round it."""

    def __init__(self, radius: float, lap: float, start: Quadratic) -> None:
        self.radius, self.lap = radius, lap
        self.view = View.of_budget(lap, margin=0.04)
        self.matrix = Value(start.matrix / start.matrix.trace())
        self.distance = Value(float(np.hypot(*start.center)))
        self.angle = Value(float(np.arctan2(*start.center[::-1])))
        self.bowl = Derived(lambda: Quadratic(self.matrix(), (0, 0)))
        self.center = Derived(lambda: polar(self.distance(), self.angle()))
        self.loss = Derived(lambda: Quadratic(self.matrix(), self.center()))
        self.traced = Value(0.0)
        """The angle that the trace covers, behind the centre."""

    def reshape(self, bowl: Quadratic) -> Motion:
        return self.matrix.to(bowl.matrix / bowl.matrix.trace())

    def turn_to(self, angle: float) -> Motion:
        return self.angle.to(self.angle() + short_way(angle - self.angle()))

    def move_to(self, center: np.ndarray) -> Motion:
        angle, distance = np.arctan2(*center[::-1]), np.hypot(*center)
        return together(self.turn_to(float(angle)), self.distance.to(float(distance)))

    def go_round(self, angle: float = LAP) -> Motion:
        """Anticlockwise through `angle`, leaving a trace."""
        return together(*(it.to(it() + angle, cruising) for it in (self.angle, self.traced)))


class Wedges(Group):
    """For each corner, the best fits that lead to it. The circle's are lines.

    `lengths` says how far each has spread, in budgets, anticlockwise from the first corner.
    """

    def __init__(
        self,
        plane: Plane,
        bowl: Live[Quadratic],
        norm: Live[Norm],
        radius: float,
        length: float = ENDLESS,
    ) -> None:
        self._plane, self._norm, self._radius = plane, norm, radius
        self._rays = Derived(lambda: wedge_rays(read(bowl), read(norm), radius))
        self.lengths = [Value(length) for _ in range(4)]
        self.sectors = Mark(self._sectors, layer=Layer.AREA, clip=plane.canvas)
        self.sides = Mark(self._sides, layer=Layer.FAINT, clip=plane.canvas)
        self.strips = Mark(self._strips, layer=Layer.AREA, clip=plane.canvas)
        """The best fits that face a straight edge. They are not part of the group."""
        super().__init__(self.sectors, self.sides)

    def spread_to(self, length: float, *corners: int) -> Motion:
        """Those corners' wedges, or all four. They gather pace, as most of the way is unseen."""
        chosen = [self.lengths[it] for it in corners] or self.lengths
        return together(*(it.to(length, way=_by_ratio_from_the_origin) for it in chosen))

    def _outlines(self) -> Iterator[np.ndarray]:
        for corner, rays, length in zip(*self._rays(), self.lengths, strict=True):
            first, last = np.arctan2(*rays.T[::-1])
            angles = first + np.linspace(0, (last - first) % LAP, 25)
            if length():
                arc = corner + polar(length() * self._radius, angles)
                yield self._plane.to_screen([corner, *arc])

    def _sectors(self) -> Iterator[Shape]:
        ink = corner_ink(read(self._norm))
        return (Shape(paths.polygon(it), ink, fill=0.15) for it in self._outlines())

    def _sides(self) -> Iterator[Shape]:
        for outline in self._outlines():
            yield Shape(paths.polyline(outline[[1, 0, -1]]), corner_ink(read(self._norm)), 4.5)

    def _strips(self) -> Iterator[Shape]:
        corners, rays = self._rays()
        edges = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        for edge, ray in zip(edges, rays[:, 1], strict=True):
            strip = self._plane.to_screen([*edge, *(edge[::-1] + ENDLESS * self._radius * ray)])
            yield Shape(paths.polygon(strip), Ink.QUIET, fill=0.2)


def _by_ratio_from_the_origin(start: float, end: float, share: float) -> float:
    return float((1 + start) * ((1 + end) / (1 + start)) ** share - 1)


class Follower:
    """What a plane shows of an orbit, under one norm."""

    def __init__(
        self,
        orbit: Orbit,
        plane: Plane,
        norm: Live[Norm],
        ink: Live[Paint],
        name: str,
        name_angle: float = 20,
    ) -> None:
        self.orbit, self.plane, self._norm = orbit, plane, norm
        self.best = best = Derived(lambda: constrained(orbit.loss(), read(norm), orbit.radius))
        self.arcs = Derived(lambda: corner_arcs(orbit.bowl(), read(norm), orbit.radius, orbit.lap))
        self.best_fit = Group(
            plane.dot(orbit.center, radius=12),
            plane.label(name, orbit.center, angle=name_angle, gap=22, size=Size.TITLE),
        )
        self.contour = plane.contour(orbit.loss, lambda: best().loss, width=7)
        self.bands = plane.bands(orbit.loss, lambda: Quadratic.levels(best().loss, 4)[:-1])
        self.contact = plane.dot(
            lambda: best().point,
            lambda: corner_ink(read(norm)) if best().contact == "corner" else read(ink),
            radius=14,
            glow=True,
        )
        self.track = Figure(
            lambda: paths.circle(plane.to_screen((0, 0)), orbit.lap * plane.scale()),
            Ink.NOT_ZERO,
            width=THIN,
            dashed=True,
            layer=Layer.FAINT,
            clip=plane.canvas,
        )
        self.trace = Mark(self._trace, layer=Layer.FAINT, clip=plane.canvas)
        """Thick where the centre gave a corner."""
        self.wedges = Wedges(plane, orbit.bowl, norm, orbit.radius, length=0.0)

    def within_arc(self, corner: int, share: float = 0.5) -> float:
        """The angle that is `share` of the way through the arc that leads to a corner."""
        first, last = self.arcs()[corner]
        return float(first + share * (last - first))

    def _trace(self) -> Iterator[Shape]:
        orbit, ink = self.orbit, corner_ink(read(self._norm))
        start = orbit.angle() - orbit.traced() if orbit.traced() < LAP else 0.0
        end = start + orbit.traced()
        arcs = self.arcs() - (self.arcs()[:, :1] - start) // LAP * LAP
        for first, last in np.clip([*arcs, *(arcs - LAP)], start, end):
            if first < last:
                angles = np.linspace(first, last, 2 + int(20 * (last - first)))
                yield Shape(paths.polyline(self.plane.to_screen(polar(orbit.lap, angles))), ink, 10)
