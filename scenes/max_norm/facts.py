"""What `max_norm` shows and says, computed from its parameters."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.facts.puzzle import Puzzle
from reglecture.parameters.bowl import BowlAndBudget, Center, Coordinate, Positive
from reglecture.parameters.sections import require_outside
from reglecture.parameters.sections.penalty import Penalty
from reglecture.parameters.sections.sweep import Sweep
from regmath import L1, L2, MaxNorm, PNorm, Quadratic
from regmath.cloud import Cloud
from regmath.orbit import ROUND, corner_share

FARTHEST = 10


class MaxNormTable(BowlAndBudget):
    """The loss whose solution follows the ball from diamond to square. Keys as in [example]."""

    a: Positive = 1
    b: Positive = 2
    c: Coordinate = 1
    center: Center = Field(
        default=(2.2, 3.3), description="outside the square, and at most 10 budgets out"
    )
    radius: Positive = 2

    @model_validator(mode="after")
    def must_lie_outside_the_square(self) -> Self:
        require_outside("square", self.radius, self.center, FARTHEST)
        return self


JUST_ABOVE_ONE = 1.3


@dataclass(frozen=True)
class OneFit:
    """A round bowl whose larger coefficient the penalty pulls down to the smaller."""

    loss: Quadratic
    meets: float
    """The strength at which they tie."""
    ends: float
    """One at which both have shrunk further."""

    @classmethod
    def within(cls, reach: float) -> "OneFit":
        loss = ROUND.moved_to(reach * np.array([0.8, 0.45]))
        meets, ends = (land(loss, MaxNorm(), it * loss.center[1]).strength for it in (1, 0.55))
        return cls(loss, meets, ends)


@dataclass(frozen=True)
class Facts:
    loss: Quadratic
    radius: float
    lap: float
    lap_tie_share: float
    cloud: Cloud
    cloud_shares: dict[str, float]
    cloud_zero_share: float
    """For L1."""
    l1: Landing
    blunted: Landing
    l2: Landing
    square: Landing
    one_fit: OneFit
    puzzle: Puzzle
    """Its best fit faces a corner of the square."""

    @property
    def blunting(self) -> str:
        """What raising p above 1 does: `loses_zero`, `keeps_zero` or `had_none`."""
        if not self.l1.zeros:
            return "had_none"
        return "keeps_zero" if self.blunted.zeros else "loses_zero"


def compute_facts(max_norm: MaxNormTable, sweep: Sweep, penalty: Penalty) -> Facts:
    loss, radius = loss_of(max_norm), max_norm.radius
    cloud, lap = Cloud.of(penalty.strength, penalty.spread, penalty.count), sweep.distance * radius
    return Facts(
        loss=loss,
        radius=radius,
        lap=lap,
        lap_tie_share=corner_share(ROUND, MaxNorm(), radius, lap),
        cloud=cloud,
        cloud_shares=cloud.shares(MaxNorm()),
        cloud_zero_share=cloud.shares(L1())["zero"],
        l1=land(loss, L1(), radius),
        blunted=land(loss, PNorm(JUST_ABOVE_ONE), radius),
        l2=land(loss, L2(), radius),
        square=land(loss, MaxNorm(), radius),
        one_fit=OneFit.within(cloud.reach),
        puzzle=Puzzle.of(MaxNorm(), radius, (2.5, 1.5)),
    )
