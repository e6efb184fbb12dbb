"""What `penalty` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.facts.landing import (
    Landing,
    land,
    loss_of,
)
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.penalty import Penalty as PenaltyTable
from regmath import L1, L2, Quadratic
from regmath.cloud import Cloud

ONE_FIT = np.array([0.9, 0.3])
"""In multiples of λ. L1 takes λ/2 off each coefficient, so just one of these reaches zero."""


@dataclass(frozen=True)
class Facts:
    loss: Quadratic = field(repr=False)
    center: np.ndarray
    radius: float
    tight: float
    loose: float
    l1: Landing
    l2: Landing
    one_fit: np.ndarray
    cloud: Cloud
    zero_shares: dict[str, float]


def compute_facts(example: Example, penalty: PenaltyTable) -> Facts:
    loss, radius, cloud = (
        loss_of(example),
        example.radius,
        Cloud.of(penalty.strength, penalty.spread, penalty.count),
    )
    size = float(L2().size(loss.center)) or radius
    return Facts(
        loss,
        loss.center,
        radius,
        tight=0.45 * min(radius, size),
        loose=min(radius, 0.85 * size),
        l1=land(loss, L1(), radius),
        l2=land(loss, L2(), radius),
        one_fit=penalty.strength * ONE_FIT,
        cloud=cloud,
        zero_shares={"l1": cloud.shares(L1())["zero"], "l2": cloud.shares(L2())["zero"]},
    )
