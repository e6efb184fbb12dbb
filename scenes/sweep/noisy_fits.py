"""One half of the comparison: the same noisy best fits, over a wedge or over a line."""

import numpy as np

from reglecture.stage import (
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
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from reglecture.stage.panels.norm_panel import Labels

from .facts import Facts

_HALVES = UNDER_HEADLINE._replace(bottom=810).columns(1, 1, gap=40)
EXTENTS = dict(zip(("l1", "l2"), _HALVES, strict=True))
BOXES = {"l1": _HALVES[0].inset(left=96, right=70), "l2": _HALVES[1].inset(left=70, right=96)}


def view_of_the_wedge(facts: Facts) -> View:
    """The whole shape, and the cloud."""
    return View.of_budget(facts.radius, (1.42 * facts.lap, 0), margin=0.02)


class NoisyFits:
    """`key` is "l1" or "l2". Those that give a zero are large, and are counted as they land."""

    def __init__(self, labels: Labels, plane: Plane, facts: Facts, key: str) -> None:
        fits, zero, self._landed = facts.noisy_fits, facts.gives_zero[key], Value(0.0)
        self._count = len(fits)

        def landed() -> np.ndarray:
            return np.arange(len(fits)) < self._landed()

        self.zeros = plane.cloud(lambda: fits[landed() & zero], DotStyle(Ink.ZERO, 6))
        self.others = plane.cloud(lambda: fits[landed() & ~zero], DotStyle(Ink.QUIET, 4.5))
        x, width = BOXES[key].center[0], BOXES[key].width
        self.name = Text(labels(f"{key}_name"), (x, 846), Ink(key), size=50, max_width=width)
        self.tally = Text(
            lambda: labels("tally", zeros=int((landed() & zero).sum()), fits=int(landed().sum())),
            (x, 914),
            Ink.ZERO if zero.any() else Ink.TEXT,
            size=Size.TITLE,
            max_width=width,
        )
        self.marks = Group(self.zeros, self.others)

    def land(self) -> Motion:
        return together(fade_in(self.marks).during(0, 0.1), self._landed.to(self._count, linear))
