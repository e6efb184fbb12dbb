"""What `subsets` shows and says. It is a fixed illustration, with no parameters."""

from dataclasses import dataclass, field

import numpy as np

from regmath.power_ball import PowerBall
from regmath.thresholds import hard_shrinkage, proportional_shrinkage, soft_shrinkage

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
class Shrunk:
    """For a question: one best fit under each rule."""

    best_fit: float
    strength: float
    hard: float
    soft: float
    proportional: float

    @classmethod
    def of(cls, best_fit: float, strength: float) -> "Shrunk":
        rules = hard_shrinkage, soft_shrinkage, proportional_shrinkage
        return cls(best_fit, strength, *(float(it(best_fit, strength)) for it in rules))


@dataclass(frozen=True)
class Facts:
    strength: float
    few: Count
    many: Count
    power: float
    before: np.ndarray
    after: np.ndarray
    asked: Shrunk
    walk: tuple[float, float] = field(repr=False)
    """From where to where along the boundary, for the best fit `after`."""


def compute_facts() -> Facts:
    return Facts(
        strength=STRENGTH,
        few=Count(FEW, 2**FEW),
        many=Count(MANY, 2**MANY),
        power=CAVED_IN,
        before=np.array(BEFORE),
        after=np.array(AFTER),
        asked=Shrunk.of(best_fit=6, strength=9),
        walk=(START, PowerBall(CAVED_IN).downhill(AFTER, START)),
    )
