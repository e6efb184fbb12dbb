"""Test errors over many small training sets: a row of dots for each method."""

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    Axis,
    Box,
    Chart,
    Derived,
    DotStyle,
    Group,
    Ink,
    Labels,
    Text,
    Value,
    text_width,
)

from .scarce_rows import ScarceRows

PLOT = Box(520, 160, SAFE.right, 836)
_GOLDEN = 0.618  # steps of this share scatter dots evenly
_OUTLYING = 0.1  # the share of wild fits that may lie beyond the axis
_LONG_NUMBER = 100_000  # ticks with as many digits need more room


class SplitChart(Chart):
    """`done` counts the splits."""

    def __init__(self, label: Labels, scarce: ScarceRows) -> None:
        splits = scarce.splits
        methods = splits.least_squares, splits.lasso, splits.ridge
        errors = np.array([it.errors for it in methods])
        low, high = errors.min(), np.quantile(errors, 1 - _OUTLYING, axis=1).max()
        high = min(errors.max(), high + 0.2 * (high - low))
        wide = bool(0 < 20 * low < high)
        ends = (low / 1.2, high * 1.2) if wide else low + (high - low) * np.array([-0.06, 1.02])
        steps = 8 if high < _LONG_NUMBER else 5
        across = Axis(ends[0], ends[1], label("test_error"), log=wide, steps=steps)
        up = Axis.unmarked(3, 0)
        super().__init__(PLOT, across, up, gutter=0, foot=0, style=FULL_FRAME)
        self.total, self.done = len(splits.seen), Value(0.0)
        self._count = Derived(lambda: round(self.done()))
        self._plain, self._tuned = splits.least_squares.median, label("tuned")
        names = label("unpenalized_method"), label("l1_name"), label("l2_name")
        typical = scarce.least_squares, scarce.lasso, scarce.ridge
        self.methods, self.medians = [], []
        for row, ink in enumerate([Ink.TEXT, Ink.L1, Ink.L2]):
            self.methods.append(self._method(row, names[row], errors[row], ink))
            number = label("typical", value=typical[row], first=not row)
            self.medians.append(self._median(row, number, methods[row].median, ink))

    def _method(self, row: int, name: str, errors: np.ndarray, ink: Ink) -> Group:
        heights = row + 0.46 + 0.36 * (_GOLDEN * np.arange(len(errors)) % 1)
        points = np.column_stack([errors, heights])
        at = SAFE.left, self.to_screen((self.x.low, row + 0.58))[1]
        note = Text(
            self._tuned, np.add(at, (0, 56)), Ink.QUIET, size=38, align="left", max_width=390
        )
        return Group(
            [note] if row else [],
            Text(name, at, ink, size=52, align="left", max_width=360),
            self.cloud(lambda: points[: self._count()], DotStyle(ink, 8)),
        )

    def _median(self, row: int, number: str, median: float, ink: Ink) -> Group:
        """Least squares' runs down the whole chart, and an arrow leads from it to each other."""
        tick = self.curve([(median, row + 0.3), (median, row + 0.9)], ink, width=8)
        (x, y), plain = self.to_screen((median, row + 0.13)), self.to_screen((self._plain, 0))[0]
        if not row:
            level = self.curve([(median, 0.3), (median, 3)], ink, width=3)
            return Group(tick, level, Text(number, (x, y), ink, size=52, max_width=500))
        clear = text_width(number, 52) / 2 + 16
        at = (min(x, plain - clear) if x < plain else max(x, plain + clear)), y
        arrow = self.arrow((self._plain, row + 0.36), (median, row + 0.36), ink, width=6)
        return Group(tick, arrow, Text(number, at, ink, size=52, max_width=500))
