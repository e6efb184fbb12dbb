"""One model, written out: the name and coefficient of each feature that it keeps."""

import numpy as np

from reglecture.stage import SAFE, Box, Group, Ink, Text
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.panels.norm_panel import Labels

ROSTER = Box(1270, 180, SAFE.right, 900)
_NAME_WIDTH, _VALUE_WIDTH = 375, 165
_WIDEST_PITCH = 100


class Roster(Group):
    def __init__(self, label: Labels, named: dict[int, str], coefficients: np.ndarray) -> None:
        super().__init__()
        names = dict(zip(named, distinct_names(list(named.values()), _NAME_WIDTH), strict=True))
        kept = [it for it in named if coefficients[it]]
        more = int(np.count_nonzero(coefficients)) - len(kept)
        lines = len(kept) + bool(more)
        pitch = min(ROSTER.height / max(lines, 1), _WIDEST_PITCH)
        heights = ROSTER.center[1] + pitch * (np.arange(lines) - (lines - 1) / 2)
        self.names = {}
        for it, y in zip(kept, heights, strict=False):
            name = Text(names[it], (ROSTER.left, y), align="left", max_width=_NAME_WIDTH + 1)
            self.names[it] = self.include(name)
            value = label("value", value=float(coefficients[it]))
            self.include(Text(value, (ROSTER.right, y), align="right", max_width=_VALUE_WIDTH))
        if more:
            at = ROSTER.left, heights[-1]
            self.include(Text(label("more", more=more), at, Ink.QUIET, align="left"))
