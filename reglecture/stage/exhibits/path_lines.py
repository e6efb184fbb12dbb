"""The points through which coefficient paths are drawn."""

from collections.abc import Sequence

import numpy as np

from regmath.arrays import Array
from regmath.regression import SampledPath

_SEGMENTS = 1_200
"""More are slow to draw, so beyond it knots where a line does not visibly bend are passed over."""
_UNSEEN = 4e-4
"""Of a chart's height: under a third of a pixel at 1080p."""


def path_lines(trace: SampledPath, features: Sequence[int]) -> list[Array]:
    """Each feature's (ratio, coefficient) points, from where it leaves zero."""
    coefficients = trace.coefficients
    is_crowded = len(coefficients) * len(features) > _SEGMENTS
    # However close the zoom, a view that shows a knot spans all coefficients up to that knot.
    heights = np.maximum.accumulate(np.abs(coefficients).max(axis=1))
    lines = []
    for values in coefficients.T[list(features)]:
        start = max(int(np.argmax(values != 0)) - 1, 0) if values.any() else len(values)
        line = np.column_stack([trace.ratios, values])[start:]
        lines.append(_bends(line, _UNSEEN * heights[start:]) if is_crowded else line)
    return lines


def _bends(line: Array, tolerances: Array) -> Array:
    """Enough of the points for the line through them to pass each other within its tolerance."""
    if len(line) < 3:
        return line
    kept = np.zeros(len(line), dtype=bool)
    kept[[0, -1]] = True
    while True:
        excess = np.abs(np.interp(line[:, 0], *line[kept].T) - line[:, 1]) - tolerances
        excess[kept] = 0
        if excess.max() <= 0:
            return line[kept]
        kept[excess.argmax()] = True
