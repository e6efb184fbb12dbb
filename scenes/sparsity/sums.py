"""What each penalty adds up: a square on each of ridge's bars, or the lasso's bars end to end."""

from collections.abc import Iterator

import numpy as np

from reglecture.facts.features import leading
from reglecture.stage import (
    SAFE,
    Box,
    Figure,
    Group,
    Ink,
    Labels,
    Motion,
    Text,
    Value,
    fade_in,
    in_turn,
    paths,
    together,
)
from reglecture.stage.exhibits.bars import Bars, Rows, span_of

from .facts import Facts

CHART, _PILE = Box(SAFE.left, 380, 960, 946), Box(1040, 420, SAFE.right, 946)
_LARGEST_SQUARE, _GAP, _THICKNESS, _ROOM_FOR_A_NAME = 265, 10, 90, 90


class Sum:
    """The `chart` of one fit, and a copy of each named bar, which goes to the pile beside it."""

    def __init__(self, label: Labels, facts: Facts, key: str) -> None:
        names, ink = leading(facts.labels), Ink(key)
        values = facts.regression[key].coefficients
        rest = label("more", more=facts.count - len(names))
        rows = Rows(CHART, names, facts.count, rest, dropped=lambda row: not values[row])
        both = np.array([it.coefficients for it in facts.regression.values()])
        span, box = span_of(both, len(names)), rows.beside
        l1, l2 = np.abs(both[:, : len(names)])
        room = _PILE.width - _GAP * len(names)
        needs = span.sum() / box.width, l1.sum() / room, l2.sum() / (1.6 * room)
        scale = 1 / max(*needs, l2.max() / _LARGEST_SQUARE)
        bars = Bars(box, rows, values * scale / box.width, span[0] / span.sum(), ink)
        self.names = rows.names
        self.chart = Group(rows.names, bars, bars.written_zeros(-np.abs(values)))
        self.name = Text(label(f"{key}_name"), (_PILE.center[0], 340), ink, size=64)

        shown = np.flatnonzero(values[: len(names)])
        lengths = values[shown] * scale
        places = _squares(np.abs(lengths)) if key == "l2" else _end_to_end(np.abs(lengths))
        self.pieces: list[Figure] = []
        self._moves: list[Motion] = []
        for row, length, place in zip(shown, lengths, places, strict=True):
            x, y, half = bars.origin(), rows.middles[row], rows.thickness[row] / 2
            start = Box.around([(x, y - half), (x + length, y + half)])
            tag = Text(label(f"{key}_piece", index=int(row)), place.center, size=46)
            self._add_piece(start, place, ink, [tag] if place.width > _ROOM_FOR_A_NAME else [])

    def add_up(self) -> Motion:
        return in_turn(*self._moves, overlap=0.8)

    def _add_piece(self, start: Box, place: Box, ink: Ink, tags: list[Text]) -> None:
        box = Value(start)
        piece = Figure(lambda: paths.rectangle(box()), ink, width=2.5, fill=0.3)
        self.pieces.append(piece)
        arriving = fade_in(piece).during(0, 0.1), fade_in(tags).during(0.8, 1)
        self._moves.append(together(box.to(place), *arriving))


def _squares(sides: np.ndarray) -> Iterator[Box]:
    """From left to right, and then on a shelf below."""
    x, floor = _PILE.left, _PILE.top + _LARGEST_SQUARE
    for index, side in enumerate(sides):
        if x + side > _PILE.right:
            x, floor = _PILE.left, floor + 3 * _GAP + sides[index:].max()
        yield Box(x, floor - side, x + side, floor)
        x += side + _GAP


def _end_to_end(lengths: np.ndarray) -> Iterator[Box]:
    top, ends = _PILE.center[1] - _THICKNESS, _PILE.center[0] - lengths.sum() / 2 + lengths.cumsum()
    for length, end in zip(lengths, ends, strict=True):
        yield Box(end - length, top, end, top + _THICKNESS)
