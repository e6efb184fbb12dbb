"""A dot that links one picture to the next."""

import numpy as np

from reglecture.stage import Dot, Motion, Paint, Value, fade_in, fade_out, together

_RADIUS = 16.0


def carry(start: np.ndarray, end: np.ndarray, ink: Paint, radius: float = _RADIUS) -> Motion:
    """It travels between two pixels, and then gives way to the new picture's own dot."""
    at, size = Value(start), Value(_RADIUS)
    dot = Dot(at, ink, radius=size)
    travel = together(at.to(end), size.to(radius)).during(0, 0.8)
    return together(fade_in(dot).during(0, 0), travel, fade_out(dot).during(1, 1))
