"""What `dimensions` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.facts.landing import Landing, land
from reglecture.parameters.bowl import Coordinate, Positive, Seed
from reglecture.parameters.notation import Notation
from reglecture.parameters.section import Count, Number, Section
from reglecture.parameters.sections import require_outside
from reglecture.parameters.sections.simulation import HALF_WIDTH
from reglecture.script.numbers import significant
from regmath import L1, L2, Quadratic, face_kind, simulate_dimensions
from regmath.regression.recovery import PlantedModel

from .quiz import Quiz

FARTHEST = 5
Curvature = Annotated[float, Field(ge=0.1, le=10, strict=True)]


class Dimensions(Section):
    """A loss of three coefficients, then a few true features planted among many."""

    curvatures: tuple[Curvature, Curvature, Curvature] = Field(
        default=(2, 1, 2.5), description="along each axis, 0.1 to 10"
    )
    center: tuple[Coordinate, Coordinate, Coordinate] = Field(
        default=(-0.6, 3.1, 1.7), description="1 to 5 radii from zero"
    )
    radius: Positive = 2
    features: Count = Field(default=1000, ge=1000, le=2000, description="1,000 to 2,000")
    planted: Count = Field(default=10, ge=3, le=30, description="features that matter, 3 to 30")
    rows: Count = Field(default=200, ge=30, le=300, description="30 to 300")
    noise: Number = Field(
        default=1, ge=0.1, le=3, description="0.1 to 3; the true coefficients are of size 1 to 2"
    )
    most: Count = Field(
        default=1000,
        ge=10,
        le=2000,
        description="coefficients in the largest model of the optional beat `trend`, 10 to 2,000",
    )
    trials: Count = Field(
        default=2000, ge=50, le=20_000, description="for each size of model there, 50 to 20,000"
    )
    seed: Seed = 28

    @model_validator(mode="after")
    def must_need_the_budget(self) -> Self:
        require_outside("sphere", self.radius, self.center, FARTHEST)
        return self


SIZES = (2, 3, 4, 6, 10, 20, 50, 150)
PERFECT_FITS = 4
NEAR_ZERO = 0.2
"""A fifth of the smallest true coefficient."""
SHOWN_ROWS, SHOWN_COLUMNS = 0.15, 150
"""The data are pictured by the signs of this share of the rows, in so many of the columns."""


@dataclass(frozen=True)
class Recovery:
    features: int
    planted: int
    rows: int
    strength: float
    found: int
    false: int
    tiny_false: int
    """How many of the false ones are near zero; `is_tiny_false` says which."""
    lasso_error: float
    ridge_error: float
    outcome: str
    """Whether the lasso finds "all" of the true features, "some" or "none"."""
    few_false: bool
    barely_shrunk: bool
    works: bool
    """Whether it finds them all, with under half of ridge's error."""
    correlation: float
    """Of the first two standardized features, whose values are `pair`."""
    pair: np.ndarray = field(repr=False)
    truth: np.ndarray = field(repr=False)
    perfect_fits: np.ndarray = field(repr=False)
    ridge: np.ndarray = field(repr=False)
    lasso: np.ndarray = field(repr=False)
    is_tiny_false: np.ndarray = field(repr=False)
    noise_pulls: np.ndarray = field(repr=False)
    pulls_at_zero: np.ndarray = field(repr=False)
    positive_cells: np.ndarray = field(repr=False)


@dataclass(frozen=True)
class Facts:
    loss: Quadratic = field(repr=False)
    center: np.ndarray
    radius: float
    l1: Landing
    l2: Landing
    contact: str
    zeros: list[int]
    """The indices of the coefficients that are zero."""
    ridge_zeros: list[int]
    """Those of ridge's, which has one only where the best fit does."""
    recovery: Recovery
    trials: int
    half_width: float
    sizes: np.ndarray
    any_zero: dict[str, np.ndarray]
    """For each norm and each size, the share of random round bowls with a zero."""
    zero_share: dict[str, np.ndarray]
    kept: int
    """How many coefficients of the largest model L1 keeps, on average."""
    quiz: Quiz = field(repr=False)


def compute_facts(dimensions: Dimensions, notation: Notation) -> Facts:
    table, radius = dimensions, dimensions.radius
    loss = Quadratic(np.diag(table.curvatures), table.center)
    l1, l2 = land(loss, L1(), radius), land(loss, L2(), radius)
    sizes = [*(size for size in SIZES if size < table.most), table.most]
    half_width = max(HALF_WIDTH, 2 * radius)
    runs = {
        key: simulate_dimensions(
            norm, sizes, table.trials, seed=table.seed, radius=radius, half_width=half_width
        )
        for key, norm in (("l1", L1()), ("l2", L2()))
    }
    return Facts(
        loss=loss,
        center=loss.center,
        radius=radius,
        l1=l1,
        l2=l2,
        contact=str(face_kind(l1.point)),
        zeros=np.flatnonzero(l1.point == 0).tolist(),
        ridge_zeros=np.flatnonzero(l2.point == 0).tolist(),
        recovery=_recover(table),
        trials=table.trials,
        half_width=half_width,
        sizes=np.array(sizes),
        any_zero={key: run.any_zero_share for key, run in runs.items()},
        zero_share={key: run.zero_coefficient_share for key, run in runs.items()},
        kept=round(table.most * (1 - runs["l1"].zero_coefficient_share[-1])),
        quiz=Quiz.of(notation),
    )


def _recover(table: Dimensions) -> Recovery:
    model = PlantedModel.draw(
        table.rows, table.features, table.planted, noise=table.noise, seed=table.seed
    )
    lasso, ridge = model.lasso(model.noise_strength), model.ridge(model.best_ridge_strength)
    real = model.truth != 0
    found, false = int(np.count_nonzero(lasso[real])), int(np.count_nonzero(lasso[~real]))
    lasso_error, ridge_error = model.squared_error(lasso), model.squared_error(ridge)
    is_tiny_false = ~real & (lasso != 0) & (np.abs(lasso) < NEAR_ZERO)
    guesses = np.random.default_rng([table.seed, 1]).normal(0, 0.5, (PERFECT_FITS, table.features))
    return Recovery(
        features=table.features,
        planted=table.planted,
        rows=table.rows,
        strength=model.noise_strength,
        found=found,
        false=false,
        tiny_false=int(is_tiny_false.sum()),
        is_tiny_false=is_tiny_false,
        lasso_error=_roughly(lasso_error),
        ridge_error=_roughly(ridge_error),
        outcome="all" if found == table.planted else "some" if found else "none",
        few_false=false < 0.03 * table.features,
        barely_shrunk=bool(np.abs(lasso[real]).sum() > 0.7 * np.abs(model.truth).sum()),
        works=found == table.planted and lasso_error < ridge_error / 2,
        correlation=float(model.features[:, :2].prod(axis=1).mean()),
        pair=model.features[:, :2],
        truth=model.truth,
        perfect_fits=np.array([model.perfect_fit(guess) for guess in guesses]),
        ridge=ridge,
        lasso=lasso,
        noise_pulls=model.pulls(model.truth),
        pulls_at_zero=model.pulls_at_zero(lasso),
        positive_cells=model.features[: round(SHOWN_ROWS * table.rows), :SHOWN_COLUMNS] > 0,
    )


def _roughly(error: float) -> float:
    """Another draw of the data would change any further digits."""
    return significant(error, 1 if error < 1 else 2)
