"""The L1 ball in three dimensions."""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regmath.arrays import Array, PerProblem, finite, non_negative

_UNIT_VERTICES = np.vstack([np.eye(3), 0.0 - np.eye(3)])


@dataclass(frozen=True)
class Octahedron:
    """{β: ‖β‖₁ ≤ radius}. A vertex holds two zeros, an edge one, and a face none."""

    radius: float

    def __post_init__(self) -> None:
        non_negative("radius", self.radius)

    @property
    def vertices(self) -> Array:
        """Shape (6, 3): on the positive x, y and z axes, then on the negative ones."""
        return self.radius * _UNIT_VERTICES

    @property
    def edges(self) -> NDArray[np.int_]:
        """Shape (12, 2): indices of `vertices`."""
        return np.array([(i, j) for i, j in combinations(range(6), 2) if j != i + 3])

    @property
    def faces(self) -> NDArray[np.int_]:
        """Shape (8, 3): indices of `vertices`, anticlockwise as seen from outside."""
        faces = np.array(list(product((0, 3), (1, 4), (2, 5))))
        clockwise = np.linalg.det(_UNIT_VERTICES[faces]) < 0
        return np.where(clockwise[:, None], faces[:, ::-1], faces)


def resisted_pulls(point: ArrayLike) -> Array:
    """The outward normals of the faces that meet at a point of the surface, as rows of ±1.

    The point is the solution for every pull between them.
    """
    signs = np.sign(finite("point", point))
    return np.array(list(product(*([sign] if sign else [-1.0, 1.0] for sign in signs))))


def face_kind(points: ArrayLike) -> PerProblem:
    """Whether each point of an octahedron's surface is on a "vertex", an "edge" or a "face"."""
    points = finite("points", points)
    if points.shape[-1:] != (3,):
        raise ValueError(f"points must have three coordinates, but the shape is {points.shape}")
    kinds = np.array(["vertex", "vertex", "edge", "face"])[np.count_nonzero(points, axis=-1)]
    return kinds if kinds.ndim else str(kinds)
