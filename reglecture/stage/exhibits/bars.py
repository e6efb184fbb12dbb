"""Coefficients as horizontal bars: a row for each leading feature, and a band for the rest."""

from collections.abc import Iterator, Sequence

import numpy as np

from reglecture.stage import paths
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.ink import THIN, Ink, Layer, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text, text_width
from reglecture.stage.marks import Dot, Dots, Figure, Group, Mark, Shape
from reglecture.stage.values import Derived, Live, Value, read

_BAND_ROWS = 2.5
_NUMBER_ROOM = 150
_SHORTEST_BAR = 7


class Rows:
    """Where each of `count` features lies; the first have `names`, and the others share `rest`."""

    def __init__(
        self, box: Box, names: Sequence[str], count: int, rest: str, widest: float = 400
    ) -> None:
        self.named = named = len(names)
        others = count - named
        pitch = box.height / (named + _BAND_ROWS * bool(others))
        band = np.full(others, _BAND_ROWS * pitch / max(others, 1))
        heights = np.append(np.full(named, pitch), band)
        self.middles = box.top + np.cumsum(heights) - heights / 2
        self.thickness = np.minimum(0.62 * heights, 64)
        self.labels = distinct_names(names, widest)
        captions = [*self.labels, rest] if others else self.labels
        width = min(max(text_width(it, Size.LABEL) for it in captions), widest)
        self.beside = box.inset(left=max(width, 280) + 36)
        places = [*self.middles[:named], box.bottom - _BAND_ROWS * pitch / 2]
        self.names = [
            Text(caption, (box.left, y), ink, size=Size.LABEL, align="left", max_width=width + 1)
            for caption, y, ink in zip(
                captions, places, [Ink.TEXT] * named + [Ink.QUIET], strict=False
            )
        ]


class Bars(Group):
    """`lengths` and `origin` are shares of the plot's width. A dot marks a length of exactly 0."""

    def __init__(
        self,
        box: Box,
        rows: Rows,
        lengths: Live[np.ndarray],
        origin: Live[float],
        ink: Live[Paint],
        number_room: float = _NUMBER_ROOM,
    ) -> None:
        self.box = Value(box)
        self.rows = rows
        self._lengths = lengths
        self.plot = Derived(lambda: self.box().inset(right=number_room))
        self.origin = Derived(lambda: self.plot().at(read(origin), 0)[0])
        self.bars = Figure(self._outlines, ink, width=0, fill=0.9, clip=self.plot)
        self.zeros = Mark(self._zero_dots, layer=Layer.MARKER)
        self.furniture = Mark(self._furniture, layer=Layer.GRID)
        super().__init__(self.furniture, self.bars, self.zeros)

    def number(self, row: int, content: str, ink: Paint) -> Text:
        """At the right end of a named row."""
        return Text(
            content,
            lambda: (self.box().right, self.rows.middles[row]),
            ink,
            size=Size.LABEL,
            align="right",
            max_width=_NUMBER_ROOM + 30,
        )

    def band(self, row: int, left: float | None = None) -> paths.Path:
        """The outline of a named row, which can begin further `left`, to take in its name."""
        box, y, half = self.box(), self.rows.middles[row], 0.72 * self.rows.thickness[row]
        return paths.rectangle(Box((left or box.left) - 14, y - half, box.right + 14, y + half))

    def halo(self, row: int) -> Dot:
        """A named row's zero, as a marker that can pulse."""
        return Dot(lambda: (self.origin(), self.rows.middles[row]), Ink.ZERO, radius=11)

    def _outlines(self) -> paths.Path:
        plot, lengths = self.plot(), read(self._lengths)
        shown = lengths != 0
        # What is not zero stays visible, however small.
        reach = np.sign(lengths) * np.clip(np.abs(lengths) * plot.width, _SHORTEST_BAR, plot.width)
        x = self.origin() + np.outer(reach, (0, 1, 1, 0))
        y = self.rows.middles[:, None] + np.outer(self.rows.thickness / 2, (-1, -1, 1, 1))
        corners = np.stack([x, y], axis=-1)[shown]
        return paths.segments(corners, np.roll(corners, -1, axis=1))

    def _zero_dots(self) -> Iterator[Shape | Dots]:
        x, rows = self.origin(), self.rows
        zeros = np.flatnonzero(read(self._lengths) == 0)
        for y in rows.middles[zeros[zeros < rows.named]]:
            yield Shape(paths.circle((x, y), 11), Ink.ZERO, fill=1)
        if len(small := rows.middles[zeros[zeros >= rows.named]]):
            radius = float(np.clip(0.7 * rows.thickness[-1], 3, 8))
            yield Dots(np.column_stack([np.full(len(small), x), small]), Ink.ZERO, radius)

    def _furniture(self) -> Iterator[Shape]:
        plot, x, named = self.plot(), self.origin(), self.rows.middles[: self.rows.named]
        guides = paths.segments([(plot.left, y) for y in named], [(plot.right, y) for y in named])
        yield Shape(guides, Ink.GRID, THIN)
        yield Shape(paths.segments((x, plot.top), (x, plot.bottom)), Ink.QUIET, THIN)
