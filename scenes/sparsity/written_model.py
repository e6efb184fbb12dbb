"""The lasso's model written out, and what its shortness buys."""

import numpy as np

from reglecture.stage import Box, Figure, Group, Ink, Labels, Mark, Shape, Size, Text, paths

from .facts import Facts

MOST_TERMS = 4
_LEFT, _NAMES, _TIMES, _FACTORS = 430, 560, 1190, 1250
_PITCH, _SIZE = 118, 68


class WrittenModel:
    """`factors` and `names` are the survivors' own; `frame` is the rest of the equation."""

    def __init__(self, label: Labels, facts: Facts, names: list[str]) -> None:
        shown = names[: min(facts.kept, MOST_TERMS)]
        top = 560 - _PITCH * len(shown) / 2
        ys = top + _PITCH * np.arange(1, len(shown) + 1)
        values = facts.regression["l1"].coefficients
        self.factors = [
            Text(
                label("factor", value=it),
                (_FACTORS, y),
                Ink.L1,
                size=_SIZE,
                align="left",
                max_width=330,
            )
            for it, y in zip(values, ys, strict=False)
        ]
        self.names = [
            Text(name, (_NAMES, y), size=_SIZE, align="left", max_width=560)
            for name, y in zip(shown, ys, strict=True)
        ]
        self.prediction = Text(label("prediction"), (_LEFT, top - 16), size=_SIZE, align="left")
        beside = self.prediction.box.right + 36, top - 16
        foot = _LEFT, top + _PITCH * (len(shown) + 1)
        self.frame = Group(
            self.prediction,
            Text(label("intercept_tag"), beside, Ink.QUIET, size=Size.BODY, align="left"),
            [Text(label("times"), (_TIMES, y), size=_SIZE) for y in ys],
            [
                Text(label("sign", value=it), (_LEFT + 40, y), Ink.L1, size=_SIZE)
                for it, y in zip(values, ys, strict=False)
            ],
            Text(label("units"), foot, Ink.QUIET, size=Size.LABEL + 2, align="left"),
        )
        self.memory = Group(
            _use(label("stores")),
            Mark(lambda: _cells(facts.kept, facts.count)),
            Text(label("stored"), (990, 200), Ink.QUIET, align="left"),
        )
        self.reads = _use(label("readable"))
        self.shortlist = Group(
            _use(label("shortlist")), Text(label("slower"), (960, 190), Ink.QUIET, size=52)
        )
        if shown:
            listed = Box.around([name.box.corners for name in self.names]).grown(32)
            self.shortlist.include(Figure(paths.rectangle(listed), Ink.L1, width=4))


def _use(words: str) -> Text:
    return Text(words, (960, 100), Ink.L1, size=Size.DISPLAY)


def _cells(kept: int, count: int) -> list[Shape]:
    """A cell for each coefficient, filled if it must be stored."""
    strip = Box(_LEFT, 178, 950, 222)
    cells = strip.columns(*[1] * min(count, 40), gap=8 if count <= 12 else 2)
    filled = np.ceil(len(cells) * kept / count)
    return [
        Shape(paths.rectangle(cell), Ink.L1, fill=0.9)
        if index < filled
        else Shape(paths.rectangle(cell), Ink.QUIET, 1.5)
        for index, cell in enumerate(cells)
    ]
