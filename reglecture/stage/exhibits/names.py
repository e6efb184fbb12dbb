"""The names of a table's columns, made to fit a chart."""

from collections.abc import Sequence

from reglecture.data.labels import shortened
from reglecture.stage.lettering.text import SMALLEST, text_width


def distinct_names(names: Sequence[str], width: float) -> list[str]:
    """Names that still differ when `Text` has fitted each of them to `width`."""
    return shortened(names, lambda name: text_width(name, SMALLEST) <= width)
