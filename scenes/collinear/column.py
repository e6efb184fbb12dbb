"""The corner that the valley leaves free, and the words that stand in it."""

from reglecture.stage import SAFE, Box, Ink, Live, Size, Text

COLUMN = Box(1230, 150, SAFE.right, 700)


def line_start(row: int) -> tuple[float, float]:
    """Row 0 lies under the heading."""
    return COLUMN.left, COLUMN.top + 135 + 95 * row


def column_line(words: Live[str], ink: Ink, row: int) -> Text:
    return Text(words, line_start(row), ink, size=Size.TITLE, align="left", max_width=COLUMN.width)


def column_heading(words: Live[str], ink: Ink = Ink.TEXT) -> Text:
    return column_line(words, ink, -1)
