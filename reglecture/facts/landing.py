"""The facts that narration needs about solutions in the plane."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.parameters.bowl import Bowl
from regmath import L1, L2, Norm, Quadratic, Solution, constrained
from regmath.tip import Tip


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


@dataclass(frozen=True)
class TipLanding:
    """One loss, seen from the tip nearest to L1's solution."""

    loss: Quadratic = field(repr=False)
    center: np.ndarray
    tip: Tip
    tip_loss: float
    l1: Landing
    l2: Landing
    side: float
    """The sign of a step off the axis, towards the solutions."""
    steeper: int | None
    """The coefficient along which the bowl is far steeper, if there is one."""

    @classmethod
    def of(cls, loss: Quadratic, radius: float) -> "TipLanding":
        l1, l2 = land(loss, L1(), radius), land(loss, L2(), radius)
        tip, steepness = Tip.nearest(l1.point, radius), np.diag(loss.matrix)
        return cls(
            loss=loss,
            center=loss.center,
            tip=tip,
            tip_loss=float(loss(tip.point)),
            l1=l1,
            l2=l2,
            side=float(np.sign(l1.point[tip.across] or l2.point[tip.across] or 1)),
            steeper=int(steepness.argmax()) if steepness.max() >= 4 * steepness.min() else None,
        )
