"""What `dimensions` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.facts.landing import (
    Landing,
    land,
)
from reglecture.parameters.bowl import Coordinate, Positive, Seed
from reglecture.parameters.section import Count, Section
from reglecture.parameters.sections import require_outside
from regmath import L1, L2, Quadratic, face_kind, simulate_dimensions

FARTHEST = 5
Curvature = Annotated[float, Field(ge=0.1, le=10, strict=True)]


class Dimensions(Section):
    """A loss of three coefficients, then random round bowls with many more."""

    curvatures: tuple[Curvature, Curvature, Curvature] = Field(
        default=(2, 1, 2.5), description="along each axis, 0.1 to 10"
    )
    center: tuple[Coordinate, Coordinate, Coordinate] = Field(
        default=(-0.6, 3.1, 1.7), description="1 to 5 radii from zero"
    )
    radius: Positive = 2
    most: Count = Field(
        default=1000, ge=10, le=2000, description="coefficients in the largest model, 10 to 2,000"
    )
    trials: Count = Field(
        default=2000, ge=50, le=20_000, description="for each size of model, 50 to 20,000"
    )
    seed: Seed = 0

    @model_validator(mode="after")
    def must_need_the_budget(self) -> Self:
        require_outside("sphere", self.radius, self.center, FARTHEST)
        return self


SIZES = (2, 3, 4, 6, 10, 20, 50, 150)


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
    trials: int
    sizes: np.ndarray
    any_zero: dict[str, np.ndarray]
    """For each norm and each size, the share of trials with a zero."""
    zero_share: dict[str, np.ndarray]
    kept: int
    """How many coefficients of the largest model L1 keeps, on average."""


def compute_facts(dimensions: Dimensions) -> Facts:
    table = dimensions
    loss = Quadratic(np.diag(table.curvatures), table.center)
    best = land(loss, L1(), table.radius)
    sizes = [*(size for size in SIZES if size < table.most), table.most]
    runs = {
        key: simulate_dimensions(norm, sizes, table.trials, seed=table.seed)
        for key, norm in (("l1", L1()), ("l2", L2()))
    }
    return Facts(
        loss=loss,
        center=loss.center,
        radius=table.radius,
        l1=best,
        l2=land(loss, L2(), table.radius),
        contact=str(face_kind(best.point)),
        zeros=np.flatnonzero(best.point == 0).tolist(),
        trials=table.trials,
        sizes=np.array(sizes),
        any_zero={key: run.any_zero_share for key, run in runs.items()},
        zero_share={key: run.zero_coefficient_share for key, run in runs.items()},
        kept=round(table.most * (1 - runs["l1"].zero_coefficient_share[-1])),
    )
