"""Three dimensions, seen through a plane. From straight above, the two are the same picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.angles import angle_of
from reglecture.stage.ink import THIN, Ink, Layer, Mix
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.motion import Motion, blend, together
from reglecture.stage.panels.panel import Panel
from reglecture.stage.panels.plane import Plane
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Value

_FLOOR_LINES = np.arange(-40, 41)
_FLOOR_FADE = (1.0, 0.92, 0.84, 0.75, 0.65)


class Viewpoint(NamedTuple):
    """Where the camera is, in degrees. It has no perspective, so ellipses stay ellipses."""

    azimuth: float
    elevation: float

    @property
    def frame(self) -> np.ndarray:
        """Rows: the directions to the right, up the screen, and towards the camera."""
        (cos, level), (sin, steep) = np.cos(np.radians(self)), np.sin(np.radians(self))
        return np.array(
            [[cos, sin, 0], [-sin * steep, cos * steep, level], [sin * level, -cos * level, steep]]
        )

    def view_of(self, *points: ArrayLike, margin: float = 0.08) -> View:
        """The least that holds the points, or arrays of points, from here."""
        return View.of(*(_solid(it) @ self.frame[:2].T for it in points), margin=margin)


FROM_ABOVE = Viewpoint(0, 90)


class Space(Panel):
    """It shares the plane's box and view. A point with two coordinates lies on the floor."""

    def __init__(self, plane: Plane, viewpoint: Viewpoint) -> None:
        super().__init__(plane.box())
        self.plane, self.box = plane, plane.box
        self.canvas, self.room, self.body = plane.canvas, plane.room, plane.body
        self.viewpoint = Value(viewpoint)
        self.frame = Derived(lambda: self.viewpoint().frame)

    @property
    def eye(self) -> np.ndarray:
        return self.frame()[2]

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        return self.plane.to_screen(_solid(points) @ self.frame()[:2].T)

    def cut_to(self, *points: ArrayLike) -> None:
        """Fits the view to the points at once, from where the camera is."""
        self.plane.view.set(self.viewpoint().view_of(*points))

    def fly_to(self, viewpoint: Viewpoint, *points: ArrayLike) -> Motion:
        """Keeps the points in sight all the way, and ends fitted to them."""
        origin = self.viewpoint()

        def following(start: View, end: View, share: float) -> View:
            slack = np.subtract(start, origin.view_of(*points)) * (1 - share)
            return View(*(blend(origin, viewpoint, share).view_of(*points) + slack))

        fitting = self.plane.view.to(viewpoint.view_of(*points), way=following)
        return together(self.viewpoint.to(viewpoint), fitting)

    def floor(self, spacing: float, depth: float = 0.75, brightness: float = 0.1) -> Mark:
        """A grid that fades out in an ellipse as wide as the panel, and `depth` of its height."""

        def shapes() -> Iterator[Shape]:
            box, origin = self.box(), self.to_screen((0, 0))
            half = np.array([box.width, box.height * blend(depth, 1, self.eye[2] ** 4)]) / 2
            middle = np.add(box.at(0.5, 1), (0, -half[1]))
            # In units of the ellipse, each line is a chord of a circle.
            steps = (self.to_screen(spacing * np.eye(2)) - origin) / half
            through = (origin - middle) / half + _FLOOR_LINES[:, None, None] * steps[::-1]
            along = steps / np.linalg.norm(steps, axis=1, keepdims=True)
            nearest = through - np.vecdot(through, along)[..., None] * along
            for reach in _FLOOR_FADE:
                squares = reach**2 - np.vecdot(nearest, nearest)
                arms = np.sqrt(squares.clip(0))[..., None] * along
                ends = middle + half * np.array([nearest - arms, nearest + arms])[:, squares > 0]
                ink = Mix(Ink.GRID, Ink.QUIET, brightness)
                yield Shape(paths.segments(*ends), ink, 1.5, opacity=0.3)

        return Mark(shapes, layer=Layer.GRID, clip=self.box)

    def axis(
        self, name: str, start: np.ndarray, end: np.ndarray, name_layer: int = Layer.AXES
    ) -> Group:
        """Solids hide it, and by default its name too."""
        on_screen = self.frame()[:2] @ _solid(end - start)
        label = self.label(name, end, Ink.QUIET, angle=angle_of(on_screen))
        label.layer = name_layer
        return Group(self.curve([start, end], Ink.QUIET, width=THIN, layer=Layer.AXES), label)


def _solid(points: ArrayLike) -> np.ndarray:
    given = np.asarray(points, dtype=float)
    return given @ np.eye(given.shape[-1], 3)
