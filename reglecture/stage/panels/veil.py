"""Lets a picture fade out where it stops short of the frame, instead of ending on a hard line."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import Ink
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.marks import Shape

_DEPTH = 72
_STEPS = 18


def fading_edges(box: Box) -> Iterator[Shape]:
    """Strips of background side by side: piled up, their rounding errors would show as a shadow."""
    # The veil deepens as an edge leaves the frame's, so that it never appears at once.
    depths = np.abs(np.subtract(box, FRAME)).clip(max=_DEPTH)
    if not depths.any():
        return
    outermost = box.grown(1)
    rims = [outermost.inset(*np.round(depths * step / _STEPS)) for step in range(_STEPS + 1)]
    for step, (outer, inner) in enumerate(pairwise(rims)):
        ring = paths.joined([paths.rectangle(outer), paths.polygon(inner.corners[::-1])])
        yield Shape(ring, Ink.BACKGROUND, fill=1 - step / _STEPS)
