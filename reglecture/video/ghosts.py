"""Makes x264 look again at each macroblock that has just become flat.

x264 skips a macroblock that nearly matches the frame before, and so keeps specks of what has faded
there. A nudge of one level is enough to fail that test. x264 then weighs its choices, and fills the
macroblock from its neighbours with a step too coarse to show the nudge.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from av import VideoFrame
from numpy.typing import NDArray

from reglecture.video.colour import Pixels

_SIZE = 16
# It takes two 4×4 blocks to fail the test. Each sign has two, as a ghost may cancel either.
_NUDGE = np.pad(np.kron([[1, -1], [-1, 1]], np.ones((4, 4), int)), 4).astype(np.uint8)
_IN_EVERY_BYTE = np.uint64(0x01010101_01010101)


class Nudger:
    def __init__(self, width: int, height: int) -> None:
        self._was_flat = np.ones((height // _SIZE, width // _SIZE), bool)

    def remember(self, keyframe: VideoFrame) -> None:
        self._was_flat = _flat(_macroblocks(keyframe))

    @contextmanager
    def nudged(self, picture: VideoFrame) -> Iterator[None]:
        """Changes `picture` in place, and then changes it back."""
        blocks = _macroblocks(picture)
        is_flat = _flat(blocks)
        rows, columns = np.nonzero(is_flat & ~self._was_flat)
        self._was_flat = is_flat
        blocks[rows, :, columns] += _NUDGE
        yield
        blocks[rows, :, columns] -= _NUDGE


def _macroblocks(picture: VideoFrame) -> Pixels:
    """A view of the brightness, by row of macroblocks, line, column of macroblocks and pixel."""
    luma = picture.planes[0]
    rows, columns = luma.height // _SIZE, luma.width // _SIZE
    lines = np.asarray(luma).reshape(luma.height, -1)
    return lines[: rows * _SIZE, : columns * _SIZE].reshape(rows, _SIZE, columns, _SIZE)


def _flat(blocks: Pixels) -> NDArray[np.bool_]:
    """Which macroblocks have one brightness all over. It compares 8 pixels at a time, for speed."""
    words = blocks.view(np.uint64)
    first = blocks[:, 0, :, :1] * _IN_EVERY_BYTE
    any_set, all_set = np.bitwise_or.reduce(words, axis=1), np.bitwise_and.reduce(words, axis=1)
    halves = (any_set == first) & (all_set == first)
    return np.asarray(halves[..., 0] & halves[..., 1])
