"""What `descent` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np
from pydantic import Field, field_validator

from reglecture.facts.landing import (
    loss_of,
)
from reglecture.parameters.bowl import SMALLEST, Coordinate
from reglecture.parameters.section import Count, Number, Section
from reglecture.parameters.sections.example import Example
from regmath import L2, Quadratic
from regmath.loss_runs import LossRuns
from regmath.penalty_runs import PenaltyRuns

NOTICEABLE = 0.05
"""A distance that can be seen, as a share of the size of the problem."""


class Descent(Section):
    """Descent on each penalty alone, at strength 1; then on the loss in [example] as well."""

    start: Coordinate = Field(default=0.05, description="either sign, 0.0001 to 10,000 in size")
    rate: Number = Field(
        default=0.01,
        ge=SMALLEST,
        le=100,
        description="0.0001 to 100; L2 overshoots above 0.5 and diverges above 1",
    )
    steps: Count = Field(
        default=150,
        ge=10,
        le=5_000,
        description="the most that L2 is followed for, 10 to 5,000; L1 runs until it arrives",
    )
    fit_steps: Count = Field(default=30, ge=5, le=300, description="with the loss, 5 to 300")

    @field_validator("start")
    @classmethod
    def must_have_somewhere_to_go(cls, start: float) -> float:
        if start == 0:
            raise ValueError("must not be 0, where there is nothing left to descend")
        return start


@dataclass(frozen=True)
class Facts:
    start: float
    rate: float
    equal_pull: float
    first_step: dict[str, float]
    l2_end: float
    arrival: int
    """The step at which L1 reaches or passes zero."""
    runs: PenaltyRuns
    fits: LossRuns
    slides: bool
    settled: bool
    loss: Quadratic = field(repr=False)


def compute_facts(descent: Descent, example: Example) -> Facts:
    loss, runs = loss_of(example), PenaltyRuns.of(descent.start, descent.rate, descent.steps)
    fits = LossRuns.of(loss, example.radius, descent.fit_steps)
    snap, noticeable = fits.snap_step, NOTICEABLE * fits.size
    return Facts(
        start=descent.start,
        rate=descent.rate,
        equal_pull=1 / L2().curvature,
        first_step={"l1": float(runs.l1.at(1)), "l2": float(runs.l2.at(1))},
        l2_end=float(runs.l2.values[-1]),
        arrival=runs.l1.arrival,
        runs=runs,
        fits=fits,
        slides=bool(snap and np.ptp(fits.l1.run.points[snap:, 1 - fits.held]) > noticeable),
        settled=all(np.abs(it.end - it.solution).max() < noticeable for it in (fits.l1, fits.l2)),
        loss=loss,
    )
