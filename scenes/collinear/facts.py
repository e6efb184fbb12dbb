"""What `collinear` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from pydantic import Field

from reglecture.parameters.bowl import Seed
from reglecture.parameters.section import Count, Number, Section
from regmath import L1, L2, ElasticNet, Norm, Quadratic, constrained
from regmath.regression import CollinearSamples, Refits
from regmath.regression.collinearity import matched_radius, with_useless_feature

Effect = Annotated[float, Field(ge=0.1, le=100, strict=True)]


class Collinear(Section):
    """Two features that are near copies, refitted on many random samples."""

    correlation: Number = Field(default=0.99, ge=0.8, le=0.999, description="0.8 to 0.999")
    truth: tuple[Effect, Effect] = Field(
        default=(1.5, 1),
        description="the true coefficients, each 0.1 to 100; ridge gains when they are close",
    )
    noise: Number = Field(
        default=1, ge=0.01, le=100, description="its standard deviation, 0.01 to 100"
    )
    rows: Count = Field(default=30, ge=10, le=200, description="in each sample, 10 to 200")
    samples: Count = Field(default=200, ge=20, le=1000, description="20 to 1,000")
    budget: Number = Field(
        default=0.8,
        ge=0.5,
        le=0.95,
        description="the share of the true coefficients' sum that may be kept, 0.5 to 0.95",
    )
    l1_share: Number = Field(
        default=0.7, ge=0.1, le=0.9, description="of the elastic net's penalty, 0.1 to 0.9"
    )
    seed: Seed = 0


@dataclass(frozen=True)
class Facts:
    population: CollinearSamples = field(repr=False)
    featured: Quadratic = field(repr=False)
    trail: np.ndarray = field(repr=False)
    """Where the solutions pass, as one featured loss turns into the next."""
    truth: np.ndarray
    correlation: float
    samples: int
    total: float
    """The sum that every budget allows, when it is split evenly."""
    l1_share: float
    least_squares: Refits
    lasso: Refits
    ridge: Refits
    elastic_net: Refits
    lasso_flips: bool
    ridge_is_steady: bool
    ridge_wins: bool
    """It is steady, and beats lasso even with its bias counted."""


def compute_facts(collinear: Collinear) -> Facts:
    it, total = collinear, collinear.budget * sum(collinear.truth)
    samples = CollinearSamples(it.samples, it.rows, it.truth, it.noise, it.seed)
    blend = ElasticNet(it.l1_share)
    norms = None, L1(), L2(), blend
    free, lasso, ridge, net = (samples.refits(it.correlation, norm, total) for norm in norms)
    featured = samples.flips(it.correlation, lasso)
    losses = samples.sample_losses(it.correlation)[featured]
    changes: list[tuple[Norm, Quadratic, Quadratic]] = [
        (norm, losses[i], losses[i + 1]) for norm in (L1(), L2()) for i in (0, 1)
    ]
    changes.append((blend, with_useless_feature(blend, matched_radius(blend, total)), losses[0]))
    trail = [
        constrained(old.blend(new, np.linspace(0, 1, 20)), norm, matched_radius(norm, total)).point
        for norm, old, new in changes
    ]
    barely_moves = np.ptp(ridge.points[featured], axis=0).max() < total / 4
    steady = bool(barely_moves and ridge.variance < min(free.variance, lasso.variance) / 10)
    return Facts(
        population=samples,
        featured=losses,
        trail=np.array(trail),
        truth=samples.truth,
        correlation=it.correlation,
        samples=it.samples,
        total=total,
        l1_share=it.l1_share,
        least_squares=free,
        lasso=lasso,
        ridge=ridge,
        elastic_net=net,
        lasso_flips=np.array_equal(lasso.points[featured[1:]] > 0, np.eye(2)),
        ridge_is_steady=steady,
        ridge_wins=steady and ridge.error < lasso.error,
    )
