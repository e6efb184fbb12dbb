"""Between our pixels and Manim's units, whose origin is the frame's centre and whose y is up."""

import numpy as np
from manim import Mobject
from numpy.typing import ArrayLike

from reglecture.stage.layout import HEIGHT, WIDTH, Box

UNITS_PER_PIXEL = 8 / HEIGHT
"""Manim's frame is 8 units high."""
UNITS_PER_STROKE_WIDTH = 0.01
_CENTER = np.array([WIDTH, HEIGHT]) / 2
_SCALE = np.array([UNITS_PER_PIXEL, -UNITS_PER_PIXEL])


def to_manim(pixels: ArrayLike) -> np.ndarray:
    flat = (np.asarray(pixels) - _CENTER) * _SCALE
    points = np.zeros((*flat.shape[:-1], 3))
    points[..., :2] = flat
    return points


def from_manim(points: ArrayLike) -> np.ndarray:
    return np.asarray(points)[..., :2] / _SCALE + _CENTER


def box_of(mobject: Mobject) -> Box:
    return Box.around(from_manim([mobject.get_corner((x, x, 0)) for x in (-1, 1)]))
