"""The wedges of centres that give a corner, and the parts of a lap round the ball that do."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats, pair, positive
from regmath.elastic_net import ElasticNet
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.max_norm import MaxNorm
from regmath.norm import Norm
from regmath.quadratic import Quadratic

ROUND = Quadratic(np.eye(2), (0, 0))


def polar(distance: float, angle: ArrayLike) -> Array:
    angle = floats(angle)
    return distance * pair(np.cos(angle), np.sin(angle))


def blunted(sharpness: float, radius: float) -> ElasticNet:
    """The elastic net whose corners resist a sideways pull of `sharpness` times the outward one.

    Its ball is the diamond at 1 and the circle at 0, and has the same shape for every radius.
    """
    kink = 2 * radius * sharpness
    return ElasticNet(kink / (kink + (1 - sharpness)))


def wedge_rays(loss: Quadratic, norm: Norm, radius: float) -> tuple[Array, Array]:
    """The four corners, and the unit vectors along each one's wedge's sides: (4, 2) and (4, 2, 2).

    Both go anticlockwise. The circle's four points on the axes stand in for corners, and their
    wedges are lines. The loss's own centre plays no part.
    """
    if isinstance(norm, ElasticNet):
        sharpness = norm.sharpness(radius)
    elif isinstance(norm, L1 | L2 | MaxNorm):
        sharpness = 0.0 if isinstance(norm, L2) else 1.0
    else:
        raise ValueError(f"wedges are known for L1, L2, ElasticNet and MaxNorm, not {norm}")
    corners = (norm if isinstance(norm, MaxNorm) else L1()).corners(radius)
    normals = np.stack([corners + sharpness * np.roll(corners, by, axis=0) for by in (1, -1)], 1)
    # The centres that press on a point along a normal form a ray, in the direction A⁻¹·normal.
    rays = normals @ np.linalg.inv(loss.matrix)
    return corners, rays / np.linalg.norm(rays, axis=-1, keepdims=True)


def corner_arcs(loss: Quadratic, norm: Norm, radius: float, distance: float) -> Array:
    """For each corner, the angles between which a centre at `distance` leads to it: shape (4, 2).

    Each arc runs anticlockwise. The circle's have no length.
    """
    corners, rays = wedge_rays(loss, norm, radius)
    if positive("distance", distance) <= np.hypot(*corners[0]):
        raise ValueError(f"a lap at the distance {distance} does not clear the ball")
    starts = corners[:, None]
    along = np.vecdot(starts, rays)
    lengths = np.sqrt(along**2 + distance**2 - np.vecdot(starts, starts)) - along
    ends = starts + lengths[..., None] * rays
    first, last = np.arctan2(ends[..., 1], ends[..., 0]).T
    return np.stack([first, first + (last - first) % (2 * np.pi)], axis=-1)


def corner_share(loss: Quadratic, norm: Norm, radius: float, distance: float) -> float:
    """The share of the lap that gives a corner."""
    return float(np.diff(corner_arcs(loss, norm, radius, distance)).sum() / (2 * np.pi))
