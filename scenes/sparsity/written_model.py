"""The lasso's model written out, and what its shortness buys."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import Arrow, Box, Figure, Group, Ink, Mark, Shape, Size, Text, paths

from .facts import Facts

MOST_TERMS = 4
_FACTORS, _NAMES, _ASIDE = 430, 570, 1330
_PITCH, _SIZE = 128, 68


class WrittenModel:
    """`factors` and `names` are the survivors' own; `frame` is the rest of the equation."""

    def __init__(self, label: Callable[..., str], facts: Facts, names: list[str]) -> None:
        shown = names[: min(facts.kept, MOST_TERMS)]
        top = 470 - _PITCH * len(shown) / 2
        ys = top + _PITCH * np.arange(1, len(shown) + 1)
        values = facts.regression["l1"].coefficients
        self.factors = [
            Text(
                label("factor", value=it),
                (_FACTORS, y),
                Ink.L1,
                size=_SIZE,
                align="right",
                max_width=330,
            )
            for it, y in zip(values, ys, strict=False)
        ]
        self.names = [
            Text(name, (_NAMES, y), size=_SIZE, align="left", max_width=600)
            for name, y in zip(shown, ys, strict=True)
        ]
        self.prediction = Text(label("prediction"), (130, top), size=_SIZE, align="left")
        foot = 130, top + _PITCH * (len(shown) + 1)
        self.frame = Group(
            self.prediction,
            [Text(label("times"), (_FACTORS + 58, y), size=_SIZE) for y in ys],
            Text(label("units"), foot, Ink.QUIET, size=Size.LABEL + 2, align="left"),
        )
        self.memory = Group(
            Mark(lambda: _cells(facts.kept, facts.count)),
            _aside(label("stores"), 130, Size.TITLE),
            _aside(label("stored"), 280, Size.LABEL + 2, Ink.QUIET),
        )
        self.reads = _aside(label("readable"), 460, Size.TITLE)
        self.shortlist = Group(
            _aside(label("shortlist"), 640, Size.TITLE),
            _aside(label("slower"), 706, Size.LABEL + 2, Ink.QUIET),
        )
        if shown:
            listed = Box.around([name.box.corners for name in self.names]).grown(22)
            self.shortlist.include(Figure(paths.rectangle(listed), Ink.L1, width=3))
            start = listed.right, float(np.clip(640, listed.top, listed.bottom))
            self.shortlist.include(Arrow(start, (_ASIDE - 24, 640), Ink.L1))


def _aside(words: str, y: float, size: float, ink: Ink = Ink.TEXT) -> Text:
    return Text(words, (_ASIDE, y), ink, size=size, align="left", max_width=490)


def _cells(kept: int, count: int) -> list[Shape]:
    """A cell for each coefficient, filled if it must be stored."""
    strip = Box(_ASIDE, 186, _ASIDE + 490, 230)
    cells = strip.columns(*[1] * min(count, 40), gap=8 if count <= 12 else 2)
    filled = np.ceil(len(cells) * kept / count)
    return [
        Shape(paths.rectangle(cell), Ink.L1, fill=0.9)
        if index < filled
        else Shape(paths.rectangle(cell), Ink.QUIET, 1.5)
        for index, cell in enumerate(cells)
    ]
