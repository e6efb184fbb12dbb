"""The contours of loss plus penalty, in two dimensions."""

import numpy as np
from numpy.typing import ArrayLike

from regmath import Norm, Quadratic, penalized
from regmath.arrays import Array, non_negative
from regmath.orbit import polar

_RAYS = polar(1, np.linspace(0, 2 * np.pi, 241))
_HALVINGS = 24


def total_contours(loss: Quadratic, norm: Norm, strength: float, rises: ArrayLike) -> Array:
    """For each rise, the closed polyline on which L + λR is that far above its minimum."""

    def total(points: Array) -> Array:
        return np.asarray(loss(points) + strength * norm.penalty(points))

    lowest, heights = penalized(loss, norm, strength).point, non_negative("rises", rises)[..., None]
    # The total climbs from its minimum at least as fast as the loss does from its own.
    step = np.sqrt(heights / loss(loss.center + _RAYS))
    reach = np.zeros_like(step)
    for _ in range(_HALVINGS):
        step = step / 2
        farther = lowest + (reach + step)[..., None] * _RAYS
        reach += step * (total(farther) < total(lowest) + heights)
    return np.asarray(lowest + reach[..., None] * _RAYS)
