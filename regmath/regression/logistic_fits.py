"""Logistic regression at a list of strengths: mean log loss + λ·R(β), intercept free."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.norm import Norm
from regmath.regression.classes import checked_labels
from regmath.regression.model import LogisticModel
from regmath.regression.path import checked_penalty
from regmath.regression.proximal_newton import TOLERANCE, ProximalNewton
from regmath.regression.scaling import Scaling, checked_table

STRENGTHS = 20
_BY_NAME: dict[Norm | str, Norm] = {"l1": L1(), "l2": L2()}


@dataclass(frozen=True)
class LogisticFits:
    """One solved fit for each of `strengths`; `residual` is their worst optimality violation."""

    strengths: Array
    coefficients: Array
    intercepts: Array
    residual: float
    scaling: Scaling

    @property
    def model(self) -> LogisticModel:
        return LogisticModel.unscaled(self.scaling, self.intercepts, self.coefficients)


def logistic_path(
    features: ArrayLike,
    labels: ArrayLike,
    penalty: Norm | str,
    strengths: ArrayLike | None = None,
    *,
    standardize: bool = True,
) -> LogisticFits:
    """Fit each strength. The default ones rise evenly in log λ; L1's end at the empty model."""
    features, labels = checked_table(features, labels)
    norm = checked_penalty(_BY_NAME.get(penalty, penalty))
    scaling = Scaling.of(features, standardize)
    solver = ProximalNewton(scaling(features), checked_labels(labels), norm)
    if strengths is None:
        strongest = max(np.abs(solver.gradient).max(), TOLERANCE) if norm == L1() else 1.0
        strengths = strongest * np.geomspace(0.001, 1, STRENGTHS)
    strengths = floats(strengths).ravel()
    points, residual = solver.solve_each(strengths)
    return LogisticFits(strengths, points[:, 1:], points[:, 0], residual, scaling)
