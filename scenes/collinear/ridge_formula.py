"""Pull over curvature, and what it does to the noise along the valley."""

import numpy as np

from reglecture.stage import SAFE, Box, Formula, Ink, Live, Text, Value, box_of
from reglecture.stage.panels.norm_panel import Labels

from .facts import Floor

FORMULAS = Box(1170, SAFE.top, SAFE.right, SAFE.bottom)
_EQUALS = FORMULAS.left + 130, 440
_SIZE = 64


class RidgeFormula:
    """`plain` gives the best fit, and `ridge` has λ in it. `magnified` follows `strength`."""

    def __init__(self, labels: Labels, floor: Floor, strength: Value[float]) -> None:
        self.plain, self.ridge = (
            Formula(labels(name), _EQUALS, size=_SIZE, anchor="is")
            for name in ("best_fit_is", "ridge_is")
        )
        self.loss = _line(labels("loss_is"), 190, Ink.TEXT, 48)
        above = np.add(box_of(self.plain["pull"]).at(0.5, 0), (0, -42))
        self.noisy = Text(labels("noisy", value=floor.pull_noise), above, Ink.VARIANCE, size=52)
        below = np.add(self.ridge.box.at(1, 1), (0, 48))
        self.reminder = Text(labels("like_one_feature"), below, size=48, align="right")
        self.magnified = _line(
            lambda: labels("magnified", value=floor.fit_noise(strength())), 690, Ink.VARIANCE, 56
        )
        self.matrices = _line(labels("matrix_formula"), 850, Ink.TEXT, 48)


def _line(words: Live[str], y: float, ink: Ink, size: float) -> Text:
    return Text(words, (FORMULAS.center[0], y), ink, size=size, max_width=FORMULAS.width - 30)
