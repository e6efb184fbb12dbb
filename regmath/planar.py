"""Closed forms in two dimensions.

They work coordinate by coordinate and without branches, so the same lines are quick on the
scalars of one problem and on the arrays of a million.
"""

from typing import NamedTuple

import numpy as np

from regmath.arrays import Array, PerProblem
from regmath.ridge_strength import ridge_strength
from regmath.thresholds import soft_threshold

Point = tuple[Array, Array]


class Bowl(NamedTuple):
    """The loss with matrix [[a, h], [h, b]] and centre (x, y)."""

    a: Array
    b: Array
    h: Array
    x: Array
    y: Array

    def pull(self) -> Point:
        """matrix @ center: half the downhill slope at the origin."""
        return self.a * self.x + self.h * self.y, self.h * self.x + self.b * self.y

    def turned(self) -> "Bowl":
        """The same loss in the coordinates x + y and x − y, which swap diamonds and squares."""
        a, b, h, x, y = self
        mean, half = (a + b) * 0.25, h * 0.5
        return Bowl(mean + half, mean - half, (a - b) * 0.25, x + y, x - y)


def turned_back(u: Array, v: Array) -> Point:
    return (u + v) * 0.5, (u - v) * 0.5


def _clip(values: Array, limit: PerProblem) -> Array:
    return np.minimum(np.maximum(values, -limit), limit)


def in_square(bowl: Bowl, radius: PerProblem) -> Point:
    """The minimiser with max(|x|, |y|) ≤ radius.

    With only x bounded, the best x is the centre's, clipped. The least loss over bounded x is
    convex in y, so clipping that problem's y gives the true y; the best x for it follows.
    """
    a, b, h, x, y = bowl
    best_y = _clip(y - h / b * (_clip(x, radius) - x), radius)
    return _clip(x - h / a * (best_y - y), radius), best_y


def in_diamond(bowl: Bowl, radius: PerProblem) -> Point:
    """The minimiser with |x| + |y| ≤ radius. At a corner two clipped values cancel to 0.0."""
    return turned_back(*in_square(bowl.turned(), radius))


def in_circle(bowl: Bowl, radius: PerProblem) -> Point:
    """The minimiser with x² + y² = radius², for a centre outside that circle."""
    unit = 1 / (bowl.a + bowl.b)
    scaled = Bowl(bowl.a * unit, bowl.b * unit, bowl.h * unit, bowl.x, bowl.y)
    strength = ridge_strength(*_along_own_axes(scaled), radius)
    # By Cramer's rule the ridge solution is a multiple of det·center + λ·pull.
    a, b, h, x, y = scaled
    det, (px, py) = a * b - h * h, scaled.pull()
    x, y = det * x + strength * px, det * y + strength * py
    scale = radius / np.sqrt(x * x + y * y)
    return x * scale, y * scale


def _along_own_axes(bowl: Bowl) -> tuple[Point, Point]:
    """The curvatures along the bowl's steep and flat axes, and the pull along each."""
    a, b, h, x, y = bowl
    lean = (a - b) * 0.5
    steep = (a + b) * 0.5 + np.sqrt(lean * lean + h * h)
    flat = (a * b - h * h) / steep
    angle = np.arctan2(h, lean) * 0.5
    cos, sin = np.cos(angle), np.sin(angle)
    return (steep, flat), (steep * (cos * x + sin * y), flat * (cos * y - sin * x))


def lasso(bowl: Bowl, strength: PerProblem) -> Point:
    """The minimiser of the loss plus strength·(|x| + |y|).

    The dual problem is a bowl in a square, and gives x. Thresholding each coordinate given the
    other then yields the exact zeros.
    """
    a, b, h, x, _ = bowl
    px, py = bowl.pull()
    limit = strength / 2
    zx, zy = in_square(Bowl(b, a, -h, px, py), limit)
    x = (abs(zx) >= limit) * (x - (b * zx - h * zy) / (a * b - h * h))
    y = soft_threshold(py - h * x, limit) / b
    return soft_threshold(px - h * y, limit) / a, y
