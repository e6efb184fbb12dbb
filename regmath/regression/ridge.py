"""The ridge path: R(β) = ‖β‖₂², so β = (G + λI)⁻¹c."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array
from regmath.l2 import L2
from regmath.regression.moments import NEGLIGIBLE_VARIANCE, Moments
from regmath.regression.path import LeastSquaresPath, checked_ratio, checked_strength
from regmath.ridge_strength import ridge_strength


class RidgePath(LeastSquaresPath):
    """Smooth in λ. It reaches the empty model (ratio 0) only at λ = ∞."""

    penalty = L2()

    def __init__(self, moments: Moments) -> None:
        super().__init__(moments)
        # Which directions are flat is decided on the correlations, where units play no part.
        variances, mixes = np.linalg.eigh(moments.correlations)
        curved = variances > NEGLIGIBLE_VARIANCE
        roots, mixes = np.sqrt(variances[curved]), mixes[:, curved]
        # A square root of the Gram matrix keeps twice the digits when units are far apart.
        factor = moments.spreads[:, None] * mixes * roots
        self._axes, lengths, turn = np.linalg.svd(factor, full_matrices=False)
        self._axes[moments.gram.diagonal() == 0] = 0.0
        self._curvatures = lengths**2
        self._pulls = lengths * (turn @ (moments.cross / moments.spreads @ mixes / roots))

    def at_strength(self, strength: ArrayLike) -> Array:
        along_axes = self._pulls / (self._curvatures + checked_strength(strength)[..., None])
        return along_axes @ self._axes.T

    def strength_at(self, ratio: ArrayLike) -> Array:
        ratio = checked_ratio(ratio)
        strength = np.where(ratio < 1, np.inf, 0.0)
        radius = ratio * self.full_norm
        between = (radius > 0) & (ratio < 1)
        if between.any():
            strength[between] = ridge_strength(self._curvatures, self._pulls, radius[between])
        return strength[()]
