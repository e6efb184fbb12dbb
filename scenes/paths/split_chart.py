"""Test errors over many small training sets: a row of dots for each method."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    THIN,
    Axis,
    Box,
    Chart,
    Derived,
    DotStyle,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Shape,
    Text,
    Value,
    paths,
)
from reglecture.stage.panels.norm_panel import Labels

from .scarce_rows import ScarceRows

PLOT = Box(480, 300, SAFE.right, 836)
STRIP = Box(PLOT.left, 170, PLOT.right, 240)
_GOLDEN = 0.618  # steps of this share scatter dots evenly
_OUTLYING = 0.1  # the share of wild fits that may lie beyond the axis


class SplitChart(Chart):
    """`done` counts the splits. Above the plot, the table's rows show the last training set."""

    def __init__(self, label: Labels, scarce: ScarceRows) -> None:
        splits = scarce.splits
        methods = splits.least_squares, splits.lasso, splits.ridge
        errors = np.array([it.errors for it in methods])
        low, high = errors.min(), np.quantile(errors, 1 - _OUTLYING, axis=1).max()
        high = min(errors.max(), high + 0.2 * (high - low))
        wide = 0 < 20 * low < high
        ends = (low / 1.2, high * 1.2) if wide else low + (high - low) * np.array([-0.06, 1.02])
        across = Axis(ends[0], ends[1], label("test_error"), log=wide, steps=8)
        up = Axis(3, 0, ticks={}, line=False)
        super().__init__(PLOT, across, up, gutter=0, foot=0, style=FULL_FRAME)
        self.total, self.done = len(splits.seen), Value(0.0)
        self._count = Derived(lambda: round(self.done()))
        self._scarce = scarce
        self.table = Group(
            Figure(paths.rectangle(STRIP), Ink.QUIET, width=0, fill=0.25),
            Text(label("table_rows"), (SAFE.left, STRIP.center[1]), align="left", max_width=360),
        )
        self.seen = Mark(self._seen_rows)
        names = label("unpenalized_method"), label("l1_name"), label("l2_name")
        typical = scarce.least_squares, scarce.lasso, scarce.ridge
        self.methods, self.medians = [], []
        for row, ink in enumerate([Ink.TEXT, Ink.L1, Ink.L2]):
            self.methods.append(self._method(row, names[row], errors[row], ink))
            number = label("typical", value=typical[row])
            self.medians.append(self._median(row, number, methods[row].median, ink))
        # Beside each row of dots only, so that it crosses no number.
        for row in (1, 2):
            plain = [(splits.least_squares.median, row + it) for it in (0.38, 0.9)]
            self.medians[0].include(self.curve(plain, width=THIN, dashed=True, layer=Layer.FAINT))

    def _method(self, row: int, name: str, errors: np.ndarray, ink: Ink) -> Group:
        heights = row + 0.46 + 0.36 * (_GOLDEN * np.arange(len(errors)) % 1)
        points = np.column_stack([errors, heights])
        at = SAFE.left, self.to_screen((self.x.low, row + 0.64))[1]
        return Group(
            Text(name, at, ink, size=52, align="left", max_width=360),
            self.cloud(lambda: points[: self._count()], DotStyle(ink, 6)),
        )

    def _median(self, row: int, number: str, median: float, ink: Ink) -> Group:
        return Group(
            self.curve([(median, row + 0.38), (median, row + 0.9)], ink, width=8),
            Text(number, self.to_screen((median, row + 0.19)), ink, size=48, max_width=500),
        )

    def _seen_rows(self) -> Iterator[Shape]:
        shares = (self._scarce.splits.seen[max(self._count() - 1, 0)] + 0.5) / self._scarce.pool
        tops = np.column_stack([STRIP.at(shares, 0)[0], np.full(len(shares), STRIP.top)])
        yield Shape(paths.segments(tops, tops + np.array([0, STRIP.height])), Ink.LOSS, 4)
