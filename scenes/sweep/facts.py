"""What `sweep` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.facts.landing import (
    Landing,
    land,
    loss_of,
)
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.sweep import Sweep as SweepTable
from regmath import L1, Quadratic
from regmath.orbit import ROUND, corner_share


@dataclass(frozen=True)
class Facts:
    loss: Quadratic = field(repr=False)
    stretched: Quadratic = field(repr=False)
    tilted: Quadratic = field(repr=False)
    radius: float
    lap: float
    l1: Landing
    zero_share: float
    """Of the lap, for L1 and a round bowl."""


def compute_facts(example: Example, sweep: SweepTable) -> Facts:
    loss, radius, lap = loss_of(example), example.radius, sweep.distance * example.radius
    stretched, tilted = (
        Quadratic.from_coefficients(sweep.stretch, 1, 2 * tilt * np.sqrt(sweep.stretch), (0, 0))
        for tilt in (0, sweep.tilt)
    )
    share = corner_share(ROUND, L1(), radius, lap)
    return Facts(loss, stretched, tilted, radius, lap, land(loss, L1(), radius), share)
