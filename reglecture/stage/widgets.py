"""Small assemblies of marks: a slider, a legend and a table."""

from collections.abc import Sequence

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Dot, Figure
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Group
from reglecture.stage.panels.panel import DotStyle
from reglecture.stage.values import Live, read


class Slider(Group):
    """A caption above a track, whose knob is `share` (0 to 1) of the way along."""

    def __init__(
        self, box: Box, share: Live[float], caption: Live[str], ink: Live[Paint] = Ink.TEXT
    ) -> None:
        start = np.array([box.left + 13, box.bottom - 13])
        length = np.array([box.width - 26, 0])

        def knob() -> np.ndarray:
            return start + length * min(max(read(share), 0), 1)

        at = (box.left, box.bottom - 62)
        super().__init__(
            Figure(paths.segments(start, start + length), Ink.QUIET, width=THIN, layer=Layer.AXES),
            Figure(lambda: paths.segments(start, knob()), ink, width=BOLD + 1),
            Dot(knob, ink, radius=12),
            Text(caption, at, ink, size=Size.LABEL, align="left", max_width=box.width),
        )


def legend_entry(box: Box, style: DotStyle, meaning: Live[str]) -> Group:
    """A sample dot and what it means, centred on the height of `box`."""
    x, y = box.at(0, 0.5)
    return Group(
        Dot((x + 13, y), style.ink, radius=4 + 1.8 * style.radius, ring=style.ring),
        Text(meaning, (x + 42, y), size=36, align="left", max_width=box.width - 42, lines=2),
    )


Cell = str | tuple[str, Paint]


class Table(Group):
    """The first row is the header, and the first column names the rows."""

    def __init__(
        self, box: Box, rows: Sequence[Sequence[Cell]], widths: Sequence[float] | None = None
    ) -> None:
        bands = box.rows(*[1] * len(rows), gap=0)
        self.cells = [_row(row, band, widths) for row, band in zip(rows, bands, strict=True)]
        self.rules = [
            Figure(
                paths.segments(band.at(0, 1), band.at(1, 1)),
                Ink.QUIET if index == 0 else Ink.GRID,
                width=THIN,
                layer=Layer.GRID,
            )
            for index, band in enumerate(bands[:-1])
        ]
        super().__init__(self.cells, self.rules)


def _row(cells: Sequence[Cell], band: Box, widths: Sequence[float] | None) -> list[Text]:
    places = band.columns(*(widths or [1] * len(cells)), gap=24)
    return [
        _cell(cell, place, is_name=column == 0)
        for column, (cell, place) in enumerate(zip(cells, places, strict=True))
    ]


def _cell(cell: Cell, place: Box, is_name: bool) -> Text:
    content, ink = (cell, Ink.TEXT) if isinstance(cell, str) else cell
    return Text(
        content,
        place.at(0 if is_name else 0.5, 0.5),
        ink,
        align="left" if is_name else "center",
        max_width=place.width,
        lines=2 if place.height > 2.6 * Size.BODY else 1,
    )
