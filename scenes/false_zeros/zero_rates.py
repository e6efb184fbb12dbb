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
from reglecture.stage.panels.norm_panel import Labels
from regmath.tally import Tally

from .facts import Facts, Search
from .grid_search import ringing

_DRAWN = 1000.0
"""More marks than this would overlap, and the rings would hide the rest."""


def flat_cloud(board: TrialBoard, facts: Facts, found: Callable[[Tally], np.ndarray]) -> TrialCloud:
    def styles(tally: Tally) -> Styles:
        return ringing(tally, found(tally))

    cloud = TrialCloud(board, facts.weak, l1=styles, l2=styles)
    cloud.solved.set(min(_DRAWN, facts.trials))
    return cloud


class Fineness:
    """One of the facts' grids, of `size` test points."""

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
            return Text(words, box.center, ink, size=size, max_width=box.width)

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


def caption(labels: Labels, board: TrialBoard, key: str, tally: Tally, *sizes: Live[int]) -> Group:
    """Round a board: its method, and the share of zeros that each search reports."""

    def under(words: Live[str], drop: float, ink: Ink, size: float) -> Text:
        return Text(
            words, lambda: np.add(board.box().at(0.5, 1), (0, drop)), ink, size=size, max_width=680
        )

    searches = Derived(lambda: list(dict.fromkeys(read(it) for it in sizes)))
    shares = Derived(lambda: [tally.refined_zero_shares[it] for it in searches()])
    ink = Ink.ZERO if key == "l1" else Ink.NEAR_ZERO
    return Group(
        board.heading(labels(f"{key}_name"), Ink(key), align="center"),
        under(lambda: labels("searched", sizes=searches()), 48, Ink.TEXT, Size.BODY),
        under(lambda: labels(f"{key}_reported", shares=shares()), 118, ink, Size.TITLE),
    )
