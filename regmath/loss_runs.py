"""Proximal descent on one loss of two coefficients, under L1 and L2; and plain descent under L2."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.descent import Descent, gradient_descent, proximal_descent, stable_rate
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


@dataclass(frozen=True)
class Round:
    """What one gradient step and one soft threshold do to one coefficient."""

    before: float
    slope: float
    moved: float
    threshold: float
    after: float


@dataclass(frozen=True, eq=False)
class LossRuns:
    start: Array
    rate: float
    budget: float | None
    """The radius that both strengths match. If it does not bind both, both strengths are 1."""
    l1: Fit
    l2: Fit
    plain_l2: Fit
    """Gradient descent on loss plus penalty, at a lower rate if `rate` would overshoot."""
    held: int
    """The coefficient that L1's solution has nearer to zero."""
    snap_step: int | None
    """The step from which L1 keeps it at zero, if its solution does."""
    l2_crosses: bool
    size: float
    """Of the problem: how far from the origin its best fit is, or else its radius."""

    @classmethod
    def of(
        cls,
        loss: Quadratic,
        radius: float,
        steps: int,
        start: ArrayLike | None = None,
        rate: float | None = None,
    ) -> "LossRuns":
        """Unless given, the start is well off the axis, and it and the rate are round numbers."""
        norms = L1(), L2()
        matching = [float(constrained(loss, norm, radius).strength) for norm in norms]
        strengths = matching if all(matching) else [1.0, 1.0]
        solutions = [penalized(loss, *pair).point for pair in zip(norms, strengths, strict=True)]
        held = int(np.abs(solutions[0]).argmin())
        if rate is None:
            rate = _one_digit(stable_rate(L1(), loss=loss) / 2)
        size = np.abs(loss.center).max() or radius
        if start is None:
            far, near = _one_digit(0.85 * size), _one_digit(0.3 * size)
            start = np.copysign([far, near] if held == 0 else [near, far], loss.center)
        start = floats(start)
        fits = []
        for norm, strength, solution in zip(norms, strengths, solutions, strict=True):
            run = proximal_descent(norm, start, rate, steps, strength=strength, loss=loss)
            fits.append(Fit(run, strength, run.points[-1], solution))
        l1, l2 = fits
        plain_rate = min(rate, stable_rate(L2(), l2.strength, loss))
        plain = gradient_descent(L2(), start, plain_rate, steps, strength=l2.strength, loss=loss)
        snap = l1.run.zero_step(held) if l1.solution[held] == 0 else None
        return cls(
            start=start,
            rate=rate,
            budget=radius if all(matching) else None,
            l1=l1,
            l2=l2,
            plain_l2=Fit(plain, l2.strength, plain.points[-1], l2.solution),
            held=held,
            snap_step=snap,
            l2_crosses=bool(l2.end[held] * start[held] < 0),
            size=float(size),
        )

    def round(self, step: int) -> Round:
        """Of L1's run, for the held coefficient, from its value after `step` steps."""
        run = self.l1.run
        before, after = run.points[step : step + 2, self.held].tolist()
        moved = float(run.after_gradient[step, self.held])
        return Round(
            before, (before - moved) / self.rate, moved, self.rate * self.l1.strength, after
        )


def _one_digit(value: float) -> float:
    return float(f"{value:.0e}")
