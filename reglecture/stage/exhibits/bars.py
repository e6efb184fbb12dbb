"""Coefficients as horizontal bars: a row for each leading feature, and a band for the rest."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.ink import THIN, Ink, Layer, Mix, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text, text_width
from reglecture.stage.marks import Dots, Group, Mark, Shape
from reglecture.stage.values import Derived, Live, Value, read

_BAND_ROWS = 2.5
_SHORTEST_BAR = 7
_NUMBER_GAP = 24
_NAME_SIZE = Size.BODY
_GHOST = Mix(Ink.QUIET, Ink.BACKGROUND, 0.2)


class Rows:
    """Where each of `count` features lies; the first have `names`, and the others share `rest`.

    A name goes dark while `dropped` holds for its row, unless that is the row `lit`.
    """

    def __init__(
        self,
        box: Box,
        names: Sequence[str],
        count: int,
        rest: str,
        widest: float = 400,
        dropped: Callable[[int], bool] = lambda row: False,
    ) -> None:
        self.named = named = len(names)
        self.lit = Value(-1.0)
        others = count - named
        pitch = box.height / (named + _BAND_ROWS * bool(others))
        band = np.full(others, _BAND_ROWS * pitch / max(others, 1))
        heights = np.append(np.full(named, pitch), band)
        self.middles = box.top + np.cumsum(heights) - heights / 2
        self.thickness = np.minimum(0.62 * heights, 90)
        self.labels = distinct_names(names, widest)
        captions = [*self.labels, rest] if others else self.labels
        width = min(max(text_width(it, _NAME_SIZE) for it in captions), widest)
        self.beside = box.inset(left=max(width, 280) + 36)

        def name(words: str, y: float, ink: Live[Paint]) -> Text:
            at = box.left, y
            return Text(words, at, ink, size=_NAME_SIZE, align="left", max_width=width + 1)

        def ink_of(row: int) -> Live[Paint]:
            return lambda: Ink.QUIET if dropped(row) and row != self.lit() else Ink.TEXT

        self.names = [name(self.labels[it], self.middles[it], ink_of(it)) for it in range(named)]
        if others:
            self.names.append(name(rest, box.bottom - _BAND_ROWS * pitch / 2, Ink.QUIET))


class Bars(Group):
    """`lengths` and `origin` are shares of the width. A dot marks a length of exactly 0.

    Animate `box`: the rows line up with their names while it is as tall as `rows.beside`.
    """

    def __init__(
        self,
        box: Box,
        rows: Rows,
        lengths: Live[np.ndarray],
        origin: Live[float],
        ink: Live[Paint],
    ) -> None:
        self.box = Value(box)
        self.rows = rows
        self._lengths = lengths
        self.origin = Derived(lambda: self.box().at(read(origin), 0)[0])
        self._scale = Derived(lambda: self.box().height / rows.beside.height)
        self._middles = Derived(
            lambda: self.box().top + self._scale() * (rows.middles - rows.beside.top)
        )
        self.bars = Figure(
            lambda: self._outlines(read(lengths)), ink, width=0, fill=0.9, clip=self.box
        )
        self.zeros = Mark(self._zero_dots, layer=Layer.MARKER)
        self.furniture = Mark(self._furniture, layer=Layer.GRID)
        super().__init__(self.furniture, self.bars, self.zeros)

    def ghosts(self, lengths: Live[np.ndarray]) -> Figure:
        """Outlines, for what the coefficients once were."""
        return Figure(
            lambda: self._outlines(read(lengths)),
            _GHOST,
            width=THIN,
            layer=Layer.AREA,
            clip=self.box,
        )

    def lone_bar(self, row: int, length: Live[float], fill: float) -> Figure:
        """A translucent bar in one row, for what its coefficient once was."""
        alone = np.arange(len(self.rows.middles)) == row
        return Figure(lambda: self._outlines(alone * read(length)), width=THIN, fill=fill)

    def lit_ghost(self, row: int, length: float, tag: str) -> Group:
        """The longest bar as it once was, with `tag` beyond the 0 that is written in its row."""
        x = self.origin() - np.sign(length) * (_NUMBER_GAP + 44)
        words = Text(
            tag,
            (x, self._middles()[row]),
            size=Size.LABEL,
            align="left" if length < 0 else "right",
            max_width=self.box().right - x if length < 0 else x - self.box().left,
        )
        return Group(self.lone_bar(row, length, fill=0.2), words)

    def number(self, row: int, content: Live[str], ink: Paint, *, negative: bool = False) -> Text:
        """Beside the axis, on the side that a named row's bar leaves free."""
        shift = _NUMBER_GAP if negative else -_NUMBER_GAP
        return Text(
            content,
            lambda: (self.origin() + shift, self._middles()[row]),
            ink,
            size=_NAME_SIZE,
            align="left" if negative else "right",
            max_width=180,
        )

    def written_zeros(self, ghosts: np.ndarray) -> list[Text]:
        """A 0 in each named row whose length is one, on the far side from the longest ghost."""
        negative = bool(ghosts[np.abs(ghosts).argmax()] < 0)

        def content(row: int) -> Live[str]:
            return lambda: "" if read(self._lengths)[row] else "0"

        rows = range(self.rows.named)
        return [self.number(row, content(row), Ink.ZERO, negative=negative) for row in rows]

    def band(self, row: int, left: float | None = None) -> paths.Path:
        """The outline of a named row, which can begin further `left`, to take in its name."""
        box, y, half = self.box(), self._middles()[row], 0.76 * self.rows.thickness[row]
        return paths.rectangle(Box((left or box.left) - 14, y - half, box.right + 14, y + half))

    def spotlight(self, row: int, left: float | None = None) -> Figure:
        return Figure(lambda: self.band(row, left), Ink.TEXT, width=2.5, layer=Layer.AREA)

    def _outlines(self, lengths: np.ndarray) -> paths.Path:
        width, scale = self.box().width, self._scale()
        # What is not zero stays visible, however small.
        reach = np.sign(lengths) * np.clip(np.abs(lengths) * width, _SHORTEST_BAR, width)
        x = self.origin() + np.outer(reach, (0, 1, 1, 0))
        y = self._middles()[:, None] + np.outer(scale * self.rows.thickness / 2, (-1, -1, 1, 1))
        corners = np.stack([x, y], axis=-1)[lengths != 0]
        return paths.segments(corners, np.roll(corners, -1, axis=1))

    def _zero_dots(self) -> Iterator[Shape | Dots]:
        x, rows, middles = self.origin(), self.rows, self._middles()
        zeros = np.flatnonzero(read(self._lengths) == 0)
        for y in middles[zeros[zeros < rows.named]]:
            yield Shape(paths.circle((x, y), 7), Ink.ZERO, fill=1)
        if len(small := middles[zeros[zeros >= rows.named]]):
            radius = float(np.clip(0.7 * self._scale() * rows.thickness[-1], 3, 7))
            yield Dots(np.column_stack([np.full(len(small), x), small]), Ink.ZERO, radius)

    def _furniture(self) -> Iterator[Shape]:
        box, x, named = self.box(), self.origin(), self._middles()[: self.rows.named]
        rules = (named[1:] + named[:-1]) / 2
        guides = paths.segments([(box.left, y) for y in rules], [(box.right, y) for y in rules])
        yield Shape(guides, Ink.GRID, THIN)
        yield Shape(paths.segments((x, box.top), (x, box.bottom)), Ink.QUIET, THIN)


def span_of(fits: ArrayLike, named: int) -> np.ndarray:
    """How far the bars of these fits reach to the left and to the right, with room for numbers."""
    values = np.atleast_2d(np.asarray(fits))
    # Near copies have huge coefficients, which must not dwarf the named ones.
    limit = 2 * np.abs(values[:, :named]).max()
    span = np.minimum([-values.min(initial=0), values.max(initial=0)], limit)
    whole = span.sum() or 1
    return np.maximum(span + 0.02 * whole, 0.45 * span.max() or 1)
