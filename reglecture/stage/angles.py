"""Angles, for labels and for turning."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

Angle = TypeVar("Angle", float, np.ndarray)


def angle_of(direction: ArrayLike) -> float:
    """In degrees, anticlockwise from the right, as a label takes it."""
    x, y = np.asarray(direction)
    return float(np.degrees(np.arctan2(y, x)))


def short_way(turn: Angle, whole: float = 2 * np.pi) -> Angle:
    """The least turn, either way, that ends at the same place. `whole` is once round."""
    return (turn + whole / 2) % whole - whole / 2
