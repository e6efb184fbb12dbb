"""The points through which coefficient paths are drawn."""

from collections.abc import Sequence

import numpy as np

from reglecture.data.fitting import TracedPath
from regmath.arrays import Array

_UNSEEN = 4e-4
"""Of a chart's height: under a third of a pixel at 1080p."""


def path_lines(trace: TracedPath, features: Sequence[int]) -> list[Array]:
    """Each feature's (λ, coefficient) points, up to where it stays at zero.

    Many points are slow to draw, so those where a line does not visibly bend are passed over.
    """
    tolerance, lines = _UNSEEN * np.ptp(np.append(trace.coefficients, 0)), []
    for values in trace.coefficients.T[list(features)]:
        end = np.flatnonzero(values).max(initial=-2) + 2
        line = np.column_stack([trace.strengths, values])[:end]
        lines.append(line[_bends(np.log(line[:, 0]), line[:, 1], tolerance)])
    return lines


def _bends(across: Array, up: Array, tolerance: float) -> np.ndarray:
    """Enough of the points for the line through them to pass each other within the tolerance."""
    kept = np.isin(np.arange(len(up)), [0, len(up) - 1])
    while not kept.all():
        misses = np.abs(np.interp(across, across[kept], up[kept]) - up)
        if misses.max() <= tolerance:
            break
        kept[misses.argmax()] = True
    return kept
