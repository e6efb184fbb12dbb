"""What `subsets` shows and says. It is a fixed illustration, with no parameters."""

from dataclasses import dataclass, field

import numpy as np

from regmath.power_ball import PowerBall

STRENGTH = 2.0
FEW, MANY = 10, 40
CAVED_IN = 0.5
BEFORE, AFTER = (1.5, 1.25), (1.25, 1.5)
"""Two best fits, in budgets, on either side of the diagonal."""
START = 0.4
"""How far along the boundary the walk downhill begins."""


@dataclass(frozen=True)
class Count:
    features: int
    models: int


@dataclass(frozen=True)
class Facts:
    strength: float
    few: Count
    many: Count
    power: float
    before: np.ndarray
    after: np.ndarray
    walk: tuple[float, float] = field(repr=False)
    """From where to where along the boundary, for the best fit `after`."""


def compute_facts() -> Facts:
    return Facts(
        STRENGTH,
        Count(FEW, 2**FEW),
        Count(MANY, 2**MANY),
        CAVED_IN,
        np.array(BEFORE),
        np.array(AFTER),
        (START, PowerBall(CAVED_IN).downhill(AFTER, START)),
    )
