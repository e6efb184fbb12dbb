"""One half of the comparison: the same noisy best fits, over a wedge or over a line."""

import numpy as np

from reglecture.stage import (
    DotStyle,
    Group,
    Ink,
    Motion,
    Plane,
    Value,
    View,
    fade_in,
    linear,
    together,
)
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from reglecture.stage.panels.norm_panel import Labels
from regmath.orbit import polar

from .facts import Facts

EXTENTS = dict(zip(("l1", "l2"), UNDER_HEADLINE.columns(1, 1, gap=0), strict=True))
BOXES = {key: it.inset(left=130, right=70, bottom=130) for key, it in EXTENTS.items()}


def view_of_the_wedge(facts: Facts) -> View:
    """From the origin to beyond the cloud."""
    height = 0.66 * facts.lap
    return View.of((0, -height), (1.72 * facts.lap, height), margin=0)


class NoisyFits:
    """`key` is "l1" or "l2". Those that give a zero are large, and are counted as they land."""

    def __init__(self, labels: Labels, plane: Plane, facts: Facts, key: str) -> None:
        fits, zero, self._landed = facts.noisy_fits, facts.gives_zero[key], Value(0.0)
        self._count = len(fits)

        def landed() -> np.ndarray:
            return np.arange(len(fits)) < self._landed()

        self.zeros = plane.cloud(lambda: fits[landed() & zero], DotStyle(Ink.ZERO, 6))
        self.others = plane.cloud(lambda: fits[landed() & ~zero], DotStyle(Ink.NOT_ZERO, 4.5))
        self.name = plane.label(
            labels(f"{key}_name"), polar(facts.radius, -0.9), Ink(key), angle=-55, gap=30, size=50
        )
        self.tally = plane.label(
            lambda: labels("tally", zeros=int((landed() & zero).sum()), fits=int(landed().sum())),
            facts.lap * np.array([1.38, -0.24]),
            Ink.ZERO if zero.any() else Ink.TEXT,
            angle=270,
            size=50,
        )
        caption = plane.label(labels("noisy"), facts.lap * np.array([1.42, 0.5]), angle=90, size=50)
        self.marks = Group(self.zeros, self.others, caption)

    def land(self) -> Motion:
        return together(fade_in(self.marks).during(0, 0.1), self._landed.to(self._count, linear))
