"""The last picture: ridge's lowest point is near zero, and the lasso's is held there."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    Box,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    Text,
    Window,
    dim,
    fade_in,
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
    """As a group, it is ridge's picture. The gate at λ is as far as the kink can resist."""

    def __init__(self, label: Callable[..., str]) -> None:
        super().__init__(label, RIDGE, Box(0, 170, 1920, 840), Window(-1.5, 2.5, 0, 6.5))
        self.canvas = lambda: _UNDER_THE_HEADING
        self.pull_length.set(0.34)
        low, held = (RIDGE.solution, float(RIDGE.total(RIDGE.solution))), (0, float(HELD.total(0)))
        self._ridge = self.graph(lambda _, values: RIDGE.total(values), Ink.L2, 8)
        self._held = self.graph(lambda _, values: HELD.total(values), Ink.L1, 8)
        self._held_dot = self.dot(held, Ink.ZERO, radius=15)
        self._moving = self.graph(Objective.total, self.ink, 8)
        self._lasso_name = self.label(label("l1_name"), held, Ink.L1, angle=185, gap=150, size=58)
        freed = FREED.solution, float(FREED.total(FREED.solution))
        self._stronger = self.label(label("stronger"), freed, Ink.LOSS, angle=80, gap=44, size=58)

        self.pull_at_zero = self.arrow(
            (0, 0), lambda: (self._reach(self.objective()), 0), Ink.LOSS, width=10
        )
        self.pull_at_zero.layer = Layer.MARKER
        self.gate = gate = self.to_screen((self.pull_length() * HELD.strength, 0))
        self._pull = Group(
            self.pull_at_zero,
            Text(label("pull_at_zero"), self.to_screen((0.5, -0.55)), Ink.LOSS, size=52),
            Figure(paths.segments(*np.add(gate, [(0, -30), (0, 26)])), Ink.L1, width=8),
            Text(label("upper_gate"), np.add(gate, (0, 64)), Ink.L1, size=64),
        )
        self.parts += [
            Mark(lambda: fading_edges(_UNDER_THE_HEADING), layer=Layer.VEIL),
            self._ridge,
            self.dot(low, Ink.L2, radius=15),
            self.label(label("l2_name"), low, Ink.L2, angle=8, gap=290, size=58),
        ]

    def sharpen(self) -> Motion:
        return together(
            fade_in(self._moving).during(0, 0.1),
            self.kink.to(1.0),
            fade_in(self.lowest, self._pull, self._lasso_name).during(0.6, 1),
        )

    def pull_free(self) -> Motion:
        """Both totals for the weaker pull stay behind, for the last frame."""
        return together(
            fade_in(self._held, self._held_dot).during(0, 0),
            dim(self._held, self._ridge, to=0.7).during(0.1, 0.4),
            self.best_fit.to(FREED.best_fit),
            fade_in(self._stronger).during(0.8, 1),
        )

    def _reach(self, objective: Objective) -> float:
        return self.pull_length() * objective.pulls(0.0)[0]
