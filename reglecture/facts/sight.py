"""Whether a best fit and a budget can be seen well in one picture."""

import numpy as np
from numpy.typing import ArrayLike

from regmath import MaxNorm

FARTHEST = 4
"""In budgets. With anything farther in the picture, the diamond is too small to read."""


def is_far(point: ArrayLike, radius: float) -> bool:
    return bool(MaxNorm().size(point) > FARTHEST * radius)


def in_sight(point: ArrayLike, radius: float) -> np.ndarray:
    """The point itself, or if it is far, a place near the budget in its direction."""
    if is_far(point, radius):
        return MaxNorm().onto_boundary(point, FARTHEST / 2 * radius)
    return np.asarray(point, dtype=float)
