"""A question in the plane: where does a round bowl first touch the budget?"""

from dataclasses import dataclass

import numpy as np

from regmath import L1, MaxNorm, constrained
from regmath.orbit import ROUND


@dataclass(frozen=True)
class Puzzle:
    center: np.ndarray
    radius: float
    contact: np.ndarray
    corner: np.ndarray
    """A tempting answer: the corner nearest to the best fit."""
    scaled: np.ndarray
    """Another: where the straight line from the best fit to zero meets the budget."""

    @classmethod
    def of(cls, norm: L1 | MaxNorm, radius: float, in_budgets: tuple[float, float]) -> "Puzzle":
        """`in_budgets` is the best fit, as a multiple of the radius."""
        center = radius * np.array(in_budgets)
        loss = ROUND.moved_to(center)
        return cls(
            center=center,
            radius=radius,
            contact=constrained(loss, norm, radius).point,
            corner=min(norm.corners(radius), key=loss),
            scaled=norm.onto_boundary(center, radius),
        )
