"""The facts that narration needs about solutions in the plane."""

from dataclasses import dataclass

import numpy as np

from reglecture.parameters.bowl import Bowl
from regmath import Norm, Quadratic, Solution, constrained


def loss_of(bowl: Bowl) -> Quadratic:
    return Quadratic.from_coefficients(bowl.a, bowl.b, bowl.c, bowl.center)


@dataclass(frozen=True, eq=False)
class Landing:
    point: np.ndarray
    loss: float
    strength: float
    contact: str
    """One of "corner", "edge", "curve" and "inside"."""
    zeros: int
    """How many coefficients are exactly zero."""
    smaller: int
    """The index of the coefficient nearer to zero."""
    larger: int

    @classmethod
    def of(cls, solution: Solution) -> "Landing":
        smaller = int(np.argmin(np.abs(solution.point)))
        return cls(
            point=solution.point,
            loss=float(solution.loss),
            strength=float(solution.strength),
            contact=str(solution.contact),
            zeros=int(np.count_nonzero(solution.point == 0)),
            smaller=smaller,
            larger=1 - smaller,
        )


def land(loss: Quadratic, norm: Norm, radius: float) -> Landing:
    return Landing.of(constrained(loss, norm, radius))
