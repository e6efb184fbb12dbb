"""Pull over curvature: in words, and worked for the noise along the valley."""

import numpy as np

from reglecture.stage import SAFE, Box, Formula, Group, Ink, Live, Size, Text, Value, box_of
from reglecture.stage.panels.norm_panel import Labels

from .facts import Floor

FORMULAS = Box(1170, SAFE.top, SAFE.right, SAFE.bottom)
_EQUALS = FORMULAS.left + 130, 260
_SIZE = 64


class RidgeFormula:
    """`plain` gives the best fit, and `ridge` has λ in it. The worked line follows `strength`."""

    def __init__(self, labels: Labels, floor: Floor, strength: Value[float]) -> None:
        self.plain, self.ridge = (
            Formula(labels(name), _EQUALS, size=_SIZE, anchor="is")
            for name in ("best_fit_is", "ridge_is")
        )
        above = np.add(box_of(self.plain["pull"]).at(0.5, 0), (0, -42))
        self.noisy = Text(labels("noisy"), above, Ink.VARIANCE, size=52)
        below = np.add(self.ridge.box.at(1, 1), (0, 48))
        self.reminder = Text(labels("like_one_feature"), below, size=48, align="right")

        def worked() -> str:
            return labels(
                "magnified",
                noise=floor.pull_noise,
                own=floor.curvature,
                strength=strength(),
                result=floor.fit_noise(strength()),
            )

        self.worked = Group(
            _line(labels("noise_along"), 530, Ink.VARIANCE, 48), _line(worked, 660, Ink.TEXT, _SIZE)
        )
        self.matrices = Group(
            _line(labels("matrix_formula"), 845, Ink.QUIET, Size.LABEL),
            _line(labels("with_matrices"), 898, Ink.QUIET, Size.SMALL),
        )


def _line(words: Live[str], y: float, ink: Ink, size: float) -> Text:
    return Text(words, (FORMULAS.center[0], y), ink, size=size, max_width=FORMULAS.width - 30)
