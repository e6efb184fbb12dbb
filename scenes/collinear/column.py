"""The corner that the valley leaves free, and the words and bars that stand in it."""

from reglecture.stage import SAFE, Box, Gauge, Group, Ink, Live, Size, Text, read
from reglecture.stage.panels.norm_panel import Labels

from .facts import Facts

COLUMN = Box(1230, 150, SAFE.right, 700)


def line_start(row: int) -> tuple[float, float]:
    """Row 0 lies under the heading."""
    return COLUMN.left, COLUMN.top + 135 + 95 * row


def column_line(words: str, ink: Ink, row: int) -> Text:
    return Text(words, line_start(row), ink, size=Size.TITLE, align="left", max_width=COLUMN.width)


def column_heading(words: str, ink: Ink = Ink.TEXT) -> Text:
    return column_line(words, ink, -1)


def gauge(
    labels: Labels, row: int, name: str, value: Live[float], greatest: float, ink: Ink
) -> Gauge:
    return Gauge(
        COLUMN._replace(bottom=COLUMN.top + 210 + 135 * row),
        labels(name),
        lambda: labels("amount", value=read(value)),
        lambda: read(value) / greatest,
        ink,
    )


def variance_bars(labels: Labels, facts: Facts) -> Group:
    methods = (
        ("least_squares", facts.least_squares, Ink.TEXT),
        ("l1_name", facts.lasso, Ink.L1),
        ("l2_name", facts.ridge, Ink.L2),
    )
    greatest = max(fits.variance for _, fits, _ in methods)
    bars = [
        gauge(labels, row, name, fits.variance, greatest, ink)
        for row, (name, fits, ink) in enumerate(methods)
    ]
    return Group(column_heading(labels("variances")), bars)
