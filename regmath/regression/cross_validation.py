"""k-fold cross-validation along a path, with the scaling fitted inside each fold."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regmath.arrays import Array, at_least
from regmath.regression.classes import checked_labels
from regmath.regression.logistic import LogisticPath
from regmath.regression.logistic_fits import logistic_path
from regmath.regression.moments import NEGLIGIBLE_VARIANCE, Moments
from regmath.regression.path import LeastSquaresPath, RegularizationPath
from regmath.regression.scaling import Scaling, checked_table

Folds = list[NDArray[np.int64]]

GRID_POINTS = 101
SMALLEST_RATIO = 1e-6


@dataclass(frozen=True)
class Choice:
    """One point of the curve, with the coefficients that it gives on all the rows."""

    ratio: float
    strength: float
    error: float
    standard_error: float
    coefficients: Array

    @property
    def kept(self) -> list[int]:
        """The features that are not zero, largest first."""
        by_size = np.argsort(-np.abs(self.coefficients), kind="stable")
        return by_size[: np.count_nonzero(self.coefficients)].tolist()


@dataclass(frozen=True)
class CrossValidation:
    """Held-out mean squared error, or log loss, at `ratios` that rise unevenly from 0 to 1."""

    folds: int
    ratios: Array
    strengths: Array
    errors: Array
    standard_errors: Array
    coefficients: Array
    fold_errors: Array
    """A column for each fold; `errors` is the mean of each row."""

    @property
    def minimum(self) -> Choice:
        return self._choice(int(self.errors.argmin()))

    @property
    def one_standard_error(self) -> Choice:
        """The smallest budget whose error is within one standard error of the minimum."""
        best = self.minimum
        return self._choice(int(np.argmax(self.errors <= best.error + best.standard_error)))

    def down_to(self, strength: float) -> "CrossValidation":
        """The part of the curve with at least this λ."""
        kept = self.strengths >= strength
        return CrossValidation(
            folds=self.folds,
            ratios=self.ratios[kept],
            strengths=self.strengths[kept],
            errors=self.errors[kept],
            standard_errors=self.standard_errors[kept],
            coefficients=self.coefficients[kept],
            fold_errors=self.fold_errors[kept],
        )

    def _choice(self, index: int) -> Choice:
        return Choice(
            float(self.ratios[index]),
            float(self.strengths[index]),
            float(self.errors[index]),
            float(self.standard_errors[index]),
            self.coefficients[index],
        )


def cross_validate(
    path: RegularizationPath, features: ArrayLike, target: ArrayLike, folds: int = 10, seed: int = 0
) -> CrossValidation:
    """Refit `path`, which was fitted to this table, at the same strengths without each fold."""
    features, target = checked_table(features, target)
    if isinstance(path, LogisticPath):
        labels = checked_labels(target)
        ratios, strengths, coefficients = path.ratios, path.strengths, path.coefficients
        errors = _log_losses(path, features, labels, deal_classes(labels, folds, seed))
    else:
        assert isinstance(path, LeastSquaresPath)
        ratios = _candidate_ratios(path)
        strengths = path.strength_at(ratios)
        coefficients = path.at_strength(strengths)
        dealt = deal_folds(len(target), folds, seed)
        errors = _squared_errors(path, features, target, dealt, strengths)
    return CrossValidation(
        folds=len(errors),
        ratios=ratios,
        strengths=strengths,
        errors=errors.mean(axis=0),
        standard_errors=errors.std(axis=0, ddof=1) / np.sqrt(len(errors)),
        coefficients=coefficients,
        fold_errors=errors.T,
    )


def deal_folds(rows: int, folds: int, seed: int) -> Folds:
    """Shuffle the row numbers into folds of near-equal size, at most one fold for each row."""
    at_least("folds", folds, 2)
    return np.array_split(np.random.default_rng(seed).permutation(rows), min(folds, rows))


def deal_classes(labels: Array, folds: int, seed: int) -> Folds:
    """Folds that share out each class evenly, at most one fold for each row of the rarer."""
    at_least("folds", folds, 2)
    rarer = int(min(labels.sum(), len(labels) - labels.sum()))
    if rarer < 2:
        raise ValueError(
            "one class has a single row, so cross-validation cannot both learn it and test it"
        )
    shuffled = np.random.default_rng(seed).permutation(len(labels))
    by_class, count = shuffled[np.argsort(labels[shuffled], kind="stable")], min(folds, rarer)
    return [by_class[fold::count] for fold in range(count)]


def _candidate_ratios(path: RegularizationPath) -> Array:
    """Even steps in ratio, and in log λ: near copies crowd every good model towards ratio 0."""
    even = np.linspace(0, 1, GRID_POINTS)
    strengths = path.strength_at(SMALLEST_RATIO) * np.logspace(0, -10, 2 * GRID_POINTS)
    return np.union1d(even, path.ratio_at(strengths))


def _log_losses(path: LogisticPath, features: Array, labels: Array, folds: Folds) -> Array:
    errors = []
    for held in folds:
        training = np.delete(features, held, axis=0), np.delete(labels, held)
        fits = logistic_path(
            *training, path.penalty, path.strengths, standardize=path.scaling.standardized
        )
        errors.append(fits.model.error(features[held], labels[held]))
    return np.array(errors)


def _squared_errors(
    path: LeastSquaresPath, features: Array, target: Array, folds: Folds, strengths: Array
) -> Array:
    """One pass over the rows: each fold sums the products of the columns [1, features, target]."""
    # An outlier drags the mean far from the folds that lack it, and their sums lose digits.
    features, target = features - np.median(features, axis=0), target - np.median(target)
    tables = (np.column_stack([np.ones(len(rows)), features[rows], target[rows]]) for rows in folds)
    sums = np.array([table.T @ table for table in tables])
    errors = []
    for fold, held in enumerate(sums):
        training = np.delete(sums, fold, axis=0).sum(axis=0)
        model = type(path)(_moments(training, path.scaling.standardized)).model(strengths)
        misses = np.column_stack([model.intercept, model.coefficients, -np.ones(len(strengths))])
        errors.append((misses @ held * misses).sum(axis=1) / held[0, 0])
    return np.maximum(errors, 0.0)


def _moments(sums: Array, standardize: bool) -> Moments:
    products, means = sums[1:, 1:] / sums[0, 0], sums[0, 1:] / sums[0, 0]
    covariance = products - np.outer(means, means)
    variances = covariance.diagonal()
    varies = variances > NEGLIGIBLE_VARIANCE * products.diagonal()
    covariance = covariance * np.outer(varies, varies)
    units = np.sqrt(np.where(standardize & varies, variances, 1.0))[:-1]
    return Moments(
        gram=covariance[:-1, :-1] / np.outer(units, units),
        cross=covariance[:-1, -1] / units,
        variance=float(covariance[-1, -1]),
        mean=float(means[-1]),
        scaling=Scaling(means[:-1], units, standardize),
    )
