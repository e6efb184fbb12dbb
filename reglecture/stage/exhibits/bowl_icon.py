"""A bowl's shape as a small picture, for keys and tables."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import Ink
from reglecture.stage.marks import Mark, Shape
from reglecture.stage.values import Live, read
from regmath import Quadratic

TYPICAL_BOWLS = {
    family: Quadratic.from_coefficients(*shape, center=(0, 0))
    for family, shape in {"round": (1, 1, 0), "tilted": (1, 2.5, -2), "weak": (0.1, 2, 0)}.items()
}


def bowl_icon(loss: Live[Quadratic], at: tuple[float, float], reach: float) -> Mark:
    """Three contours, of which the longest semi-axis is `reach` pixels."""

    def shapes() -> Iterator[Shape]:
        axes = read(loss).contour(1).axes * [[1], [-1]]
        axes *= reach / np.linalg.norm(axes[:, 0])
        for share, width, opacity in ((1, 3.5, 1), (2 / 3, 2, 0.5), (1 / 3, 2, 0.5)):
            yield Shape(paths.ellipse(at, share * axes), Ink.LOSS, width, opacity=opacity)

    return Mark(shapes)
