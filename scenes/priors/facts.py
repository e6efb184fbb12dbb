"""What `priors` shows: one fixed illustration, whose words hold no figures."""

from dataclasses import dataclass, field

import numpy as np

from regmath.one_coefficient import Objective
from regmath.posterior import Belief, gaussian_strength, laplace_strength

BEST_FIT, NOISE, ROWS = 1.0, 3.0, 12
SCALE = 0.5
SPREAD = SCALE * 2**0.5
"""It gives the Gaussian prior the Laplace prior's variance, so that only their shapes differ."""
NARROWER, NOISIER = 0.7, 1.35


@dataclass(frozen=True)
class Quiz:
    best_fit: float = 1.5
    strength: float = 4

    @property
    def peak(self) -> float:
        """With twice the rows."""
        return Belief(Objective(self.best_fit, self.strength / 2), variance=1).peak


@dataclass(frozen=True)
class Facts:
    best_fit: float
    variance: float
    """Of the best fit: σ²/n."""
    l1_strength: float
    l2_strength: float
    narrower_strength: float
    noisier_strength: float
    """With the narrower prior too."""
    noisier_variance: float
    escape: float
    """The largest best fit that leaves the peak on zero."""
    mean: float
    positive_share: float
    quiz: Quiz = field(default=Quiz(), repr=False)


def compute_facts() -> Facts:
    variance, l1_strength = NOISE**2 / ROWS, laplace_strength(NOISE, ROWS, SCALE)
    posterior = Belief(Objective(BEST_FIT, l1_strength), variance)
    return Facts(
        best_fit=BEST_FIT,
        variance=variance,
        l1_strength=l1_strength,
        l2_strength=gaussian_strength(NOISE, ROWS, SPREAD),
        narrower_strength=gaussian_strength(NOISE, ROWS, NARROWER * SPREAD),
        noisier_strength=gaussian_strength(NOISIER * NOISE, ROWS, NARROWER * SPREAD),
        noisier_variance=NOISIER**2 * variance,
        escape=l1_strength / 2,
        mean=posterior.mean,
        positive_share=posterior.probability(0, np.inf),
    )
