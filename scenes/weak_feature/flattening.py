"""A round bowl, which flattens into a taco as its first feature is rescaled."""

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Group,
    Labels,
    Motion,
    Space,
    Surface,
    Text,
    Value,
    View,
    Viewpoint,
    by_ratio,
    together,
)
from regmath import Ellipse, Quadratic
from regmath.tacos import rescaled

from .facts import Facts
from .feature_strips import FeatureStrips

_OVER_THE_BOWL, _OVER_THE_TACO = Viewpoint(-25, 22), Viewpoint(-36, 20)
_UNDER_THE_AXIS = Box(1060, 815, SAFE.right, SAFE.bottom)
_UNDER_THE_LINE, _BESIDE_THE_TACO = (70, 72), (-270, 90)
_FARTHEST_IN_SIGHT = 6  # bowl radii; to see an origin beyond that, the bowl would be too small


class Flattening:
    """The second feature has `ratio` times the variance of the first."""

    def __init__(self, label: Labels, facts: Facts) -> None:
        self._facts = facts
        self._reach = reach = 1.4 * facts.radius
        self.ratio = Value(1.0)
        self.loss = loss = Derived(lambda: rescaled(facts.equal_best, self.ratio()))
        start, end = self._center(1), self._center(facts.ratio)
        self._whole_taco = self._in_sight(end)

        self.plane = CoefficientPlane(label, SAFE.inset(bottom=190), self._view(1), bleed=True)
        self._space = space = Space(self.plane, _OVER_THE_BOWL)
        disc = Derived(lambda: Ellipse(loss().center, reach * np.eye(2)))
        self.bowl = Surface(space, loss, disc, 1 / reach, Quadratic.levels(reach**2, 6)[:-1])
        self.strips = FeatureStrips(label, _UNDER_THE_AXIS, self.ratio)

        axis_ends = np.diag([end[0], start[1]]) + 1.1 * reach * np.eye(2)
        self.ground = Group(
            space.floor(max(facts.radius / 2, end[0] / 30), depth=0.9),
            [space.axis(label("coefficient", index=i), np.zeros(2), axis_ends[i]) for i in (0, 1)],
            space.arrow(lambda: loss().center * (0, 1), lambda: loss().center, width=7),
            space.dot(lambda: loss().center),
        )
        along = Derived(lambda: (self._tail(loss().center) + loss().center) * (0.5, 0))
        self.best_name = Text(
            lambda: label("best_is", index=0, value=loss().center[0]),
            lambda: space.to_screen(along()) + _UNDER_THE_LINE,
            size=52,
        )
        corner = Derived(lambda: space.to_screen(self._bounds(end)).min(axis=0))
        self.flat_name = Text(
            label("flat_along"), lambda: corner() + _BESIDE_THE_TACO, size=56, max_width=360
        )

    def flatten(self) -> Motion:
        """The view follows the best fit as it moves out."""
        last = self._facts.ratio

        def following(start: View, end: View, share: float) -> View:
            return self._view(last**share)

        return together(
            self.ratio.to(last, way=by_ratio), self.plane.view.to(self._view(last), way=following)
        )

    def look_along(self) -> Motion:
        return self._space.fly_to(_OVER_THE_TACO, self._whole_taco)

    def look_down(self) -> Motion:
        return self._space.fly_to(FROM_ABOVE, self._whole_taco)

    def _center(self, ratio: float) -> np.ndarray:
        return rescaled(self._facts.equal_best, ratio).center

    def _view(self, ratio: float) -> View:
        return _OVER_THE_BOWL.view_of(self._in_sight(self._center(ratio)))

    def _tail(self, center: np.ndarray) -> np.ndarray:
        """Of the arrow to the best fit, or as much of it as is kept in sight."""
        return np.array([max(center[0] - _FARTHEST_IN_SIGHT * self._reach, 0), center[1]])

    def _in_sight(self, center: np.ndarray) -> np.ndarray:
        x, y = self._tail(center)
        return np.vstack([self._bounds(center), (x, y, 0), (x, 0, 0)])

    def _bounds(self, center: np.ndarray) -> np.ndarray:
        """Points that enclose the bowl, however flat."""
        reach = self._reach
        rim = Ellipse(center, reach * np.eye(2)).points(33)
        flattest, roundest = (rim[:, 1] - center[1]) ** 2 / reach, np.full(len(rim), reach)
        return np.vstack([np.c_[rim, flattest], np.c_[rim, roundest], (*center, 0)])
