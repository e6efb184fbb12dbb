"""A table of two features for which a given bowl is the loss."""

import numpy as np

from regmath.quadratic import Quadratic
from regmath.rows import Rows


class MadeUpData(Rows):
    @classmethod
    def with_loss(
        cls, loss: Quadratic, noise: float, rows: int = 12, seed: int = 0
    ) -> "MadeUpData":
        """Every column has mean 0, and any model's mean squared error is its loss plus noise²."""
        drawn = np.random.default_rng(seed).uniform(size=(rows, 3))
        basis, triangle = np.linalg.qr(drawn - drawn.mean(axis=0))
        # Three uncorrelated columns of variance 1, whose signs no library's convention decides.
        columns = np.sqrt(rows) * basis * np.sign(np.diag(triangle))
        features = columns[:, :2] @ np.linalg.cholesky(loss.matrix).T
        return cls(features, features @ loss.center + noise * columns[:, 2])
