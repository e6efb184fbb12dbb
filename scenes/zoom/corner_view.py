"""The diamond and the circle in one plane, seen from the axis point that they share."""

import numpy as np

from reglecture.stage.ink import THIN, Ink, Layer
from reglecture.stage.marks import Group
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.panels.plane import Plane, View, ink_of, zero_or
from reglecture.stage.values import Derived
from regmath import L1, L2, Norm, Quadratic, constrained
from regmath.tip import Tip

from .probe import BetterThan


class CornerView:
    """`l1` and `l2` are the named solutions, and `touching` is the contour through L2's.

    `fine` holds further contours for a deep zoom. `side` is the sign of a step off the axis.
    """

    def __init__(
        self, labels: Labels, plane: Plane, loss: Derived[Quadratic], tip: Tip, side: float
    ) -> None:
        self._labels, self._plane, self._loss, self._tip = labels, plane, loss, tip
        self.regions = [plane.region(norm, tip.radius, fill=0.09) for norm in (L2(), L1())]
        self.circle, self.diamond = self.regions
        self.better = BetterThan(plane, loss, tip.point)
        self.l1, self.l2 = self._solution(L1(), -35 * side), self._solution(L2(), 35 * side)
        self.touching = plane.contour(loss, lambda: constrained(loss(), L2(), tip.radius).loss)
        self.fine = plane.contours(loss, lambda: Quadratic.levels(loss()(tip.point), 32)[-8:-1])
        fan = tip.fan(tip.radius)
        self.fan = Group(
            plane.area(fan, Ink.ZERO, fill=0.16),
            plane.curve(fan, Ink.ZERO, width=THIN, layer=Layer.FAINT),
        )

    def view_of(self, solutions: np.ndarray, *centers: np.ndarray) -> View:
        """The corner and the solutions, with the centres if they are near."""
        tip = self._tip
        near = [it for it in centers if np.linalg.norm(it - tip.point) < tip.radius]
        around = [tip.offset(-0.2 * tip.radius, way * 0.13 * tip.radius) for way in (1, -1)]
        return View.of(solutions, *around, *near, margin=0.36)

    def rise(self, step: float) -> Group:
        """An arrow straight off the axis, from the corner."""
        tip, plane = self._tip, self._plane
        name = self._labels("moves", value=abs(step))
        return Group(
            plane.arrow(tip.point, tip.offset(0, step), width=7),
            plane.label(name, tip.offset(0, step / 2), angle=0, gap=26),
        )

    def retreat(self, norm: Norm, step: float) -> Group:
        """The way from the end of that arrow back to the boundary."""
        tip, plane, ink = self._tip, self._plane, ink_of(norm)
        start, end = tip.offset(0, step), tip.beside(norm, step)
        name = self._labels("gives_up", value=tip.retreat(norm, step))
        angle = 25 if isinstance(norm, L2) else 240
        return Group(
            plane.arrow(start, end, ink, width=7),
            plane.dot(end, ink, radius=7),
            plane.label(name, end, ink, angle=angle, gap=50),
        )

    def downhill(self, length: float) -> Group:
        corner = self._tip.point

        def end() -> np.ndarray:
            slope = self._loss().gradient(corner)
            return np.asarray(corner - 0.85 * length * slope / np.linalg.norm(slope))

        return Group(
            self._plane.arrow(corner, end, Ink.LOSS, width=8),
            self._plane.label(self._labels("downhill"), end, Ink.LOSS, angle=20),
        )

    def _solution(self, norm: Norm, angle: float) -> Group:
        tip, is_l1 = self._tip, isinstance(norm, L1)
        point = Derived(lambda: constrained(self._loss(), norm, tip.radius).point)
        name = self._plane.label(
            lambda: self._labels("solution", l1=is_l1, index=tip.across, value=point()[tip.across]),
            point,
            lambda: zero_or(ink_of(norm), point()),
            angle=180 - angle if is_l1 else angle,
            gap=120,
        )
        return Group(self._plane.solution(point, ink_of(norm)), name)
