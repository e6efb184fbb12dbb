"""One call from a table and a norm to its path."""

from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from regmath.l1 import L1
from regmath.norm import Norm
from regmath.regression.lasso import LassoPath
from regmath.regression.logistic import LogisticLassoPath, LogisticRidgePath
from regmath.regression.moments import Moments
from regmath.regression.path import RegularizationPath, SparsePath, checked_penalty
from regmath.regression.ridge import RidgePath
from regmath.regression.scaling import checked_table

Task = Literal["regression", "classification"]


@overload
def fit_path(
    features: ArrayLike,
    target: ArrayLike,
    norm: L1,
    *,
    task: Task | None = ...,
    standardize: bool = ...,
) -> SparsePath: ...
@overload
def fit_path(
    features: ArrayLike,
    target: ArrayLike,
    norm: Norm,
    *,
    task: Task | None = ...,
    standardize: bool = ...,
) -> RegularizationPath: ...
def fit_path(
    features: ArrayLike,
    target: ArrayLike,
    norm: Norm,
    *,
    task: Task | None = None,
    standardize: bool = True,
) -> RegularizationPath:
    """Every fit of the table under `L1()` or `L2()`.

    Unless `task` says otherwise, a target of two values is a classification, with the log loss.
    Its labels must be 0 and 1, or false and true.
    """
    features, target = checked_table(features, target)
    sparse = checked_penalty(norm) == L1()
    if task is None:
        task = "classification" if len(np.unique(target)) == 2 else "regression"
    if task == "classification":
        logistic = LogisticLassoPath if sparse else LogisticRidgePath
        return logistic(features, target, standardize=standardize)
    if task != "regression":
        raise ValueError(f"task must be 'regression' or 'classification', not {task!r}")
    moments = Moments.of(features, target, standardize=standardize)
    return LassoPath(moments) if sparse else RidgePath(moments)
