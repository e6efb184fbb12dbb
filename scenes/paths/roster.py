"""One model, written out: each feature's name and coefficient."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Text,
    paths,
    text_width,
)
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.exhibits.path_chart import PathChart
from reglecture.stage.panels.norm_panel import Labels

ROSTER = Box(SAFE.left, 150, 620, 880)
_NAME_WIDTH, _VALUE_WIDTH = 345, 165
_WIDEST_PITCH = 110
_SIZE = 40


class Roster(Group):
    """A row goes dark while its coefficient is zero."""

    def __init__(
        self, label: Labels, named: dict[int, str], coefficients: Callable[[], np.ndarray]
    ) -> None:
        others = len(coefficients()) - len(named)
        rows = len(named) + bool(others)
        pitch = min(ROSTER.height / rows, _WIDEST_PITCH)
        heights = ROSTER.center[1] + pitch * (np.arange(rows) - (rows - 1) / 2)
        self.heights = dict(zip(named, heights, strict=False))
        names = distinct_names(list(named.values()), _NAME_WIDTH)
        crowd = [label("more", more=others)] if others else []
        widest = max(text_width(name, _SIZE) for name in [*names, *crowd])
        self._left = ROSTER.left + max(_NAME_WIDTH - 60 - widest, 0)
        self._label, self._coefficients = label, coefficients
        self.rows = {it: self._row(it, name) for it, name in zip(named, names, strict=True)}
        super().__init__(list(self.rows.values()))
        for words in crowd:
            at = self._left, heights[-1]
            self.include(Text(words, at, Ink.QUIET, size=_SIZE, align="left"))

    def leaders(self, chart: PathChart) -> Figure:
        """From each row to where its path begins."""
        starts = [(ROSTER.right + 14, y) for y in self.heights.values()]
        ends = chart.to_screen([(chart.x.low, chart.trace.at(0)[it]) for it in self.heights])
        lines = paths.segments(starts, ends)
        return Figure(lines, Ink.QUIET, width=THIN, opacity=0.55, layer=Layer.GRID)

    def _row(self, feature: int, name: str) -> tuple[Text, Text]:
        value, y = Derived(lambda: float(self._coefficients()[feature])), self.heights[feature]
        return (
            Text(
                name,
                (self._left, y),
                lambda: Ink.TEXT if value() else Ink.QUIET,
                size=_SIZE,
                align="left",
                max_width=_NAME_WIDTH + 1,
            ),
            Text(
                lambda: self._label("value", value=value()),
                (ROSTER.right, y),
                lambda: Ink.TEXT if value() else Ink.ZERO,
                size=_SIZE,
                align="right",
                max_width=_VALUE_WIDTH,
            ),
        )
