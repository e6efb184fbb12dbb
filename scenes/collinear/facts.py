"""What `collinear` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from math import isclose
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from reglecture.parameters.bowl import Seed
from reglecture.parameters.notation import Notation
from reglecture.parameters.section import Count, Number, Section
from regmath import L1, L2, ElasticNet, Quadratic, constrained
from regmath.regression import CollinearSamples, Refits
from regmath.regression.collinearity import matched_radius

from .valley_facts import Floor, Lopsided

FIRST_SAMPLES = 0.8, 0.15, 0.65, 0.05
"""Where along the valley the fits that are shown one by one lie, as quantiles."""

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


Flipping = Literal["by_luck", "with_a_favorite", "to_one_corner", "never"]


@dataclass(frozen=True)
class Contest:
    """The lasso against ridge, under one truth."""

    truth: np.ndarray
    lasso: Refits
    ridge: Refits
    winner: Literal["lasso", "ridge", "neither"]

    @classmethod
    def of(cls, samples: CollinearSamples, correlation: float, total: float) -> "Contest":
        lasso, ridge = (samples.refits(correlation, norm, total) for norm in (L1(), L2()))
        if isclose(lasso.error, ridge.error, rel_tol=0.1):
            return cls(samples.truth, lasso, ridge, "neither")
        return cls(samples.truth, lasso, ridge, "lasso" if lasso.error < ridge.error else "ridge")


@dataclass(frozen=True)
class Facts:
    population: CollinearSamples = field(repr=False)
    featured: Quadratic
    """Three samples' losses: for a split, and for each corner if the lasso ever lands there."""
    order: np.ndarray = field(repr=False)
    """In which the samples are shown."""
    truth: np.ndarray
    correlation: float
    samples: int
    total: float
    """The sum that every budget allows, when it is split evenly."""
    half: float
    even_cost: float
    corner_cost: float
    strength: float
    """The λ that matches ridge's budget."""
    loss_scale: int
    """What that λ, a pull or a curvature is multiplied by, to be shown."""
    l1_share: float
    least_squares: Refits
    lasso: Refits
    ridge: Refits
    elastic_net: Refits
    variances: dict[str, float]
    """Of the first coefficient, by method."""
    floor: Floor
    alike: Contest
    lone: Contest
    lopsided: Lopsided
    valley_is_flat: bool
    scatters_widely: bool
    noise_is_small: bool
    flipping: Flipping
    lasso_flips: bool
    ridge_is_steady: bool
    ridge_wins: bool
    """It is steady, and beats lasso even with its bias counted."""
    both_are_steadier: bool


def first_variance(fits: Refits) -> float:
    return float(fits.points[:, 0].var(ddof=1))


def squared_miss(fits: Refits, truth: np.ndarray) -> float:
    """The squared distance from the truth to a solution, on average."""
    return float(L2().penalty(fits.points - truth).mean())


def compute_facts(collinear: Collinear, notation: Notation) -> Facts:
    it, effect = collinear, sum(collinear.truth)
    total = it.budget * effect
    samples = CollinearSamples(it.samples, it.rows, it.truth, it.noise, it.seed)

    def contest(truth: tuple[float, float]) -> Contest:
        return Contest.of(samples.with_truth(truth), it.correlation, total)

    given, free = contest(it.truth), samples.refits(it.correlation)
    lasso, ridge = given.lasso, given.ridge
    featured = samples.flips(it.correlation, lasso)
    barely_moves = np.ptp(ridge.points[featured], axis=0).max() < total / 4
    steady = bool(barely_moves and ridge.variance < (total / 10) ** 2)
    given_is_alike = given.winner == "ridge" and max(it.truth) <= 2 * min(it.truth)
    flipping = _flipping(lasso)
    typical_loss = samples.population_loss(it.correlation)
    methods = {"least_squares": free, "lasso": lasso, "ridge": ridge}
    variances = {name: first_variance(fits) for name, fits in methods.items()}
    return Facts(
        population=samples,
        featured=samples.sample_losses(it.correlation)[featured],
        order=_spread_out_first(free),
        truth=samples.truth,
        correlation=it.correlation,
        samples=it.samples,
        total=total,
        half=total / 2,
        even_cost=float(L2().penalty((total / 2, total / 2))),
        corner_cost=float(L2().penalty((total, 0))),
        strength=float(constrained(typical_loss, L2(), matched_radius(L2(), total)).strength),
        loss_scale=notation.loss_scale(it.rows),
        l1_share=it.l1_share,
        least_squares=free,
        lasso=lasso,
        ridge=ridge,
        elastic_net=samples.refits(it.correlation, ElasticNet(it.l1_share), total),
        variances=variances,
        floor=Floor.of(typical_loss, free),
        alike=given if given_is_alike else contest((effect / 2, effect / 2)),
        lone=contest((effect, 0)),
        lopsided=Lopsided.of(typical_loss, effect, matched_radius(L2(), total)),
        valley_is_flat=it.correlation >= 0.95,
        scatters_widely=free.variance > (total / 4) ** 2,
        noise_is_small=it.noise <= effect / 2,
        flipping=flipping,
        lasso_flips=flipping in ("by_luck", "with_a_favorite"),
        ridge_is_steady=steady,
        ridge_wins=steady and given.winner == "ridge",
        both_are_steadier=max(variances["lasso"], variances["ridge"]) < 0.9 * first_variance(free),
    )


def _spread_out_first(fits: Refits) -> np.ndarray:
    """A few typical fits from alternate sides of the valley, and then the rest."""
    along = np.argsort(fits.points @ (1, -1))
    first = along[(np.array(FIRST_SAMPLES) * len(along)).astype(int)]
    return np.concatenate([first, np.setdiff1d(along, first)])


def _flipping(lasso: Refits) -> Flipping:
    drops = np.count_nonzero(lasso.points == 0, axis=0)
    if drops.all():
        return "by_luck" if drops.max() <= 3 * drops.min() else "with_a_favorite"
    return "to_one_corner" if drops.any() else "never"
