"""The planar solvers for L1 and the max norm, made exact on the borders between zones.

On a border, rounding decides between a corner and a point 1e-16 along an edge. So the nearest
corner is taken whenever it meets its own optimality condition to within rounding error.
Random losses never fall on a border, and the simulations call `planar` directly.
"""

import numpy as np

from regmath import planar
from regmath.arrays import ROUNDING, Array, PerProblem
from regmath.planar import Bowl, Point
from regmath.thresholds import soft_threshold


def in_diamond(bowl: Bowl, radius: PerProblem) -> Point:
    return settled_on_corner(bowl, planar.in_diamond(bowl, radius), radius)


def settled_on_corner(
    bowl: Bowl, point: Point, radius: PerProblem, sharpness: PerProblem = 1.0
) -> Point:
    """For corners on the axes. `sharpness` is the tangent of half the angle between its normals."""
    x, y = point
    on_x_axis = abs(x) >= abs(y)
    sign_x, sign_y = on_x_axis * np.sign(x), ~on_x_axis * np.sign(y)
    corner = radius * sign_x, radius * sign_y
    fx, fy = _force(bowl, corner)
    outward, sideways = sign_x * fx + sign_y * fy, np.where(on_x_axis, fy, fx)
    holds = abs(sideways) <= sharpness * outward + _slack(bowl)
    return _choose(holds, corner, (x, y))


def in_square(bowl: Bowl, radius: PerProblem) -> Point:
    point = planar.in_square(bowl, radius)
    sign_x, sign_y = (np.copysign(1.0, it) for it in point)
    corner = radius * sign_x, radius * sign_y
    fx, fy = _force(bowl, corner)
    holds = np.minimum(sign_x * fx, sign_y * fy) >= -_slack(bowl)
    return _choose(holds, corner, settled_on_axis(bowl, point))


def lasso(bowl: Bowl, strength: PerProblem) -> Point:
    x, y = planar.lasso(bowl, strength)
    px, py = bowl.pull()
    limit = strength / 2
    loose = limit + _slack(bowl)
    on_x_axis = abs(x) >= abs(y)
    on_axis = (
        (on_x_axis & (abs(px) > loose)) * soft_threshold(px, limit) / bowl.a,
        (~on_x_axis & (abs(py) > loose)) * soft_threshold(py, limit) / bowl.b,
    )
    fx, fy = _force(bowl, on_axis)
    sideways = np.where(on_x_axis, fy, fx)
    return _choose(abs(sideways) <= loose, on_axis, (x, y))


def max_penalized(bowl: Bowl, strength: PerProblem) -> Point:
    """max(|x|, |y|) = (|x + y| + |x − y|)/2, so this is the lasso in turned coordinates."""
    return settled_on_axis(bowl, planar.turned_back(*lasso(bowl.turned(), strength / 2)))


def settled_on_axis(bowl: Bowl, point: Point) -> Point:
    """For a norm with no corner on the axes: a coordinate that nothing pushes off zero is 0.0."""
    x, y = point
    on_axis = (abs(x) >= abs(y)) * x, (abs(y) >= abs(x)) * y
    fx, fy = _force(bowl, on_axis)
    push = (on_axis[0] == 0) * fx + (on_axis[1] == 0) * fy
    return _choose(abs(push) <= _slack(bowl), on_axis, point)


def _force(bowl: Bowl, point: Point) -> Point:
    """Half the downhill slope at the point."""
    return Bowl(bowl.a, bowl.b, bowl.h, bowl.x - point[0], bowl.y - point[1]).pull()


def _slack(bowl: Bowl) -> Array:
    """The rounding error of a force."""
    return ROUNDING * (bowl.a + bowl.b) * (abs(bowl.x) + abs(bowl.y))


def _choose(condition: PerProblem, chosen: Point, other: Point) -> Point:
    return np.where(condition, chosen[0], other[0]), np.where(condition, chosen[1], other[1])
