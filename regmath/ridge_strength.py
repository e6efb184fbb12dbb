"""The strength at which the ridge solution has a given length."""

from collections.abc import Iterable

import numpy as np

from regmath.arrays import Array, PerProblem

NEWTON_STEPS = 100
NEWTON_TOLERANCE = 1e-8
"""Newton's method doubles the correct digits, so a step this small leaves only rounding error."""


def ridge_strength(
    curvatures: Iterable[PerProblem], pulls: Iterable[PerProblem], radius: PerProblem
) -> Array:
    """The λ ≥ 0 with ‖β‖₂ = radius, where β = pull / (curvature + λ) along each axis of a bowl.

    The reciprocal of the length is concave in λ, so Newton's method climbs to the root from below.
    Going axis by axis is quick on the scalars of one problem and on the arrays of a million.
    """
    axes = [(curvature, pull / radius) for curvature, pull in zip(curvatures, pulls, strict=True)]
    strength: PerProblem = 0.0
    for curvature, pull in axes:
        strength = np.maximum(strength, abs(pull) - curvature)  # no one axis may pass the radius
    for _ in range(NEWTON_STEPS):
        square = slope = 0.0
        for curvature, pull in axes:
            shifted = curvature + strength
            part = (pull / shifted) ** 2
            square, slope = square + part, slope + part / shifted
        excess = np.sqrt(square) - 1
        strength = strength + excess * square / slope
        if (excess <= NEWTON_TOLERANCE).all():
            break
    return np.maximum(strength, 0.0)
