"""Dividing by the curvature, and what that does to the noise along the valley."""

import numpy as np

from reglecture.stage import SAFE, Arrow, Box, Formula, Group, Ink, Labels, Text, Value, box_of

from .valley_facts import Floor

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
        middle = FORMULAS.center[0]
        self.one_feature = Formula(labels("one_feature"), (middle, _EQUALS[1]), size=100)
        self.curvature_named = _named(self.ridge, "curvature", labels("curvature"))
        above = np.add(box_of(self.plain["products"]).at(0.5, 0), (0, -42))
        self.noisy = Text(labels("noisy", value=floor.pull_noise), above, Ink.VARIANCE, size=52)
        self.magnified = Text(
            lambda: labels("magnified", value=floor.fit_noise(strength())),
            (middle, 640),
            Ink.VARIANCE,
            size=56,
            max_width=FORMULAS.width - 30,
        )
        self.matrices = Formula(labels("matrix_formula"), (SAFE.center[0], 440), size=110)
        self.matrices_named = [
            _named(self.matrices, part, labels(label))
            for part, label in (("curvature", "squares"), ("products", "products"))
        ]


def _named(formula: Formula, part: str, words: str) -> Group:
    x, y = box_of(formula[part]).center[0], formula.box.bottom
    return Group(
        Arrow((x, y + 100), (x, y + 24), Ink.LOSS, width=5),
        Text(words, (x, y + 155), Ink.LOSS, size=_SIZE),
    )
