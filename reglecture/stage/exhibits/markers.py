"""Markers that are not dots."""

from typing import Any

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import Layer
from reglecture.stage.marks import Figure
from reglecture.stage.values import Live, read_array
from regmath.orbit import polar

_DIAGONALS = np.array([(1, 1), (1, -1)])
_STAR_ANGLES = np.arange(10) * np.pi / 5 - np.pi / 2


def cross(at: Live[Any], reach: float, width: float) -> Figure:
    def arms() -> paths.Path:
        center = read_array(at)
        return paths.segments(center - reach * _DIAGONALS, center + reach * _DIAGONALS)

    return Figure(arms, width=width, layer=Layer.MARKER)


def star(at: np.ndarray, outer: float, inner: float) -> paths.Path:
    """Five-pointed, between those radii. It marks the truth."""
    radii = np.tile([outer, inner], 5)[:, None]
    return paths.polygon(at + radii * polar(1, _STAR_ANGLES))
