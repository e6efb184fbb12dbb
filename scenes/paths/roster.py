"""One model, written out: a bar for each feature that it keeps, and a 0 for each that it drops."""

import numpy as np

from reglecture.stage import SAFE, THIN, Box, Figure, Group, Ink, Labels, Text, paths
from reglecture.stage.exhibits.names import distinct_names

from .facts import Facts

_BARS = Box(600, 160, 1560, 930)
_NAME_WIDTH, _VALUE_WIDTH = 460, 230
_WIDEST_PITCH = 130


class Roster(Group):
    def __init__(self, label: Labels, facts: Facts) -> None:
        super().__init__()
        named, fit = facts.named, facts.curves["l1"].at(facts.simplest.strength)
        names = dict(zip(named, distinct_names(list(named.values()), _NAME_WIDTH), strict=True))
        more = facts.count - len(named)
        lines = len(named) + bool(more)
        pitch = min(_BARS.height / lines, _WIDEST_PITCH)
        heights = _BARS.center[1] + pitch * (np.arange(lines) - (lines - 1) / 2)
        rows = dict(zip(sorted(named, key=lambda it: -abs(fit[it])), heights, strict=False))
        shown = np.append(fit[list(named)], 0)
        scale = _BARS.width / (np.ptp(shown) or 1)
        origin = _BARS.left - scale * shown.min()
        axis = paths.segments((origin, heights[0] - pitch / 2), (origin, heights[-1] + pitch / 2))
        self.include(Figure(axis, Ink.QUIET, width=THIN))
        self.names, self.bars, self.zeros = {}, {}, []
        for it, y in rows.items():
            ink, at = Ink.TEXT if fit[it] else Ink.QUIET, (SAFE.left, y)
            self.names[it] = Text(names[it], at, ink, align="left", max_width=_NAME_WIDTH + 1)
            words, ink = label("value", value=float(fit[it])), Ink.TEXT if fit[it] else Ink.ZERO
            value = Text(words, (SAFE.right, y), ink, align="right", max_width=_VALUE_WIDTH)
            self.include([self.names[it], value])
            if fit[it]:
                left, right = sorted((origin, origin + scale * fit[it]))
                bar = paths.rectangle(Box(left, y - 22, right, y + 22))
                self.bars[it] = self.include(Figure(bar, Ink.L1, width=1, fill=0.9))
            else:
                self.zeros.append(value)
        if more:
            at = SAFE.left, heights[-1]
            self.include(Text(label("more", more=more), at, Ink.QUIET, align="left"))
