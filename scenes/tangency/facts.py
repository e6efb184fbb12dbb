"""What `tangency` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.facts.landing import (
    Landing,
    land,
    loss_of,
)
from reglecture.parameters.sections.example import Example
from regmath import L1, L2, Quadratic
from regmath.walk import Walk, walk_boundary


@dataclass(frozen=True)
class Facts:
    loss: Quadratic = field(repr=False)
    center: np.ndarray
    radius: float
    l1: Landing
    l2: Landing
    walks: dict[str, Walk]


def compute_facts(example: Example) -> Facts:
    loss, radius = loss_of(example), example.radius
    l1, l2 = land(loss, L1(), radius), land(loss, L2(), radius)
    # From the axis farthest from the lowest point.
    start = np.round(4 * L1().turn_of(l1.point) - 2) / 4 % 1
    walks = {
        "l1": walk_boundary(loss, L1(), radius, start),
        "l2": walk_boundary(loss, L2(), radius, start),
    }
    return Facts(loss, loss.center, radius, l1, l2, walks)
