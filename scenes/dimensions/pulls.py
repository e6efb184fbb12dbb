"""Each feature's pull, between gates at ±λ."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Box,
    Derived,
    Dots,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Motion,
    Size,
    Text,
    Value,
    paths,
    together,
)

from .facts import Recovery
from .many_coefficients import WIDE

_WIDEST, _NARROWEST = 270, 36
"""Pixels from the axis to a gate."""


class Pulls:
    """The useless features' are `dots`, and the real ones' are `arrows`."""

    def __init__(self, labels: Labels, recovery: Recovery) -> None:
        self._at_zero, real = recovery.pulls_at_zero / recovery.strength, recovery.truth != 0
        self._values, self._gate = Value(recovery.noise_pulls / recovery.strength), Value(_WIDEST)
        across, middle = np.linspace(WIDE.left, WIDE.right, recovery.features), WIDE.center[1]
        tips = Derived(lambda: np.column_stack([across, middle - self._gate() * self._values()]))
        between = Derived(
            lambda: Box(WIDE.left, middle - self._gate(), WIDE.right, middle + self._gate())
        )

        def arrow(index: int) -> Arrow:
            return Arrow(
                (across[index], middle),
                lambda: tips()[index],
                Ink.LOSS,
                width=7,
                clip=WIDE.grown(20),
            )

        def gate(name: str, down: int) -> Group:
            ends = Derived(lambda: np.array([between().at(0, down), between().at(1, down)]))
            return Group(
                Figure(lambda: paths.segments(*ends()), Ink.L1, width=6, layer=Layer.FAINT),
                Text(
                    labels(name),
                    lambda: ends()[0] - (24, 0),
                    Ink.L1,
                    size=Size.TITLE,
                    align="right",
                ),
            )

        self.dots = Mark(lambda: [Dots(tips()[~real], Ink.LOSS, 2 + self._gate() / 90)])
        false = ~real & (recovery.lasso != 0)
        self.rings = Mark(
            lambda: [Dots(tips()[false], Ink.NEAR_ZERO, 15, ring=True)], layer=Layer.MARKER
        )
        edge = WIDE.left - 10
        self.zero_name = Text(
            labels("size", value=0), (edge - 24, middle), Ink.QUIET, align="right"
        )
        self.axis = Group(
            Figure(
                paths.segments((edge, middle), (WIDE.right, middle)),
                Ink.QUIET,
                width=3,
                layer=Layer.AXES,
            ),
            Arrow((edge, WIDE.bottom), (edge, WIDE.top), Ink.QUIET, width=3),
            Text(
                labels("pull"),
                (edge - 24, WIDE.top + 24),
                Ink.LOSS,
                size=52,
                align="right",
                max_width=120,
            ),
        )
        self.arrows = [arrow(int(it)) for it in np.flatnonzero(real)]
        self.gates = Group(
            Figure(
                lambda: paths.rectangle(between()), Ink.ZERO, width=0, fill=0.1, layer=Layer.AREA
            ),
            gate("limit", 0),
            gate("lower_limit", 1),
        )

    def draw_back(self) -> Motion:
        """To the pulls that decide the lasso's fit, on a scale with room for the real ones."""
        gate = np.clip(WIDE.height / 2 / np.abs(self._at_zero).max(), _NARROWEST, _WIDEST)
        return together(self._gate.to(gate), self._values.to(self._at_zero))
