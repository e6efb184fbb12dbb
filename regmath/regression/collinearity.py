"""How much each method's answer moves between samples, when two features are near copies."""

from copy import copy
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regmath import ElasticNet, Norm, Quadratic, constrained
from regmath.arrays import Array, at_least, finite, non_negative
from regmath.orbit import ROUND


@dataclass(frozen=True)
class Refits:
    """One method's coefficients on each sample, of shape (samples, 2)."""

    points: Array = field(repr=False)
    variance: float
    """Of a coefficient across samples, averaged over the two; likewise `squared_bias`."""
    squared_bias: float
    zero_share: float
    """The share of samples in which a feature is dropped."""

    @classmethod
    def of(cls, points: Array, truth: Array) -> "Refits":
        return cls(
            points,
            variance=float(points.var(axis=0, ddof=1).mean()),
            squared_bias=float(np.mean((points.mean(axis=0) - truth) ** 2)),
            zero_share=float((points == 0).any(axis=1).mean()),
        )

    @property
    def mean(self) -> Array:
        return np.asarray(self.points.mean(axis=0))

    @property
    def error(self) -> float:
        return self.variance + self.squared_bias


def matched_radius(norm: Norm, total: float) -> float:
    """The budget that allows two equal coefficients to add up to `total`, and no more.

    Near copies feel little but their sum, so matched budgets shrink the predictions equally.
    """
    return float(norm.size(np.full(2, total / 2)))


def with_useless_feature(net: ElasticNet, radius: float) -> Quadratic:
    """A round bowl, centred off the first axis, whose solution is the corner on that axis."""
    return ROUND.moved_to(radius * np.array([1.35, 0.35 * net.sharpness(radius) / 2]))


class CollinearSamples:
    """Samples of y = Xβ + noise, with two features and β = `truth`.

    Each sample is standardized. Otherwise the lasso would favour the feature that happened to be
    more spread out, and jump between corners without any noise.

    The draws are made once and mixed to each correlation, so the refits move smoothly with it.
    """

    def __init__(
        self,
        samples: int = 200,
        rows: int = 30,
        truth: ArrayLike = (1.0, 1.0),
        noise: float = 1.0,
        seed: int = 0,
    ) -> None:
        at_least("samples", samples, 2)
        at_least("rows", rows, 3)
        self.truth = finite("truth", truth)
        random = np.random.default_rng(seed)
        self._sources = random.standard_normal((samples, rows, 2))
        self._noise = non_negative("noise", noise) * random.standard_normal((samples, rows))

    def with_truth(self, truth: ArrayLike) -> "CollinearSamples":
        """The same features and the same noise, under other true coefficients."""
        other = copy(self)
        other.truth = finite("truth", truth)
        return other

    def population_loss(self, correlation: float) -> Quadratic:
        """The expected squared error, less the noise's variance."""
        return Quadratic([[1, correlation], [correlation, 1]], self.truth)

    def features(self, correlation: float) -> Array:
        """Every sample's features, of shape (samples, rows, 2)."""
        if not -1 < correlation < 1:
            raise ValueError(f"the correlation must be between -1 and 1, not {correlation}")
        shared, own = np.sqrt((1 + correlation) / 2), np.sqrt((1 - correlation) / 2)
        mixed = self._sources @ np.array([[shared, shared], [own, -own]])
        return np.asarray((mixed - mixed.mean(1, keepdims=True)) / mixed.std(1, keepdims=True))

    def targets(self, correlation: float) -> Array:
        return self.features(correlation) @ self.truth + self._noise

    def sample_losses(self, correlation: float) -> Quadratic:
        """Each sample's mean squared error, less its minimum."""
        features, targets = self.features(correlation), self.targets(correlation)
        products = features.mT @ features
        centers = np.linalg.solve(products, features.mT @ targets[..., None])[..., 0]
        return Quadratic(products / features.shape[1], centers)

    def refits(self, correlation: float, norm: Norm | None = None, total: float = 0) -> Refits:
        """Within the norm's `matched_radius` for `total`; without a norm, by least squares."""
        losses = self.sample_losses(correlation)
        if norm is None:
            # Least squares is unbiased: its mean misses the truth only by sampling noise.
            return replace(Refits.of(losses.center, self.truth), squared_bias=0.0)
        return Refits.of(constrained(losses, norm, matched_radius(norm, total)).point, self.truth)

    def flips(self, correlation: float, lasso: Refits) -> NDArray[np.intp]:
        """Three samples: in which lasso keeps both features, only the first, and only the second.

        Each is the one whose best fit is nearest to that split, even if lasso never makes it.
        """
        centers, size = self.sample_losses(correlation).center, self.truth.sum()
        chosen = []
        for split in np.array([[0.5, 0.5], [1.05, -0.05], [-0.05, 1.05]]):
            differs = ((lasso.points != 0) != (split > 0)).any(axis=1)
            chosen.append(np.lexsort([np.linalg.norm(centers - size * split, axis=1), differs])[0])
        return np.array(chosen)
