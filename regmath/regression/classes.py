"""Targets with two classes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regmath.arrays import Array, floats

MAX_IMBALANCE = 0.2  # a split of 60 to 40 still counts as one at the median


def checked_labels(labels: Array) -> Array:
    classes = np.unique(labels)
    if classes.tolist() != [0, 1]:
        found = f"{len(classes)} different values" if len(classes) > 2 else classes.tolist()
        advice = ": compare the target with the class to predict" if len(classes) > 1 else ""
        raise ValueError(f"labels must be 0 or 1, with both present, not {found}{advice}")
    return labels


@dataclass(frozen=True)
class MedianSplit:
    """`labels` is true above `threshold`, which lies between two values of the target."""

    labels: NDArray[np.bool_]
    threshold: float
    at_median: bool  # false if the target has two values, or ties leave the classes uneven


def split_at_median(target: ArrayLike) -> MedianSplit:
    """Two classes, as even as ties allow, and neither empty."""
    target = floats(target)
    values, counts = np.unique(target, return_counts=True)
    if len(values) < 2:
        raise ValueError("a constant target cannot be split into two classes")
    imbalance = np.abs(2 * counts.cumsum()[:-1] - len(target))
    cut = np.flatnonzero(imbalance == imbalance.min())[-1]
    threshold = float(values[cut : cut + 2].mean())
    at_median = bool(len(values) > 2 and imbalance[cut] <= MAX_IMBALANCE * len(target))
    return MedianSplit(target > values[cut], threshold, at_median)
