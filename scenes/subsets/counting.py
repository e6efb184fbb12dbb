"""One coefficient whose penalty is a flat charge: drop it, or keep it whole."""

import numpy as np

from reglecture.stage import (
    FRAME,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mix,
    Size,
    Text,
    Value,
    Window,
    paths,
    zero_or,
)
from reglecture.stage.exhibits.one_coefficient import BESIDE_FORMULAS, OneCoefficient
from reglecture.stage.exhibits.shrinkage_graph import ShrinkageGraph
from regmath.one_coefficient import Objective
from regmath.thresholds import hard_edge, hard_shrinkage

WHOLE_WIDTH = BESIDE_FORMULAS._replace(right=FRAME.right)
_SIZE = 54
# Closely spaced near zero, where a low power rises almost straight up.
_SPREAD = np.linspace(-1, 1, 201) ** 7


class Counting(OneCoefficient):
    """`power` takes the penalty λ|β|ᵖ from the lasso's V, at 1, to a count, at 0."""

    def __init__(self, labels: Labels, strength: float) -> None:
        self.edge = edge = hard_edge(strength)
        self.centered = Window(-1.6 * edge, 1.6 * edge, 0, 2.6 * strength)
        self.one_sided = Window(-0.55 * edge, 1.95 * edge, 0, 2.6 * strength)
        super().__init__(labels, Objective(1.35 * edge, strength), WHOLE_WIDTH, self.centered)
        self.power = Value(1.0)
        ink = Derived(lambda: Mix(Ink.OTHER_NORM, Ink.L1, self.power()))
        self.price = Figure(self._price, ink, width=9)
        self.power_name = Group(
            Text(labels("power_penalty"), (1000, 135), ink, size=68, align="left"),
            Text(
                lambda: labels("power_is", value=self.power()),
                (1000, 240),
                ink,
                size=68,
                align="left",
            ),
        )
        hole = self.dot((0, strength), Ink.BACKGROUND, radius=24)
        hole.layer = Layer.CURVE  # beneath the bar that rises through it
        self.gap = Group(hole, self.dot((0, 0), Ink.OTHER_NORM, radius=16))
        self.price_name = self.label(
            labels("charge"), (-0.25 * edge, strength), Ink.OTHER_NORM, angle=90, size=Size.DISPLAY
        )
        self.walker_at = Value(1.1 * edge)
        walker = Derived(lambda: (self.walker_at(), strength))
        self.walker_pixel = self.pixel(walker)
        self.walker = Group(
            self.dot(walker, radius=15, glow=True),
            self.label(labels("no_slope"), walker, angle=270, gap=40, size=_SIZE),
        )
        self._add_choices(labels, strength)

    def _price(self) -> paths.Path:
        first, last = self.window()[:2]
        values = _SPREAD * np.where(_SPREAD < 0, -first, last)
        heights = self.strength() * np.abs(values) ** self.power()
        return paths.polyline(self.to_screen(np.c_[values, heights]))

    def _add_choices(self, labels: Labels, strength: float) -> None:
        fit = self.best_fit
        dropped = Derived(lambda: float(self.objective().loss(0)))
        self.fit_name = self.best_fit_label(labels("best_fit"), _SIZE)
        self.dropping = Group(
            self.curve(lambda: [(0, 0), (0, dropped())], Ink.LOSS, width=20),
            self.label(labels("drop"), lambda: (0, dropped()), angle=20, gap=40, size=_SIZE),
        )
        self.square = self.label(
            labels("squared_fit"), lambda: (0, dropped() / 3), Ink.LOSS, angle=180, gap=30, size=64
        )
        self.keeping = Group(
            self.curve(lambda: [(fit(), 0), (fit(), strength)], Ink.OTHER_NORM, width=20),
            self.label(labels("keep"), lambda: (fit(), strength), angle=60, gap=36, size=_SIZE),
            self.label(
                labels("charge"),
                lambda: (fit(), strength / 2),
                Ink.OTHER_NORM,
                angle=0,
                gap=30,
                size=64,
            ),
        )
        chosen = Derived(lambda: float(hard_shrinkage(fit(), strength)))
        self.choice = self.dot(
            lambda: (chosen(), strength if chosen() else dropped()),
            lambda: zero_or(Ink.TEXT, chosen()),
            radius=16,
            glow=True,
        )
        self.rule = Text(labels("hard_rule"), (1000, 250), size=68, align="left")


class HardRule(ShrinkageGraph):
    """The choice against the best fit."""

    def __init__(self, labels: Labels, strength: float) -> None:
        edge = hard_edge(strength)
        super().__init__(labels, strength, 3.4 * edge)
        self.include([self.hard, self.hard_jumps, self.hard_zeros])
        self.include(self.label(labels("root"), (edge, 0), Ink.OTHER_NORM, angle=270, size=_SIZE))
        self.name = self.label(
            labels("hard_name"),
            (1.3 * edge, 1.3 * edge),
            Ink.OTHER_NORM,
            angle=-30,
            gap=30,
            size=_SIZE,
        )
        self.rule = Text(labels("hard_rule"), (96, 250), size=68, align="left")
