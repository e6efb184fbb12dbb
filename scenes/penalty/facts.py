"""What `penalty` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.parameters.notation import Notation
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.penalty import Penalty
from regmath import L1, L2, Quadratic, penalized
from regmath.cloud import Cloud
from regmath.orbit import ROUND

Change = Literal["none", "tightened", "loosened", "moved"]

BINDING = 0.3, 0.85
"""As shares of the best fit's size: the budgets that bind plainly, and are large enough to see."""
ONE_FIT = np.array([0.9, 0.3])
"""In multiples of λ. L1 takes λ/2 off each coefficient, so just one of these reaches zero."""


@dataclass(frozen=True)
class Exercise:
    """A round bowl's penalized solutions, and two slips in finding the lasso's."""

    center: np.ndarray
    strength: float
    l1: np.ndarray
    l2: np.ndarray
    overshot: np.ndarray
    doubled: np.ndarray

    @classmethod
    def of(cls, center: np.ndarray, strength: float) -> "Exercise":
        loss = ROUND.moved_to(center)
        l1, doubled = penalized(loss, L1(), [strength, 2 * strength]).point
        l2 = penalized(loss, L2(), strength).point
        return cls(center, strength, l1, l2, center - strength / 2, doubled)


@dataclass(frozen=True)
class Facts:
    loss: Quadratic
    noisy: Quadratic = field(repr=False)
    """The same bowl around the best fits of other samples."""
    names: tuple[str, str]
    is_from_data: bool
    change: Change
    """What was done to the example, so that its budget binds."""
    center: np.ndarray
    radius: float
    tight: float
    roomy: float
    l1: Landing
    l2: Landing
    l2_tight: Landing
    other_center: np.ndarray
    l2_other: Landing
    """Under the tight budget, with the other best fit."""
    notation: Notation = field(repr=False)
    one_fit: np.ndarray
    cloud: Cloud
    zero_shares: dict[str, float]
    exercise: Exercise


def compute_facts(example: Example, penalty: Penalty, notation: Notation) -> Facts:
    loss, radius, change = _with_a_binding_budget(example)
    cloud = Cloud.of(penalty.strength, penalty.spread, penalty.count)
    tight, other = 0.55 * radius, loss.moved_to(0.7 * loss.center)
    noise = np.random.default_rng(0).normal(scale=0.14 * L2().size(loss.center), size=(24, 2))
    return Facts(
        loss=loss,
        noisy=loss.moved_to(loss.center + noise),
        names=example.names,
        is_from_data=bool(example.features),
        change=change,
        center=loss.center,
        radius=radius,
        tight=tight,
        roomy=0.9 * float(L1().size(loss.center)),
        l1=land(loss, L1(), radius),
        l2=land(loss, L2(), radius),
        l2_tight=land(loss, L2(), tight),
        other_center=other.center,
        l2_other=land(other, L2(), tight),
        notation=notation,
        one_fit=penalty.strength * ONE_FIT,
        cloud=cloud,
        zero_shares={"l1": cloud.shares(L1())["zero"], "l2": cloud.shares(L2())["zero"]},
        exercise=Exercise.of(np.array([3, 0.4]), strength=1.0),
    )


def _with_a_binding_budget(example: Example) -> tuple[Quadratic, float, Change]:
    loss, radius = loss_of(example), example.radius
    size, (least, most) = float(L2().size(loss.center)), BINDING
    if size < 1e-3 * radius:
        usual = Example()
        return loss.moved_to(np.multiply(usual.center, radius / usual.radius)), radius, "moved"
    if least * size <= radius <= most * size:
        return loss, radius, "none"
    return loss, size / 2, "tightened" if radius > size / 2 else "loosened"
