"""How far encoded clips are from the frames that were drawn."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
from scipy.ndimage import binary_dilation

from reglecture.chapters.source import ChapterSource
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import QUALITIES
from reglecture.preparation import prepare
from reglecture.video.reader import ACCURATE

QUALITY = QUALITIES["1080p"]
STRIDE = 7
"""Frames; short enough to land in every fade and camera move."""
_BLOCK = 8
_RINGING = 16
"""Pixels from anything drawn within which its own error may lie."""


class Errors(NamedTuple):
    """In RGB, with a row for each sampled frame and a column for each clip."""

    squared: np.ndarray
    ghost: np.ndarray
    """The most that the empty background strays from its usual colour, in levels."""


def errors(chapter: ChapterSource, clips: Sequence[Path]) -> Errors:
    decoded = [_sampled(clip) for clip in clips]
    rows: list[list[tuple[float, int]]] = []

    class Comparer:
        def write(self, pixels: np.ndarray, changed: Any = None, repeat: int = 1) -> None:
            raw, is_empty = np.ascontiguousarray(pixels[..., :3]), _empty_blocks(pixels)
            shown = [next(frames) for frames in decoded]
            row = [(_squared_error(it, raw), _ghost(it, is_empty)) for it in shown]
            rows.extend([row] * repeat)
            for frames in decoded:
                for _ in range(repeat - 1):
                    next(frames)

    it = prepare(chapter, load_parameters())
    with staged(chapter, it, it.reading_timings, QUALITY, Comparer(), STRIDE) as show:
        show.run()
    return Errors(*np.moveaxis(rows, -1, 0))


def _sampled(clip: Path) -> Iterator[np.ndarray]:
    with av.open(clip) as container:
        for frame in islice(container.decode(video=0), 0, None, STRIDE):
            yield frame.to_ndarray(format="rgb24", interpolation=ACCURATE)


def _squared_error(shown: np.ndarray, raw: np.ndarray) -> float:
    difference = np.subtract(shown, raw, dtype=np.float32).ravel()
    return float(difference @ difference) / difference.size


def _in_blocks(image: np.ndarray) -> np.ndarray:
    height, width, *channels = image.shape
    return image.reshape(height // _BLOCK, _BLOCK, width // _BLOCK, _BLOCK, *channels)


def _empty_blocks(pixels: np.ndarray) -> np.ndarray:
    """Those with nothing near them but the colour of the frame's corner."""
    colors = pixels.view(np.uint32)[..., 0]
    is_drawn = _in_blocks(colors != colors[0, 0]).any(axis=1).any(axis=-1)
    return ~binary_dilation(is_drawn, np.ones((3, 3), bool), _RINGING // _BLOCK)


def _ghost(shown: np.ndarray, is_empty: np.ndarray) -> int:
    if not is_empty.any():
        return 0
    blocks = _in_blocks(shown)
    lightest = blocks.max(axis=1).max(axis=2)[is_empty]
    darkest = blocks.min(axis=1).min(axis=2)[is_empty]
    usual = np.median(lightest, axis=0)
    return int(np.maximum(lightest - usual, usual - darkest).max())
