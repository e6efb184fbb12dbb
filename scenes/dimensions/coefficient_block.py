"""A model's coefficients as a block of dots, large where they are zero."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage.ink import Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.marks import Dots, Mark
from reglecture.stage.values import Live, read

_GOLDEN = (np.sqrt(5) - 1) / 2


def coefficient_block(box: Box, size: Live[float], zeros: Live[int]) -> Mark:
    """As `size` grows, dots join along two sides of a square, and the view draws back smoothly."""

    def shapes() -> Iterator[Dots]:
        total, side = round(read(size)), np.sqrt(read(size))
        shells = np.sqrt(np.arange(total)).astype(int)
        along = np.arange(total) - shells**2
        places = np.where(along < shells, [shells, along], [along - shells, shells]).T
        cell = min(box.width, box.height) / (side + 1.6 + 4 / side)
        centers = box.center + cell * (places - (side - np.array([0.5, 1])) / 2)
        # A fixed scatter, so that a dot keeps its turn as the count grows.
        order = np.argsort(np.arange(total) ** 2 * _GOLDEN % 1)
        kept, dropped = np.split(centers[order], [total - read(zeros)])
        yield Dots(dropped, Ink.ZERO, 0.36 * cell)
        yield Dots(kept, Ink.NOT_ZERO, 0.22 * cell)

    return Mark(shapes, layer=Layer.CLOUD, clip=box)
