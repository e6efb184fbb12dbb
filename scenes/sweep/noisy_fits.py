"""One half of the comparison: the same noisy best fits, over a wedge or over a line."""

import numpy as np

from reglecture.stage import (
    SAFE,
    DotStyle,
    Group,
    Ink,
    Motion,
    Plane,
    Size,
    Text,
    Value,
    View,
    fade_in,
    linear,
    together,
)
from reglecture.stage.layout import FRAME
from reglecture.stage.panels.norm_panel import Labels

from .facts import Facts

EXTENTS = dict(
    zip(("l1", "l2"), FRAME.inset(top=220, bottom=220).columns(1, 1, gap=40), strict=True)
)


def view_of_the_wedge(facts: Facts) -> View:
    height = 0.66 * facts.lap
    return View.of((-1.15 * facts.radius, -height), (1.45 * facts.lap, height), margin=0.02)


class NoisyFits:
    """`key` is "l1" or "l2". Those that give a zero are large, and are counted as they land."""

    def __init__(self, labels: Labels, plane: Plane, facts: Facts, key: str) -> None:
        fits, zero, self._landed = facts.noisy_fits, facts.gives_zero[key], Value(0.0)
        self._count = len(fits)

        def landed() -> np.ndarray:
            return np.arange(len(fits)) < self._landed()

        self.zeros = plane.cloud(lambda: fits[landed() & zero], DotStyle(Ink.ZERO, 6))
        self.others = plane.cloud(lambda: fits[landed() & ~zero], DotStyle(Ink.NOT_ZERO, 4.5))
        middle = EXTENTS[key].within(SAFE).center[0]
        self.name = Text(labels(f"{key}_name"), (middle, 178), Ink(key), size=50, max_width=800)
        self.tally = Text(
            lambda: labels("tally", zeros=int((landed() & zero).sum()), fits=int(landed().sum())),
            (middle, 912),
            Ink.ZERO if zero.any() else Ink.TEXT,
            size=Size.TITLE,
            max_width=800,
        )
        self.marks = Group(self.zeros, self.others, self.tally)

    def land(self) -> Motion:
        return together(fade_in(self.marks).during(0, 0.1), self._landed.to(self._count, linear))
