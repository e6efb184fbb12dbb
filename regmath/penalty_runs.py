"""One coefficient descending a penalty alone, at strength 1, however far away it starts."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, finite, positive
from regmath.descent import Descent, gradient_descent, proximal_descent
from regmath.l1 import L1
from regmath.l2 import L2

LEAD_IN, RUN_ON = 6, 7
"""The steps that an L1 run keeps before it arrives, and after."""
SHRUNK, GROWN = 1e-9, 1e3
"""An L2 run ends at these multiples of its start, long before it could underflow to a false 0."""
NUDGE = 0.3
"""The share of a step by which a lucky start is moved."""


@dataclass(frozen=True, eq=False)
class Run:
    steps: Array
    values: Array
    resumes: int = 0
    """The steps between the start and this one are left out: they lie on a straight line."""

    def at(self, steps: ArrayLike) -> Array:
        return np.interp(np.asarray(steps, dtype=float), self.steps, self.values)

    @property
    def last_step(self) -> int:
        return int(self.steps[-1])

    @property
    def arrival(self) -> int:
        """The first step at or beyond zero, in a run that gets there."""
        return int(self.steps[np.flatnonzero(self.values * self.values[0] <= 0)[0]])


def steps_to_zero(start: float, rate: float) -> Fraction:
    """|start| / rate, as the decimals were written. Plain L1 steps hit 0 only if it is whole."""
    finite("start", start)
    positive("rate", rate)
    return abs(Fraction(str(start))) / Fraction(str(rate))


def l1_run(method: Callable[..., Descent], start: float, rate: float) -> Run:
    """The arrival at zero by `gradient_descent` or `proximal_descent`, which agree until then."""
    distance = steps_to_zero(start, rate)
    arrival = math.ceil(distance)
    skipped = max(arrival - LEAD_IN, 0)
    near = math.copysign((distance - skipped) * Fraction(str(rate)), start)
    values = method(L1(), near, rate, arrival - skipped + RUN_ON).points
    steps = skipped + np.arange(len(values), dtype=float)
    return Run(np.r_[0, steps], np.r_[start, values], skipped) if skipped else Run(steps, values)


def l2_run(start: float, rate: float, most_steps: int) -> Run:
    values = gradient_descent(L2(), start, rate, most_steps).points
    sizes = np.abs(values)
    ends = np.flatnonzero((sizes < SHRUNK * abs(start)) | (sizes > GROWN * abs(start)))
    values = values[: max(int(ends[0]), 2) + 1] if len(ends) else values
    return Run(np.arange(len(values), dtype=float), values)


@dataclass(frozen=True, eq=False)
class PenaltyRuns:
    """Both penalties from one start; then L1 from an unlucky one, without and with a threshold."""

    l1: Run = field(repr=False)
    l2: Run = field(repr=False)
    chatter: Run = field(repr=False)
    threshold: Run = field(repr=False)
    nudge: float
    """What makes the start unlucky: 0, unless plain L1 steps from it hit zero exactly."""

    @classmethod
    def of(cls, start: float, rate: float, most_steps: int) -> "PenaltyRuns":
        lucky = steps_to_zero(start, rate).denominator == 1
        nudge = math.copysign(NUDGE * rate, start) if lucky else 0.0
        return cls(
            # Rounding spoils a lucky landing, which the threshold's run has exactly.
            l1=l1_run(proximal_descent if lucky else gradient_descent, start, rate),
            l2=l2_run(start, rate, most_steps),
            chatter=l1_run(gradient_descent, start + nudge, rate),
            threshold=l1_run(proximal_descent, start + nudge, rate),
            nudge=nudge,
        )
