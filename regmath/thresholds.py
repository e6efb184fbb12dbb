"""Shrinking towards zero."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, PerProblem, finite, floats, non_negative


def soft_threshold(values: ArrayLike, threshold: ArrayLike) -> PerProblem:
    """sign(v)·max(|v| − threshold, 0): exactly 0.0 in the dead zone |v| ≤ threshold."""
    values, threshold = floats(values), floats(threshold)
    return values - np.minimum(np.maximum(values, -threshold), threshold)


def hard_edge(strength: float) -> float:
    """The largest best fit that `hard_shrinkage` sets to zero."""
    return float(np.sqrt(strength))


def soft_edge(strength: float) -> float:
    """The largest best fit that `soft_shrinkage` sets to zero."""
    return strength / 2


def hard_shrinkage(best_fit: ArrayLike, strength: ArrayLike) -> PerProblem:
    """The minimiser of (β − best_fit)² + λ·[β ≠ 0]: all or nothing, with 0.0 up to √λ."""
    best_fit = finite("best_fit", best_fit)
    return np.where(abs(best_fit) > np.sqrt(non_negative("strength", strength)), best_fit, 0.0)[()]


def soft_shrinkage(best_fit: ArrayLike, strength: ArrayLike) -> PerProblem:
    """The minimiser of (β − best_fit)² + λ|β|: nearer to zero by λ/2, and never past it."""
    return soft_threshold(finite("best_fit", best_fit), non_negative("strength", strength) / 2)


def proportional_shrinkage(best_fit: ArrayLike, strength: ArrayLike) -> PerProblem:
    """The minimiser of (β − best_fit)² + λβ²."""
    return finite("best_fit", best_fit) / (1 + non_negative("strength", strength))


def water_level(values: Array, total: ArrayLike) -> Array:
    """The θ with Σ max(v − θ, 0) = total over the last axis, which is kept with length 1."""
    sums = np.cumsum(np.sort(values)[..., ::-1], axis=-1) - floats(total)[..., None]
    return (sums / np.arange(1, values.shape[-1] + 1)).max(axis=-1, keepdims=True)


def l1_threshold(points: Array, radius: ArrayLike) -> Array:
    """The soft threshold that moves points to the nearest point of the L1 ball."""
    return np.maximum(water_level(np.abs(points), radius), 0)
