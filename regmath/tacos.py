"""Tacos: losses that hardly feel one of their two coefficients.

For least squares the curvature along a coefficient is its feature's variance. So a taco comes from
a feature that barely varies, however important it is, and standardizing rounds it into a bowl.
"""

import numpy as np
from numpy.typing import ArrayLike

from regmath.l1 import L1
from regmath.quadratic import Quadratic
from regmath.simulation import draw_centers
from regmath.solve import constrained

FIELD = 5
"""Random centres lie within this many radii of each axis."""


def taco(center: ArrayLike, weak: int, ratio: float) -> Quadratic:
    """Its curvature is 1 along the strong coefficient, and `ratio` times less along the weak."""
    return Quadratic(np.diag(np.where(np.arange(2) == weak, 1 / ratio, 1)), center)


def rescaled(best: float, ratio: float) -> Quadratic:
    """Two features share a `best` coefficient; then the first gets `ratio` times less variance."""
    return taco([best * np.sqrt(ratio), best], 0, ratio)


def least_best_to_drop(ratio: float, radius: float) -> float:
    """From this `best` up, L1 drops the rescaled feature: at the corner, it pulls the less."""
    return float(radius / (1 - 1 / np.sqrt(ratio)))


def count_zeros(ratio: float, trials: int, seed: int = 0) -> tuple[int, int]:
    """In how many random tacos L1 sets the weak coefficient to zero, and in how many the strong."""
    centers = draw_centers(L1(), trials, 2, 1, FIELD, np.random.default_rng(seed))
    weak, strong = (constrained(taco(centers, 0, ratio), L1(), 1).point == 0).sum(axis=0)
    return int(weak), int(strong)
