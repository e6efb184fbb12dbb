"""Small shapes that mark a point or a region."""

from typing import Any

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.ink import Ink, Layer
from reglecture.stage.marks import Group
from reglecture.stage.panels.panel import Panel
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


def shaded_wedge(panel: Panel, corners: Live[Any], fill: float = 0.16, width: float = 3) -> Group:
    """What gives a zero. The middle one of the three corners is its apex."""
    return Group(
        panel.area(corners, Ink.ZERO, fill=fill),
        panel.curve(corners, Ink.ZERO, width=width, layer=Layer.FAINT),
    )
