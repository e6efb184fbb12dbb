"""Draws an image as Manim does, but works only on the part of it that is in the frame.

Manim resamples all of an image in every frame, which takes seconds if a camera has zoomed in on it.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image


class Placing(NamedTuple):
    """All that decides an image's pixels on screen."""

    rgba: bytes
    size: tuple[int, int]
    resampling: int
    corners: tuple[tuple[float, float], ...]
    """In pixels: top left, top right, bottom left and bottom right."""
    frame_size: tuple[int, int]


class PlacedImage:
    def __init__(self, placing: Placing) -> None:
        self.placing = placing
        corners = np.array(placing.corners)
        whole = corners.astype(np.int64)
        origin = whole.min(axis=0)
        start, end = np.clip([origin, whole.max(axis=0)], 0, placing.frame_size)
        self._area = np.s_[start[1] : end[1], start[0] : end[0]]
        self._seen: Image.Image | None = None
        if (start < end).all() and not _is_a_sliver(corners):
            self._seen = Image.frombytes("RGBA", placing.size, placing.rgba).transform(
                tuple(end - start),
                Image.Transform.PERSPECTIVE,
                _perspective(corners - start, *placing.size),
                Image.Resampling(placing.resampling),
            )

    def paint(self, pixels: np.ndarray) -> None:
        if self._seen is not None:
            under = Image.fromarray(pixels[self._area])
            pixels[self._area] = Image.alpha_composite(under, self._seen)


def _is_a_sliver(corners: np.ndarray) -> bool:
    """Manim leaves out an image that is less than half a pixel thick."""
    around = corners[[0, 1, 3, 2]]
    sides = np.roll(around, -1, axis=0) - around
    lengths = np.linalg.norm(sides, axis=1)
    longest = lengths.argmax()
    area = abs(np.linalg.det(sides[[longest, longest - 1]]))
    return bool(area < 0.5 * lengths[longest])


def _perspective(corners: np.ndarray, width: int, height: int) -> list[float]:
    """Pillow's eight coefficients, which take these corners to the image's own."""
    own = np.array([(0, 0), (width, 0), (0, height), (width, height)], dtype=float)
    equations = []
    for (x, y), (across, down) in zip(corners, own, strict=True):
        equations.append([x, y, 1, 0, 0, 0, -across * x, -across * y])
        equations.append([0, 0, 0, x, y, 1, -down * x, -down * y])
    return np.linalg.solve(equations, own.ravel()).tolist()
