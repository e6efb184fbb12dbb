"""Proximal descent on one loss of two coefficients, under L1 and under L2."""

from dataclasses import dataclass, field

import numpy as np

from regmath.arrays import Array
from regmath.descent import Descent, proximal_descent, stable_rate
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.quadratic import Quadratic
from regmath.solve import constrained, penalized


@dataclass(frozen=True, eq=False)
class Fit:
    run: Descent = field(repr=False)
    strength: float
    end: Array
    solution: Array


@dataclass(frozen=True, eq=False)
class LossRuns:
    rate: float
    budget: float | None
    """The radius that both strengths match. If it does not bind both, both strengths are 1."""
    l1: Fit
    l2: Fit
    held: int
    """The coefficient that L1's solution has nearer to zero."""
    snap_step: int | None
    """The step from which L1 keeps it at zero, if its solution does."""
    l2_crosses: bool
    size: float
    """Of the problem: how far from the origin the runs go."""

    @classmethod
    def of(cls, loss: Quadratic, radius: float, steps: int) -> "LossRuns":
        """Both start on the far side of an axis, so that they have to meet it."""
        norms = L1(), L2()
        matching = [float(constrained(loss, norm, radius).strength) for norm in norms]
        strengths = matching if all(matching) else [1.0, 1.0]
        solutions = [penalized(loss, *pair).point for pair in zip(norms, strengths, strict=True)]
        held = int(np.abs(solutions[0]).argmin())
        rate = stable_rate(L1(), loss=loss) / 4
        size = np.abs(loss.center).max() or radius
        start = np.copysign(size, loss.center) * np.roll([-0.55, 0.06], held)
        fits = []
        for norm, strength, solution in zip(norms, strengths, solutions, strict=True):
            run = proximal_descent(norm, start, rate, steps, strength=strength, loss=loss)
            fits.append(Fit(run, strength, run.points[-1], solution))
        l1, l2 = fits
        snap = l1.run.zero_step(held) if l1.solution[held] == 0 else None
        return cls(
            rate=rate,
            budget=radius if all(matching) else None,
            l1=l1,
            l2=l2,
            held=held,
            snap_step=snap,
            l2_crosses=bool(l2.end[held] * start[held] < 0),
            size=float(size),
        )
