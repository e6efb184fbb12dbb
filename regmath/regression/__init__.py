"""Regularised regression on tables: paths, cross-validation, classifiers and experiments."""

from regmath.regression.classes import MedianSplit, split_at_median
from regmath.regression.collinearity import CollinearSamples, Refits
from regmath.regression.cross_validation import Choice, CrossValidation, cross_validate
from regmath.regression.fit import Task, fit_path
from regmath.regression.lasso import LassoPath
from regmath.regression.logistic import LogisticPath
from regmath.regression.logistic_fits import LogisticFits, logistic_path
from regmath.regression.model import LinearModel, LogisticModel
from regmath.regression.moments import Moments, least_squares_loss
from regmath.regression.overfitting import OverfittingDemo
from regmath.regression.path import PathEvent, RegularizationPath, SampledPath, SparsePath
from regmath.regression.ridge import RidgePath
from regmath.regression.scaling import standardize

__all__ = [
    "Choice",
    "CollinearSamples",
    "CrossValidation",
    "LassoPath",
    "LinearModel",
    "LogisticFits",
    "LogisticModel",
    "LogisticPath",
    "MedianSplit",
    "Moments",
    "OverfittingDemo",
    "PathEvent",
    "Refits",
    "RegularizationPath",
    "RidgePath",
    "SampledPath",
    "SparsePath",
    "Task",
    "cross_validate",
    "fit_path",
    "least_squares_loss",
    "logistic_path",
    "split_at_median",
    "standardize",
]
