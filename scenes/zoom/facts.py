"""What `zoom` shows and says, computed from its parameters."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import model_validator

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.parameters.bowl import BowlAndBudget, Center, Coordinate, Positive
from reglecture.parameters.section import Section
from reglecture.parameters.sections import require_outside
from reglecture.script.numbers import significant
from regmath import L1, L2, Norm, Quadratic, constrained
from regmath.tip import Tip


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
STRIDE = 0.3
"""How far off the axis the probe tries each edge, likewise."""
ROUNDING = 1e-12
ASKED_STEP = 0.28


@dataclass(frozen=True)
class TipLanding:
    """One loss, seen from the tip nearest to L1's solution."""

    loss: Quadratic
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

    @property
    def shallower(self) -> int | None:
        return None if self.steeper is None else 1 - self.steeper

    @property
    def tip_pull(self) -> np.ndarray:
        return -self.loss.gradient(self.tip.point)

    @property
    def ridge(self) -> str:
        """`on_axis` if the pull at the tip is straight outwards, and otherwise `off_axis`."""
        return "on_axis" if abs(self.tip.tilt_of(self.loss)) < ROUNDING else "off_axis"

    def turned(self, tilt: float) -> Quadratic:
        return self.tip.turned(self.loss, tilt, self.l1.strength)

    def solution_at(self, tilt: float, norm: Norm) -> np.ndarray:
        # With no tilt it is the tip, which turning the bowl would miss by a rounding error.
        if abs(tilt) < ROUNDING:
            return self.tip.point
        return constrained(self.turned(tilt), norm, self.tip.radius).point


@dataclass(frozen=True)
class Trade:
    """A step off the axis, along the unit circle."""

    gain: float
    cost: float


@dataclass(frozen=True)
class Facts:
    probe: TipLanding
    close_up: TipLanding
    tries: np.ndarray
    """A point on each of the probed corner's edges, the better first."""
    other_edge: str
    """`worse` or `as_bad`."""
    step: float
    last_tilt: float
    """Of the pull: plainly off the axis, and well within the corner's fan."""
    bowl: str
    """`kept` if the close-up's own pull has such a tilt, and otherwise `turned`."""
    trade: Trade
    slide: TipLanding
    """For a question: the corner nearest to this bowl's best fit does not hold."""


def compute_facts(zoom: Zoom) -> Facts:
    probe, close_up = (TipLanding.of(loss_of(it), it.radius) for it in (zoom.probe, zoom.close_up))
    strides = STRIDE * probe.tip.radius * np.array([probe.side, -probe.side])
    tries = np.array(sorted((probe.tip.beside(L1(), it) for it in strides), key=probe.loss))
    better, worse = probe.loss(tries)
    step = close_up.side * significant(0.6 * DEPTH * close_up.tip.radius, 1)
    own_tilt = close_up.tip.tilt_of(close_up.loss)
    bowl = "kept" if 12 <= abs(np.degrees(own_tilt)) <= 30 else "turned"
    last_tilt = own_tilt if bowl == "kept" else close_up.side * np.radians(15)
    return Facts(
        probe=probe,
        close_up=close_up,
        tries=tries,
        other_edge="as_bad" if worse <= (1 + ROUNDING) * better else "worse",
        step=step,
        last_tilt=last_tilt,
        bowl=bowl,
        trade=Trade(ASKED_STEP, Tip.nearest((1, 0), 1).retreat(L2(), ASKED_STEP)),
        slide=TipLanding.of(Quadratic.from_coefficients(1, 4, 0, center=(4, 1.5)), radius=2),
    )
