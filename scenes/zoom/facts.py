"""What `zoom` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from pydantic import model_validator

from reglecture.facts.landing import (
    TipLanding,
    loss_of,
)
from reglecture.parameters.bowl import BowlAndBudget, Center, Coordinate, Positive
from reglecture.parameters.section import Section
from reglecture.parameters.sections import require_outside
from regmath import L1, L2, constrained


class BindingBudget(BowlAndBudget):
    @model_validator(mode="after")
    def must_bind(self) -> Self:
        require_outside("circle", self.radius, self.center)
        return self


class Probed(BindingBudget):
    """Probed along the diamond and along the circle."""

    a: Positive = 10
    b: Positive = 1
    c: Coordinate = 0
    center: Center = (2.5, 3.1)
    radius: Positive = 2


class Magnified(BindingBudget):
    """Magnified at the diamond's corner."""

    a: Positive = 9
    b: Positive = 1
    c: Coordinate = 4.5
    center: Center = (4, 0.8)
    radius: Positive = 2.58


class Zoom(Section):
    """Two losses, written as in [example]. Each centre must lie outside its circle."""

    probe: Probed = Probed()
    close_up: Magnified = Magnified()


DEPTH = 0.07
"""How far the deepest view reaches from the corner, as a share of the radius."""
DISTANCE = 0.55
"""From the corner to the centre of the round bowl, likewise."""


@dataclass(frozen=True)
class Facts:
    probe: TipLanding
    close_up: TipLanding
    lined_up: TipLanding
    trail: np.ndarray = field(repr=False)
    """Both solutions, on the way from `close_up` to `lined_up`."""
    tilt: float
    step: float
    l1_stays: bool


def compute_facts(zoom: Zoom) -> Facts:
    probe, close_up = (TipLanding.of(loss_of(it), it.radius) for it in (zoom.probe, zoom.close_up))
    tip, distance = close_up.tip, DISTANCE * close_up.tip.radius
    step = close_up.side * float(f"{0.6 * DEPTH * tip.radius:.1g}")
    tilt = tip.tilt_for(L2(), step / 2, distance)
    last = TipLanding.of(tip.facing(tilt, distance, close_up.tip_loss), tip.radius)
    losses = close_up.loss.blend(last.loss, np.linspace(0, 1, 200))
    trail = np.array([constrained(losses, norm, tip.radius).point for norm in (L1(), L2())])
    return Facts(probe, close_up, last, trail, tilt, step, bool((trail[0] == tip.point).all()))
