"""The flat bowls' zeros by the size of the search: as clouds, and as numbers."""

from collections.abc import Callable, Sequence

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Live,
    Motion,
    Size,
    Text,
    Value,
    linear,
    paths,
    read,
)
from reglecture.stage.exhibits.trial_board import ASIDE, TrialBoard, aside
from reglecture.stage.exhibits.trial_clouds import Styles, TrialCloud
from regmath.tally import Tally

from .facts import Facts, Search
from .grid_search import ringing
from .spreading import HALVES

_DRAWN = 1000.0
"""More marks than this would overlap, and the rings would hide the rest."""


def flat_cloud(board: TrialBoard, facts: Facts, found: Callable[[Tally], np.ndarray]) -> TrialCloud:
    def styles(tally: Tally) -> Styles:
        return ringing(tally, found(tally))

    cloud = TrialCloud(board, facts.weak, l1=styles, l2=styles)
    cloud.solved.set(min(_DRAWN, facts.trials))
    return cloud


class Fineness:
    """One of the facts' grids, of `size` trial points."""

    def __init__(self, facts: Facts) -> None:
        self._facts, self._place = facts, Value(0.0)
        self._index = Derived(lambda: round(self._place()))
        self.size = Derived(lambda: facts.grids[self._index()])

    def to(self, search: int) -> Motion:
        place = self._facts.grids.index(self._facts.searches[search].size)
        return self._place.to(float(place), linear)

    def cloud(self, board: TrialBoard) -> TrialCloud:
        return flat_cloud(board, self._facts, lambda it: it.grids_with_zero > self._index())


class SearchRates:
    """`sizes` start the rows, and each method has a column of `cells` under its name."""

    def __init__(self, labels: Labels, searches: Sequence[Search]) -> None:
        bands = ASIDE._replace(left=ASIDE.left - 40, top=200, bottom=720).rows(1, 1, 1, 1, gap=0)
        heads, *rows = (band.columns(1.1, 1, 1, gap=36) for band in bands)

        def cell(words: str, box: Box, ink: Ink, size: float = Size.BODY) -> Text:
            return Text(words, box.center, ink, size=size, max_width=box.width, lines=2)

        rule = paths.segments(bands[0].at(0, 1), bands[0].at(1, 1))
        self.frame = Group(
            cell(labels("test_points"), heads[0], Ink.TEXT),
            Figure(rule, Ink.QUIET, width=THIN, layer=Layer.AXES),
            aside(labels("each_mark"), 900, size=Size.BODY),
        )
        self.sizes = [
            cell(labels("grid_size", size=it.size), row[0], Ink.TEXT, Size.TITLE)
            for it, row in zip(searches, rows, strict=True)
        ]
        self.key = {
            name: Group(
                Dot((ASIDE.left, 820), Ink.NEAR_ZERO, radius=14, ring=True),
                aside(labels(name), 820, Ink.NEAR_ZERO, indent=40),
            )
            for name in ("near_miss", "false_zeros")
        }
        self.names, self.cells = {}, {}
        for column, key, ink in ((1, "l2", Ink.NEAR_ZERO), (2, "l1", Ink.ZERO)):
            self.names[key] = cell(labels(f"{key}_name"), heads[column], Ink(key))
            self.cells[key] = [
                cell(labels("rate", share=getattr(it, key)), row[column], ink, Size.DISPLAY)
                for it, row in zip(searches, rows, strict=True)
            ]


class Reports:
    """Under each half of the frame: its method, and the `shares` that the searches report."""

    def __init__(self, labels: Labels, facts: Facts, finest: Live[int]) -> None:
        sizes = Derived(lambda: list(dict.fromkeys((facts.grids[0], read(finest)))))

        def report(key: str, half: Box, ink: Ink) -> Text:
            found = getattr(facts.weak, key).refined_zero_shares
            return Text(
                lambda: labels(f"{key}_reported", shares=[found[it] for it in sizes()]),
                (half.center[0], 915),
                ink,
                size=64,
                max_width=750,
            )

        self.shares = list(map(report, ("l1", "l2"), HALVES, (Ink.ZERO, Ink.NEAR_ZERO)))
        self.words = Group(
            self.shares,
            Text(lambda: labels("searched", sizes=sizes()), (960, 832), size=44, max_width=540),
            [
                Text(labels(f"{key}_name"), (half.center[0], 832), Ink(key), size=56, max_width=340)
                for key, half in zip(("l1", "l2"), HALVES, strict=True)
            ],
        )
