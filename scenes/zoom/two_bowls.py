"""The one plane of the chapter, with its shapes, and a bowl that changes and then turns."""

import numpy as np

from reglecture.facts.sight import in_sight
from reglecture.stage import Derived, Group, Ink, Labels, Motion, Value, View, ink_of, together
from reglecture.stage.exhibits.best_fit_marker import best_fit_marker
from reglecture.stage.exhibits.rounding import Rounding
from reglecture.stage.exhibits.wide_plane import WidePlane
from regmath import L1, Norm, Quadratic

from .facts import DEPTH, Facts, TipLanding
from .probe import ends_of_slopes


class TwoBowls:
    """`ball` starts as the diamond and swells into the circle; `diamond` then joins it.

    `contour` passes through the tip. `tilt` turns the second bowl about the tip.
    """

    def __init__(self, labels: Labels, facts: Facts) -> None:
        self._labels, self._facts = labels, facts
        first, second = facts.probe, facts.close_up
        view = View.of_budget(first.tip.radius, margin=0.05)
        self.plane = plane = WidePlane(labels, view)
        self.radius, self._changed = Value(first.tip.radius), Value(0.0)
        self.tilt = Value(second.tip.tilt_of(second.loss))
        self.loss = loss = Derived(
            lambda: first.loss.blend(second.turned(self.tilt()), self._changed())
        )
        self.tip = Derived(
            lambda: first.tip.point + self._changed() * (second.tip.point - first.tip.point)
        )
        level = Derived(lambda: float(loss()(self.tip())))
        self.ball, self.diamond = Rounding(plane, self.radius), Rounding(plane, self.radius)
        self.corner = plane.dot(self.tip, Ink.ZERO, radius=14, glow=True)
        self.contour = plane.contour(loss, level, width=8)
        self.bands = plane.bands(loss, lambda: Quadratic.levels(level(), 6)[:-1])
        self.inside = plane.bands(loss, lambda: [level()] * 2)
        self.bowl = Group(self.bands, self.inside, self.contour)
        self.best_fit = best_fit_marker(plane, lambda: loss().center, labels("best_fit"), size=50)
        corners = np.array([second.tip.offset(*it) for it in ((-1, -1), (-2, 0), (-1, 1))])
        square = corners - second.tip.point
        self.right_angle = plane.curve(
            lambda: self.tip() + 48 * square / plane.scale(), Ink.L1, width=4
        )
        self.whole = View.of_contact(second.tip.radius, second.center, margin=0.08)

    def show_the_first_bowl(self) -> Motion:
        first = self._facts.probe
        bowl = [in_sight(it, first.tip.radius) for it in (first.center, *ends_of_slopes(first))]
        view = View.of(-0.2 * self.tip(), self.tip(), self._facts.tries, bowl, margin=0.25)
        return self.plane.zoom_to(view)

    def close_in_on_the_probe(self) -> Motion:
        first = self._facts.probe
        visited = self._facts.tries, first.tip.point, first.l1.point, first.l2.point
        return self.plane.zoom_to(View.of(*visited, margin=0.75))

    def change_the_bowl(self) -> Motion:
        radius = self.radius.to(self._facts.close_up.tip.radius)
        return together(self._changed.to(1.0), radius, self.plane.zoom_to(self.whole))

    def frame_the_tip_with(self, *points: np.ndarray) -> Motion:
        farthest = np.abs(np.array(points) - self.tip()).max()
        reach = max(1.9 * farthest, DEPTH * self.radius())
        x, y = self.tip() + 0.3 * reach * np.sign(self.tip())
        return self.plane.zoom_to(View(x, y, reach, reach))

    def dive(self) -> Motion:
        """The tip ends left of the middle, to leave room for the penalty's graph."""
        (x, y), depth = self.tip(), DEPTH * self.radius()
        return self.plane.zoom_to(View(x + 0.5 * depth, y, depth, depth))

    def frame_the_step(self) -> Motion:
        step = abs(self._facts.step)
        x, y = self._facts.close_up.tip.offset(0, step / 2)
        return self.plane.zoom_to(View(x + 0.24 * step, y, 1.18 * step, 1.18 * step))

    def solution(self, bowl: TipLanding, norm: Norm, angle: float, gap: float = 60) -> Group:
        is_l1, index = isinstance(norm, L1), bowl.tip.across
        point = (bowl.l1 if is_l1 else bowl.l2).point
        method = self._labels("l1_name" if is_l1 else "l2_name")
        words = self._labels("solution", name=method, l1=is_l1, index=index, value=point[index])
        ink = ink_of(norm)
        return Group(
            self.plane.solution(point, ink, radius=14),
            self.plane.label(words, point, ink, angle=angle, gap=gap, size=50),
        )
