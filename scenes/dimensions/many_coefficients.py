"""A thousand coefficients as dots: in a block, or each on its stem. A zero goes dark."""

from collections.abc import Callable, Iterator
from math import ceil

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Box,
    Dots,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Mark,
    Mix,
    Paint,
    Shape,
    Size,
    Text,
    Value,
    paths,
    read,
)
from reglecture.stage.exhibits.markers import star
from regmath.thresholds import soft_edge

from .facts import Recovery

WIDE = Box(250, 170, 1804, 940)
OVER_TABLE, TABLE = WIDE._replace(bottom=560), WIDE._replace(top=600, bottom=870)
HALVES = dict(zip(("l1", "l2"), Box(110, 236, 1810, 944).columns(1, 1, gap=90), strict=True))
DARK = Mix(Ink.GRID, Ink.QUIET, 0.12)
_TALLEST = 2.1
_SIZES = 12
"""Dots come in so many sizes, as equal ones are drawn together."""


def on_stems(values: np.ndarray, box: Box) -> np.ndarray:
    heights = box.center[1] - values * box.height / 2 / _TALLEST
    return np.column_stack([np.linspace(box.left, box.right, len(values)), heights])


def in_block(count: int, box: Box) -> tuple[np.ndarray, float]:
    """The dots' places, a column at a time, and the space between them."""
    height = int(np.sqrt(count * 0.625))
    width = ceil(count / height)
    spacing = min(box.width / width, box.height / height)
    cells = np.column_stack(np.divmod(np.arange(count), height))
    return box.center + spacing * (cells - (np.array([width, height]) - 1) / 2), spacing


class Coefficients(Mark):
    """`packed` takes them from their stems (0) to a block (1), where area stands for size.

    With `stars`, a sparse set is marked as the truth.
    """

    def __init__(
        self,
        values: np.ndarray,
        ink: Live[Paint],
        box: Live[Box],
        packed: float = 0,
        *,
        stars: bool = False,
    ) -> None:
        self.values, self.packed, self.shown = Value(values), Value(packed), Value(1.0)
        self._ink, self._box, self._stars = ink, box, stars
        super().__init__(self._shapes, layer=Layer.CURVE, clip=lambda: read(box).grown(24))

    def places(self) -> np.ndarray:
        values, box = self.values(), read(self._box)
        stems = on_stems(values, box)
        places: np.ndarray = stems + self.packed() * (in_block(len(values), box)[0] - stems)
        return places

    def spots(self, chosen: np.ndarray, ink: Ink) -> Mark:
        return Mark(
            lambda: [Dots(self.places()[chosen], ink, 10)], layer=Layer.MARKER, clip=self.clip
        )

    def rings(self, chosen: np.ndarray) -> Mark:
        return Mark(
            lambda: [Dots(self.places()[chosen], Ink.NEAR_ZERO, 15, ring=True)], layer=Layer.MARKER
        )

    def gaps(self, truth: np.ndarray) -> Mark:
        """From each true feature's dot to its true value."""

        def shapes() -> list[Shape]:
            ends = np.array([self.places(), on_stems(truth, read(self._box))])[:, truth != 0]
            return [Shape(paths.segments(*ends), Ink.BIAS, 7)]

        return Mark(shapes, layer=Layer.CURVE + 1, clip=self.clip)

    def _shapes(self) -> Iterator[Shape | Dots]:
        total, box, packed = len(self.values()), read(self._box), self.packed()
        count = round(self.shown() * total)
        values, places, ink = self.values()[:count], self.places()[:count], read(self._ink)
        lit, largest = values != 0, 13 + packed * (0.62 * in_block(total, box)[1] - 13)
        yield Dots(places[~lit], DARK, 0.25 * largest)
        sparse = np.count_nonzero(self.values()) < 0.2 * total
        if packed < 0.2 and lit.any():
            feet = np.column_stack([places[lit, 0], np.full(lit.sum(), box.center[1])])
            opacity = (1 - 5 * packed) * (0.9 if sparse else 0.35)
            yield Shape(paths.segments(feet, places[lit]), ink, 5 if sparse else 1, opacity=opacity)
        if self._stars and sparse:
            yield from (Shape(star(it, 21, 9), Ink.TEXT, fill=1) for it in places[lit])
            return
        sizes = np.ceil(_SIZES * np.sqrt(np.abs(values) / _TALLEST)).clip(3, _SIZES)
        for size in np.unique(sizes[lit]):
            yield Dots(places[lit & (sizes == size)], ink, largest * size / _SIZES)


def scale(labels: Labels, box: Value[Box]) -> Group:
    def tick(value: int) -> Text:
        def at() -> np.ndarray:
            return np.subtract(on_stems(np.array([value]), box())[0], (34, 0))

        return Text(labels("size", value=value), at, Ink.QUIET, align="right")

    name = Text(labels("symbol"), lambda: (124, box().center[1]), size=Size.TITLE)
    return Group(name, [tick(it) for it in (-2, 0, 2)])


def noise_band(recovery: Recovery, box: Box) -> Figure:
    """As far as noise alone could move a coefficient: a pull of λ is a distance of λ/2."""
    ends = on_stems(np.array([1, -1]) * soft_edge(recovery.strength), box)
    band = paths.rectangle(Box.around(ends).within(box))
    return Figure(band, Ink.LOSS, width=3, fill=0.16, layer=Layer.AREA)


def name_of_truth(labels: Labels, truth: np.ndarray, box: Callable[[], Box]) -> Label:
    """By the last star on the tallest one's side, where no other is in its way."""

    side = np.sign(truth[np.abs(truth).argmax()])
    index = np.flatnonzero(np.sign(truth) == side)[-1]

    def last() -> np.ndarray:
        place: np.ndarray = on_stems(truth, box())[index]
        return place

    room = WIDE.grown(50).within(SAFE)
    return Label(labels("truth"), last, angle=90 * side, gap=36, size=48, within=room)


def data_table(labels: Labels, recovery: Recovery) -> Group:
    """As wide as it has features, and as tall as it has rows, as far as there is room."""
    height = min(TABLE.width * recovery.rows / recovery.features, TABLE.height)
    box, cells = TABLE._replace(bottom=TABLE.top + height), recovery.positive_cells
    shares = (np.argwhere(cells) + 0.5) / cells.shape
    places = box[:2] + shares[:, ::-1] * (box.width, box.height)
    return Group(
        Mark(lambda: [Dots(places, Ink.QUIET, 3)], layer=Layer.CLOUD),
        Figure(paths.rectangle(box.grown(3)), Ink.QUIET, width=THIN),
        Text(labels("table_shape"), (box.center[0], box.bottom + 48), size=48),
    )
