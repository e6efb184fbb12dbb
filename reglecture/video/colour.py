"""RGBA to limited-range BT.709 yuv420p, for only the parts of a frame that changed.

A frame is cut into tiles of 32×2 pixels. Those that differ from the last frame are packed into one
small image and converted in a single call, so a thin curve costs little however far it reaches.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from av import VideoFrame
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom in pixels; right and bottom are just outside."""

TILE_WIDTH = 32
PACKED_TILES_ACROSS = 16
# Plain 2×2 averages of colour, so that a tile's result does not depend on its neighbours.
AVERAGE = Interpolation.AREA | Interpolation.ACCURATE_RND


class Patch(NamedTuple):
    """Converted tiles. Indices count a plane's runs: the pieces of a row that are one tile wide."""

    packed: VideoFrame
    luma_runs: NDArray[np.intp]
    chroma_runs: NDArray[np.intp]


class Converter:
    """Finds and converts what differs from the frames before; it starts from black."""

    def __init__(self, width: int, height: int) -> None:
        self._previous = np.zeros((height, _whole_tiles(width)), np.uint32)
        self._reformatter = VideoReformatter()

    def patch(self, pixels: Pixels, boxes: Sequence[Box]) -> Patch | None:
        """None if nothing inside `boxes` has changed."""
        height, width = self._previous.shape
        across = width // TILE_WIDTH
        changed = np.zeros((height // 2, across), bool)
        for box in boxes:
            self._take_in(pixels.view(np.uint32)[..., 0], box, changed)
        found = np.flatnonzero(changed)
        if not found.size:
            return None

        # Repeats fill the packed image to at least two rows of tiles: FFmpeg miscolours just one.
        tile_rows = max(2, ceil(found.size / PACKED_TILES_ACROSS))
        tiles = np.resize(found, (tile_rows, PACKED_TILES_ACROSS))
        upper = tiles + tiles // across * across
        runs = np.hstack([upper, upper + across]).reshape(-1, PACKED_TILES_ACROSS)
        rgba = _runs(self._previous, TILE_WIDTH).take(runs).view(np.uint8)
        packed = self._reformatter.reformat(
            VideoFrame.from_numpy_buffer(rgba.reshape(len(runs), -1, 4), "rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=AVERAGE,
            threads=1,
        )
        return Patch(packed, runs, tiles)

    def _take_in(self, frame: NDArray[np.uint32], box: Box, changed: NDArray[np.bool_]) -> None:
        """Remembers the pixels in `box`, and marks the tiles where they are new."""
        left, top, right, bottom = (max(0, edge) for edge in box)
        rows = slice(top // 2, ceil(bottom / 2))
        columns = slice(left // TILE_WIDTH, ceil(right / TILE_WIDTH))
        area = np.s_[
            rows.start * 2 : rows.stop * 2, columns.start * TILE_WIDTH : columns.stop * TILE_WIDTH
        ]
        new, old = frame[area], self._previous[area]
        inside = np.s_[:, : new.shape[1]]  # the last tile of a row may overhang the frame
        differs = np.zeros(old.shape, bool)
        np.not_equal(new, old[inside], out=differs[inside])
        old[inside] = new
        # Reading 8 flags, then 4, as one integer is many times faster than any() on a short axis.
        in_runs = (differs.view(np.uint64) != 0).view(np.uint32) != 0
        changed[rows, columns] |= in_runs[0::2] | in_runs[1::2]


class Picture:
    """The whole yuv420p frame that patches are pasted into; it starts black."""

    def __init__(self, width: int, height: int) -> None:
        planes = np.full((height * 3 // 2, _whole_tiles(width)), 128, np.uint8)
        planes[:height] = 16
        self.frame = VideoFrame.from_numpy_buffer(planes, "yuv420p", width=width)
        self._luma = _runs(planes[:height], TILE_WIDTH)
        self._blue, self._red = np.split(_runs(planes[height:], TILE_WIDTH // 2), 2)

    def paste(self, patch: Patch) -> None:
        targets = (self._luma, self._blue, self._red)
        indices = (patch.luma_runs, patch.chroma_runs, patch.chroma_runs)
        for plane, target, runs in zip(patch.packed.planes, targets, indices, strict=True):
            rows = np.asarray(plane).view(target.dtype).reshape(plane.height, -1)
            target.put(runs, rows[:, :PACKED_TILES_ACROSS])


def _whole_tiles(width: int) -> int:
    return ceil(width / TILE_WIDTH) * TILE_WIDTH


def _runs(plane: NDArray[Any], length: int) -> NDArray[np.void]:
    """A flat view in which `length` neighbouring pixels are one item."""
    return plane.reshape(-1).view(f"V{length * plane.itemsize}")
