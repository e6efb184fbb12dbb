"""The tables that several chapters read. One that a single chapter reads is in its facts.py."""

import math
from collections.abc import Sequence

_SIZES = {
    "circle": lambda center: math.hypot(*center),
    "sphere": lambda center: math.hypot(*center),
    "square": lambda center: max(map(abs, center)),
}


def require_outside(
    shape: str, radius: float, center: Sequence[float], farthest: float = math.inf
) -> None:
    """A centre inside the ball has no contact to show, and one beyond `farthest` radii no room."""
    size = _SIZES[shape](center)
    if size <= radius * (1 + 1e-9) or min(size, math.hypot(*center)) > farthest * radius:
        limit = f" and within {farthest:g} radii of zero" if farthest < math.inf else ""
        raise ValueError(
            f"center must lie outside the {shape} of radius {radius:g}{limit}, "
            f"but is {list(center)}"
        )
