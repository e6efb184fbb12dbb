"""The corner, the pull and the count, each for one norm; and the kink that lies in all three."""

from typing import NamedTuple

import numpy as np

from reglecture.stage import paths
from reglecture.stage.effects import fade_in
from reglecture.stage.ink import Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.marks import Arrow, Figure, Group
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.panel import NOT_ZERO_DOT, ZERO_DOT
from reglecture.stage.panels.plane import Plane, View, ink_of, zero_or
from reglecture.stage.values import Derived, Value
from regmath import Norm, Quadratic, constrained

_STOPS = 0.92, 0.72, 0.52, 0.32
_HALF_WIDTH = 1.05


class Pose(NamedTuple):
    """Of a right-angled V on screen. It opens upwards, turned anticlockwise by `turn` radians."""

    x: float
    y: float
    arm: float
    turn: float

    @classmethod
    def of(cls, plane: Plane, point: np.ndarray, half_width: float, turn: float = 0) -> "Pose":
        x, y = plane.to_screen(point)
        return cls(x, y, half_width * plane.scale(), turn)


class Kink(Figure):
    """The graph of the absolute value, free to travel."""

    def __init__(self, pose: Pose) -> None:
        self._pose = Value(pose)
        super().__init__(self._outline, Ink.TEXT, width=9, layer=Layer.CURVE)

    def fly_to(self, pose: Pose) -> Motion:
        return together(fade_in(self).during(0, 0), self._pose.to(pose))

    def _outline(self) -> paths.Path:
        x, y, arm, turn = self._pose()
        points = arm * np.exp(1j * turn) * np.array([-1 + 1j, 0, 1 + 1j])
        return paths.polyline(np.c_[x + points.real, y - points.imag])


class Touch(Group):
    """A region, and the contour that meets it once it has grown."""

    def __init__(self, box: Box, norm: Norm, loss: Quadratic, radius: float, view: View) -> None:
        self.plane = plane = Plane(box, view)
        self._grown, self._radius = Value(0.0), radius
        self._best = best = constrained(loss, norm, radius)
        self.region = plane.region(norm, radius)
        self.contour = plane.contour(loss, best.loss, grown=self._grown)
        self.contact = plane.solution(best.point, ink_of(norm))
        super().__init__(plane, self.region, plane.dot(loss.center, radius=7), self.contour)

    def grow(self) -> Motion:
        return self._grown.to(1.0)

    def kink(self) -> Pose:
        """The two edges of the diamond's corner at the contact."""
        x, y = point = self._best.point
        return Pose.of(self.plane, point, self._radius, np.arctan2(x, -y))


class Slide(Group):
    """A ball on the graph of a penalty, which leaves behind arrows as long as its pull."""

    def __init__(self, box: Box, norm: Norm) -> None:
        self.plane = plane = Plane(box, View(0, 0.45, _HALF_WIDTH, 0.75))
        self._at = at = Value(_STOPS[0])
        xs = np.arange(-40, 41)[:, None] / 25

        def on_curve(value: float) -> np.ndarray:
            return np.array([value, norm.penalty([value])])

        def arrow(stop: float) -> Arrow:
            tail = Derived(lambda: on_curve(max(at(), stop)))
            pull = Derived(lambda: (0.3 * norm.subgradient(tail()[:1])[0], 0))
            return plane.arrow(tail, lambda: tail() - pull(), ink_of(norm), width=7)

        ink = Derived(lambda: zero_or(Ink.TEXT, at()))
        self.ball = plane.dot(lambda: on_curve(at()), ink, radius=12, glow=True)
        self.arrows = [arrow(stop) for stop in _STOPS]
        self.curve = plane.curve(np.c_[xs, norm.penalty(xs)], ink_of(norm))
        super().__init__(plane, self.curve, self.arrows, self.ball)

    def roll_to(self, value: float) -> Motion:
        return self._at.to(value)

    def kink(self) -> Pose:
        return Pose.of(self.plane, np.zeros(2), _HALF_WIDTH)


class Count(Group):
    """A dot at the best fit of each random loss: a large one if its solution has a zero."""

    def __init__(
        self, box: Box, norm: Norm, radius: float, centers: np.ndarray, zero: np.ndarray
    ) -> None:
        self._radius, self._reach = radius, max(float(np.abs(centers).max()), 1.5 * radius)
        self.plane = plane = Plane(box, View(0, 0, self._reach, 0.78 * self._reach))
        self.solved = Value(0.0)
        count = Derived(lambda: round(self.solved() * len(centers)))
        super().__init__(
            plane,
            plane.region(norm, radius),
            plane.cloud(lambda: centers[: count()][~zero[: count()]], NOT_ZERO_DOT),
            plane.cloud(lambda: centers[: count()][zero[: count()]], ZERO_DOT),
        )

    def kink(self) -> Pose:
        """The sides of the wedge behind the top corner."""
        return Pose.of(self.plane, np.array([0, self._radius]), self._reach - self._radius)
