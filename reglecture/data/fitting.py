"""A table's paths, by least squares or logistic regression as its task requires."""

from dataclasses import dataclass

import numpy as np

from reglecture.data.dataset import Dataset
from reglecture.errors import InputError
from regmath import L1, L2
from regmath.regression import PathEvent, RegularizationPath, SparsePath, fit_path
from regmath.regression.path import interpolate

LEAST_CORRELATION = 1e-9
TRACED_POINTS = 120


@dataclass(frozen=True)
class TracedPath:
    """A row of `coefficients` for each of the rising `strengths`, with straight lines between."""

    strengths: np.ndarray
    coefficients: np.ndarray

    def at(self, strength: float) -> np.ndarray:
        return interpolate(strength, self.strengths, self.coefficients)


def lasso_path(dataset: Dataset) -> SparsePath:
    lasso = fit_path(dataset.features, dataset.target, L1(), task=dataset.task)
    if np.abs(lasso.pulls(lasso.strengths[0])).max() <= LEAST_CORRELATION * dataset.target.std():
        raise InputError(
            f"data.target: no feature has any correlation with {dataset.target_name!r}, "
            "so every coefficient is zero under any penalty."
        )
    return lasso


def ridge_path(dataset: Dataset) -> RegularizationPath:
    return fit_path(dataset.features, dataset.target, L2(), task=dataset.task)


def trace_path(path: RegularizationPath, low: float, high: float) -> TracedPath:
    """Even steps in log λ, and a point wherever a feature enters or leaves."""
    turns = [it.strength for it in events_of(path) if low <= it.strength <= high]
    strengths = np.union1d(np.geomspace(low, high, TRACED_POINTS), turns)
    return TracedPath(strengths, coefficients_at(path, strengths))


def events_of(path: RegularizationPath) -> list[PathEvent]:
    return path.events if isinstance(path, SparsePath) else []


def coefficients_at(path: RegularizationPath, rising: np.ndarray) -> np.ndarray:
    """A row for each of the strengths. Solving is quickest from the empty end."""
    coefficients = path.at_strength(rising[::-1])[::-1]
    for event in events_of(path):  # a logistic path's are found only to a tolerance
        coefficients[rising == event.strength, event.feature] = 0.0
    return coefficients


def pulls_at(path: RegularizationPath, rising: np.ndarray) -> np.ndarray:
    return path.pulls(rising[::-1])[::-1]
