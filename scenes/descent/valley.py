"""The curve that a ball steps down, across the whole frame."""

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Ink,
    Label,
    Labels,
    Live,
    Mix,
    Motion,
    Value,
    Window,
    marks_of,
    paths,
    read,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from regmath.one_coefficient import Objective

from .working import BOARD, WORDS

WIDE, RAISED = Box(0, 0, 1920, 820), Box(0, 0, 1920, 620)
_MARGIN = 0.39
"""Either side of the values in view, as a share of their range."""


class Valley(OneCoefficient):
    """`outline` is the penalty plus `loss_share` of the loss."""

    def __init__(self, labels: Labels, objective: Objective) -> None:
        super().__init__(labels, objective, WIDE, Window(-1.3, 1.7, 0, 3.1), bleed=False)
        for line in marks_of(self):
            if isinstance(line, Figure):
                line.clip = WIDE._replace(top=400, bottom=840)
        self._labels = labels
        self.loss_share = Value(1.0)
        self.curve_ink = Derived(lambda: Mix(self.ink(), Ink.TEXT, self.loss_share()))
        self.outline = self.graph(lambda _, values: self.height(values), self.curve_ink, 9)

    def height(self, values: ArrayLike) -> np.ndarray:
        now = self.objective()
        return self.loss_share() * now.loss(values) + now.penalty(values)

    def on_curve(self, values: ArrayLike) -> np.ndarray:
        return np.stack([np.asarray(values), self.height(values)], axis=-1)

    def frame(self, *values: ArrayLike, kink: float) -> Motion:
        """Zooms to hold these values, on that penalty, with the curve passing under the board."""
        flat = np.concatenate([np.ravel(it) for it in values])
        margin = _MARGIN * np.ptp(flat)
        first, last = flat.min() - margin, flat.max() + margin
        penalty = Objective(0, 1, kink).penalty
        under_board = np.interp([BOARD.left, BOARD.right], [0, RAISED.right], [first, last])
        clear = penalty(under_board).max() / (1 - BOARD.bottom / RAISED.bottom)
        return self.zoom_to(Window(first, last, 0, max(clear, 1.5 * penalty(flat).max())))

    def tick(self, value: float) -> Label:
        """The value, under the axis."""
        words = self._labels("value", value=value)
        return self.label(words, (value, 0), angle=270, gap=30, size=WORDS)

    def slope_name(self, value: float, angle: float) -> Label:
        """On the V; `angle` is for its right arm, and is mirrored on the left."""
        words = self._labels("slope_is", value=int(np.sign(value)))
        angle = angle if value > 0 else 180 - angle
        return self.label(words, (value, abs(value)), Ink.L1, angle=angle, gap=26, size=WORDS)

    def tangent(self, at: Live[float]) -> Figure:
        def line() -> paths.Path:
            value = read(at)
            loss, penalty = self.objective().slopes(value, 1)
            point = self.on_curve(value)
            ahead = point + abs(value) * np.array([1, self.loss_share() * loss + penalty])
            here, there = self.to_screen([point, ahead])
            along = 280 * (there - here) / max(float(np.hypot(*(there - here))), 1e-9)
            return paths.segments(here - along, here + along)

        return Figure(line, Ink.TEXT, width=4, dashed=True, clip=self.canvas)
