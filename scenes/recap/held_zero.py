"""The last picture: ridge's lowest point is near zero, and the lasso's is held there."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    Text,
    Window,
    fade_in,
    fade_out,
    in_turn,
    paths,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.layout import FRAME
from reglecture.stage.panels.veil import fading_edges
from regmath.one_coefficient import Objective

RIDGE, HELD, FREED = Objective(1, 3, kink=0), Objective(1, 3), Objective(2.1, 3)
_UNDER_THE_HEADING = FRAME._replace(top=130)


class HeldZero(OneCoefficient):
    """As a group, it is ridge's picture. The `gate` is as far as the kink can resist."""

    def __init__(self, label: Callable[..., str]) -> None:
        super().__init__(label, RIDGE, Box(0, 170, 1920, 840), Window(-1.5, 2.5, 0, 6.5))
        self.canvas = lambda: _UNDER_THE_HEADING
        self.pull_length.set(0.34)
        total = self.graph(Objective.total, Ink.TEXT, 11)
        low = RIDGE.solution, float(RIDGE.total(RIDGE.solution))
        self._ridge = Group(
            self.graph(lambda _, values: RIDGE.total(values), Ink.L2, 4),
            self.dot(low, Ink.L2, radius=13),
        )
        ridge_name = self.label(label("l2_name"), low, Ink.L2, angle=8, gap=230, size=58)
        self._lasso_name = self.label(
            label("l1_name"), (0, float(HELD.total(0))), Ink.L1, angle=175, gap=170, size=58
        )
        self._ridge.include(ridge_name)
        gate = self.pixel(Derived(lambda: (self.at() + self.pull_length() * HELD.strength, 0)))
        self._gate = Group(
            Figure(lambda: paths.segments(*np.add(gate(), [(0, -44), (0, 26)])), Ink.L1, width=8),
            Text(label("upper_gate"), lambda: np.add(gate(), (0, 68)), Ink.L1, size=64),
        )
        under = self.pixel(lambda: (self.at() + 0.36, 0))
        self.parts += [
            Mark(lambda: fading_edges(_UNDER_THE_HEADING), layer=Layer.VEIL),
            Text(label("data_pull"), lambda: np.add(under(), (0, 58)), Ink.LOSS, size=58),
            total,
            self.lowest,
            self.plumb_line,
            self.loss_pull,
            self.penalty_pull,
            ridge_name,
        ]

    def sharpen(self) -> Motion:
        naming = fade_in(self._gate, self._lasso_name).during(0.7, 1)
        return together(self.kink.to(1.0), fade_in(self._ridge).during(0, 0.3), naming)

    def pull_free(self) -> Motion:
        """The dot waits until the pull has passed the gate, so that the pull is seen to win."""
        self.standing.set(0.0)
        leaving = fade_out(self._ridge, self._lasso_name).during(0, 0.3)
        growing = together(leaving, self.best_fit.to(FREED.best_fit))
        return in_turn(growing, self.standing.to(FREED.solution).during(0.4, 1))

    def let_go(self) -> Motion:
        self.standing.set(None)
        naming = fade_in(self._ridge, self._lasso_name).during(0.7, 1)
        return together(self.best_fit.to(HELD.best_fit), naming)
