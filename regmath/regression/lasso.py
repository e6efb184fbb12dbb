"""The exact lasso path: R(β) = ‖β‖₁."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array
from regmath.l1 import L1
from regmath.regression.homotopy import l1_violation, lasso_knots
from regmath.regression.moments import Moments
from regmath.regression.path import (
    LeastSquaresPath,
    PathEvent,
    SparsePath,
    checked_ratio,
    checked_strength,
    interpolate,
)

# On the optimality conditions, in standard deviations of the target. The violation is rounding
# error, except where a near copy is treated as a copy, which costs about 1e-5.
TOLERANCE = 1e-3


class LassoPath(LeastSquaresPath, SparsePath):
    """Straight between its knots, which run from the empty model to least squares.

    `residual` is the worst violation of the optimality conditions among them, as a share of the
    strongest pull, with the features standardized.
    """

    penalty = L1()

    def __init__(self, moments: Moments) -> None:
        super().__init__(moments)
        self.strengths, self.coefficients = lasso_knots(moments.gram, moments.cross)
        self.ratios = self.ratio_at(self.strengths)
        gradients, spreads = moments.gradient(self.coefficients), moments.spreads
        violation = l1_violation(
            gradients / spreads, self.coefficients, self.strengths[:, None] / spreads
        )
        if not violation <= TOLERANCE * np.sqrt(moments.variance):
            raise ArithmeticError(f"the lasso path is off its optimum by {violation:.2g}")
        self.residual = violation / float(np.abs(gradients[0] / spreads).max() or 1.0)

    def at_strength(self, strength: ArrayLike) -> Array:
        return interpolate(-checked_strength(strength), -self.strengths, self.coefficients)

    def strength_at(self, ratio: ArrayLike) -> Array:
        return np.interp(checked_ratio(ratio), self.ratios, self.strengths)

    @property
    def events(self) -> list[PathEvent]:
        signs_after_knot = np.sign(self.coefficients[:-1] + self.coefficients[1:])
        changes = np.diff(np.abs(signs_after_knot), axis=0, prepend=0)
        return [
            PathEvent(
                feature=int(feature),
                enters=bool(changes[knot, feature] > 0),
                strength=float(self.strengths[knot]),
                ratio=float(self.ratios[knot]),
            )
            for knot, feature in np.argwhere(changes)
        ]
