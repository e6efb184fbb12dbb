"""Sheets of cards in a row, to scale: the whole of each is one cell of the next."""

from itertools import pairwise

from reglecture.stage import (
    SAFE,
    Box,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Live,
    Mark,
    Motion,
    Text,
    Value,
    fade_in,
    in_turn,
    paths,
    read,
    together,
)

from .cards import SHEET, tiles
from .facts import Facts

_ROW = SAFE._replace(top=330, bottom=690)


class Sheets:
    """`first` starts where the cards were."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        few = facts.few.features
        counts = range(few, facts.many.features + 1, few)
        self._places = places = _ROW.columns(*[1] * len(counts), gap=96)
        self._first_box, side = Value(SHEET), 2 ** (-few / 2)

        def sheet(box: Live[Box]) -> Mark:
            return Mark(lambda: tiles(read(box), few))

        def shrinking(whole: Box, onto: Box) -> Group:
            cell = Box(*onto.at(0, 0.5), *onto.at(side, 0.5 + side))
            beam = paths.polygon([whole.at(1, 0), cell.at(0, 0), cell.at(0, 1), whole.at(1, 1)])
            return Group(
                Figure(beam, Ink.QUIET, width=2, fill=0.2, layer=Layer.AREA),
                Figure(paths.rectangle(cell), width=3, fill=1, layer=Layer.MARKER),
                sheet(onto),
            )

        def names(count: int, box: Box) -> Group:
            x, room = box.center[0], box.width
            return Group(
                Text(labels("features", count=count), (x, box.top - 70), size=64, max_width=room),
                Text(
                    labels("models", count=2**count), (x, box.bottom + 70), size=48, max_width=room
                ),
                Text(labels("models_name"), (x, box.bottom + 136), size=48, max_width=room),
            )

        self.first = sheet(self._first_box)
        self._names = list(map(names, counts, places))
        self._rest = [shrinking(*it) for it in pairwise(places)]

    def make_room(self) -> Motion:
        return together(self._first_box.to(self._places[0]), fade_in(self._names[0]).during(0.7, 1))

    def multiply(self) -> Motion:
        return in_turn(*map(fade_in, self._rest, self._names[1:]))
