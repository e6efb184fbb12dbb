"""Where a contour meets a ball: how to aim the contact, and what lies on both sides of it."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.norm import Norm
from regmath.quadratic import Quadratic

_TURNS = np.arange(720) / 720


def center_facing(loss: Quadratic, point: ArrayLike, normal: ArrayLike, distance: float) -> Array:
    """The center, `distance` from `point`, for which the bowl's pull there is along `normal`.

    If `normal` points straight out of a ball at `point`, the contour first touches it there.
    """
    way = np.linalg.solve(loss.matrix, floats(normal))
    return floats(point) + distance * way / np.linalg.norm(way)


def better_region(loss: Quadratic, level: float, norm: Norm, radius: float) -> Array:
    """The points in the ball whose loss is at most `level`, as the corners of a polygon."""
    boundary, contour = norm.boundary(radius, _TURNS), loss.contour(level).points(len(_TURNS))
    corners = np.concatenate(
        [boundary[loss(boundary) <= level], contour[norm.size(contour) <= radius]]
    )
    return convex_outline(corners) if len(corners) else corners


def convex_outline(corners: Array) -> Array:
    """The corners of a convex polygon, put in order by going once round their middle."""
    x, y = (corners - corners.mean(axis=0)).T
    return corners[np.argsort(np.arctan2(y, x))]
