"""What a plane shows, and how one view zooms to another."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reglecture.facts.sight import in_sight
from reglecture.stage.layout import Box
from reglecture.stage.motion import blend, by_ratio
from regmath import L2

_SURROUNDINGS = 2.5


class View(NamedTuple):
    """A rectangle of the plane that a panel must show."""

    x: float
    y: float
    half_width: float
    half_height: float

    @classmethod
    def of(cls, *points: ArrayLike, margin: float = 0.14) -> "View":
        """The least that holds the points, or arrays of points, with a margin all round."""
        bounds = Box.around(np.concatenate([np.reshape(it, (-1, 2)) for it in points]))
        pad = margin * (max(bounds.width, bounds.height) or 1) / 2
        return cls(*bounds.center, bounds.width / 2 + pad, bounds.height / 2 + pad)

    @classmethod
    def of_budget(cls, radius: float, *points: ArrayLike, margin: float = 0.14) -> "View":
        """The least that holds the diamond and the circle of this radius, and the points."""
        return cls.of(L2().outline(radius), *points, margin=margin)

    @classmethod
    def of_contact(
        cls, radius: float, center: ArrayLike, *points: ArrayLike, margin: float = 0.14
    ) -> "View":
        """As `of_budget`, but it leaves out what is so far off that the budget would be a speck."""
        near = (np.clip(it, -_SURROUNDINGS * radius, _SURROUNDINGS * radius) for it in points)
        return cls.of_budget(radius, in_sight(center, radius), *near, margin=margin)


def zooming(start: View, end: View, share: float) -> View:
    """At an even rate of magnification, towards the one point that both views agree on."""
    width = by_ratio(start.half_width, end.half_width, share)
    height = by_ratio(start.half_height, end.half_height, share)
    shrinkage = start.half_height - end.half_height
    if abs(shrinkage) > 1e-3 * start.half_height:
        share = (start.half_height - height) / shrinkage
    return View(blend(start.x, end.x, share), blend(start.y, end.y, share), width, height)
