"""Lays stills out in a grid, each above its words."""

from collections.abc import Sequence
from io import BytesIO
from json import dumps
from typing import NamedTuple

import typst
from PIL import Image

from reglecture.parameters.theme import Theme
from reglecture.script.formulas import EMPTY_ROOT

_COLUMNS = 3
_STILL = (640, 360)
_GAP = 12
# The words arrive as data, so Typst never reads them as markup.
_CAPTIONS = f"""
#set page(width: {_STILL[0]}pt, height: auto, margin: 8pt, fill: rgb(sys.inputs.paper))
#set text(font: "New Computer Modern", size: 21pt, fill: rgb(sys.inputs.ink))
#json(bytes(sys.inputs.cells)).map(((name, words)) => [*#name* #h(6pt) #words]).join(pagebreak())
"""


class Cell(NamedTuple):
    still: Image.Image
    name: str
    words: str


def contact_sheet(cells: Sequence[Cell], theme: Theme) -> Image.Image:
    captions = _captions(cells, theme)
    heights = [
        _STILL[1] + max(it.height for it in captions[first : first + _COLUMNS]) + _GAP
        for first in range(0, len(cells), _COLUMNS)
    ]
    pitch = _STILL[0] + _GAP
    sheet = Image.new("RGB", (_COLUMNS * pitch + _GAP, sum(heights) + _GAP), theme.grid)
    for index, (cell, caption) in enumerate(zip(cells, captions, strict=True)):
        row, column = divmod(index, _COLUMNS)
        left, top = _GAP + column * pitch, _GAP + sum(heights[:row])
        sheet.paste(cell.still.resize(_STILL, reducing_gap=1), (left, top))
        sheet.paste(caption, (left, top + _STILL[1]))
    return sheet


def _captions(cells: Sequence[Cell], theme: Theme) -> list[Image.Image]:
    inputs = {
        "cells": dumps([(cell.name, cell.words) for cell in cells]),
        "paper": theme.grid,
        "ink": theme.text,
    }
    pages = typst.compile(
        _CAPTIONS.encode(),
        root=EMPTY_ROOT,
        format="png",
        ppi=72,
        sys_inputs=inputs,
        ignore_system_fonts=True,
    )
    return [Image.open(BytesIO(page)) for page in (pages if isinstance(pages, list) else [pages])]
