"""A thousand coefficients as dots: in a block, or each on its stem. A zero goes dark."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Group,
    Ink,
    Label,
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
from reglecture.stage.marks import Dots, Figure
from reglecture.stage.panels.norm_panel import Labels

from .facts import Recovery

STEMS, STRIP = Box(290, 140, 1814, 640), Box(290, 680, 1814, 950)
"""The coefficients, and under them what belongs to each feature: its column, or its pull."""
BLOCK = Box(260, 170, 1660, 950)
HALVES = dict(zip(("l1", "l2"), Box(96, 270, 1824, 800).columns(1, 1), strict=True))
DARK = Mix(Ink.GRID, Ink.QUIET, 0.12)
_TALLEST = 2.1
_SIZES = 12
"""Dots come in so many sizes, as equal ones are drawn together."""
_GATE = 0.62
"""Where a pull of λ is, as a share of the strip's half height."""


def _across(count: int) -> np.ndarray:
    return np.linspace(STEMS.left, STEMS.right, count)


def on_stems(values: np.ndarray) -> np.ndarray:
    heights = STEMS.center[1] - values * STEMS.height / 2 / _TALLEST
    return np.column_stack([_across(len(values)), heights])


def in_block(count: int, box: Box) -> tuple[np.ndarray, float]:
    """The dots' places, a column at a time, and the space between them."""
    height = int(np.sqrt(count * 0.625))
    width = -(-count // height)
    spacing = min(box.width / width, box.height / height)
    cells = np.column_stack(np.divmod(np.arange(count), height))
    return box.center + spacing * (cells - (np.array([width, height]) - 1) / 2), spacing


class Coefficients(Mark):
    """`packed` takes them from their stems (0) to a block (1), where area stands for size."""

    def __init__(self, values: np.ndarray, ink: Live[Paint], block: Box = BLOCK) -> None:
        self.values, self.packed, self.shown = Value(values), Value(0.0), Value(1.0)
        self._ink, (self._cells, self._spacing) = ink, in_block(len(values), block)
        super().__init__(self._shapes, layer=Layer.CURVE)

    def places(self) -> np.ndarray:
        stems = on_stems(self.values())
        places: np.ndarray = stems + self.packed() * (self._cells - stems)
        return places

    def rings(self, chosen: np.ndarray, ink: Ink) -> Mark:
        return Mark(
            lambda: [Shape(paths.circle(it, 17), ink, 3.5) for it in self.places()[chosen]],
            layer=Layer.MARKER,
        )

    def _shapes(self) -> Iterator[Shape | Dots]:
        count, packed = round(self.shown() * len(self._cells)), self.packed()
        values, places, ink = self.values()[:count], self.places()[:count], read(self._ink)
        lit, largest = values != 0, 10 + packed * (0.62 * self._spacing - 10)
        yield Dots(places[~lit], DARK, 0.3 * largest)
        if packed < 0.2 and lit.any():
            feet = np.column_stack([places[lit, 0], np.full(lit.sum(), STEMS.center[1])])
            sparse = lit.mean() < 0.2
            opacity = (1 - 5 * packed) * (0.9 if sparse else 0.35)
            yield Shape(paths.segments(feet, places[lit]), ink, 4 if sparse else 1, opacity=opacity)
        sizes = np.ceil(_SIZES * np.sqrt(np.abs(values) / _TALLEST)).clip(3, _SIZES)
        for size in np.unique(sizes[lit]):
            yield Dots(places[lit & (sizes == size)], ink, largest * size / _SIZES)


def scale(labels: Labels, recovery: Recovery) -> Group:
    """For the stems, with the name of the true ones."""

    def tick(value: int) -> Text:
        at = STEMS.left - 30, on_stems(np.array([value]))[0, 1]
        return Text(labels("size", value=value), at, Ink.QUIET, size=Size.LABEL, align="right")

    name = Text(labels("symbol"), (130, STEMS.center[1]), size=Size.TITLE)
    tallest = on_stems(recovery.truth)[np.abs(recovery.truth).argmax()]
    truth = Label(labels("truth"), tallest, Ink.QUIET, angle=0, within=STEMS)
    return Group(name, truth, [tick(it) for it in (-2, 0, 2)])


def captions(labels: Labels, recovery: Recovery) -> Group:
    """For both fits, packed side by side."""
    words = Group()
    for key, error, fit in (
        ("l1", recovery.lasso_error, recovery.lasso),
        ("l2", recovery.ridge_error, recovery.ridge),
    ):
        x, kept = HALVES[key].center[0], labels("nonzero", count=np.count_nonzero(fit))
        words.include(Text(labels(f"{key}_name"), (x, 212), Ink(key), size=Size.TITLE))
        words.include(Text(kept, (x, 850), Ink(key)))
        words.include(Text(labels("error", value=error), (x, 920)))
    return words


def data_table(labels: Labels, recovery: Recovery) -> Group:
    """As wide as it has features, and as tall as it has rows, as far as there is room."""
    height = min(STRIP.width * recovery.rows / recovery.features, STRIP.height)
    box, cells = STRIP._replace(bottom=STRIP.top + height), recovery.positive_cells
    shares = (np.argwhere(cells) + 0.5) / cells.shape
    places = box[:2] + shares[:, ::-1] * (box.width, box.height)
    return Group(
        Mark(lambda: [Dots(places, Ink.NOT_ZERO, 3)], layer=Layer.CLOUD),
        Figure(paths.rectangle(box.grown(3)), Ink.QUIET, width=THIN),
        Text(labels("rows"), (180, box.center[1]), max_width=160, lines=2),
    )


class Pulls:
    """Each feature's, between gates at ±λ. Those that have reached a gate are lit."""

    def __init__(self, labels: Labels, recovery: Recovery) -> None:
        self.values = Value(recovery.noise_pulls / recovery.strength)
        middle, reach = STRIP.center[1], _GATE * STRIP.height / 2
        gates = {"limit": middle - reach, "lower_limit": middle + reach}

        def places() -> np.ndarray:
            return np.column_stack([_across(recovery.features), middle - reach * self.values()])

        self.dots = Group(
            Mark(lambda: [Dots(places(), Ink.LOSS, 3)]),
            Text(labels("pull"), (96, middle), Ink.LOSS, align="left", max_width=170),
        )
        self.at_gates = Mark(lambda: [Dots(places()[recovery.lasso != 0], Ink.L1, 9)])
        between = Box(STRIP.left, gates["limit"], STRIP.right, gates["lower_limit"])
        self.gates = Group(
            Figure(paths.rectangle(between), Ink.ZERO, width=0, fill=0.08, layer=Layer.AREA)
        )
        for name, y in gates.items():
            line = paths.segments((STRIP.left, y), (STRIP.right, y))
            self.gates.include(Figure(line, Ink.L1, width=4, layer=Layer.FAINT))
            at = STRIP.left - 24, y
            self.gates.include(Text(labels(name), at, Ink.L1, size=Size.TITLE, align="right"))
