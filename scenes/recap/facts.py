"""What `recap` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.facts.landing import (
    land,
    loss_of,
)
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.simulation import Simulation
from regmath import L1, L2, Norm, Quadratic, simulate
from regmath.tip import Tip

NORMS: dict[str, Norm] = {"l1": L1(), "l2": L2()}
DRAWN = 2500
LEAN = 0.32
"""The tilt of a loss at a corner that even the elastic net holds."""


@dataclass(frozen=True)
class Facts:
    radius: float
    corner_loss: Quadratic = field(repr=False)
    """The example's loss, moved if need be so that L1 gives a zero."""
    net_loss: Quadratic = field(repr=False)
    """The same, moved so that the elastic net gives one too."""
    net_ratio: float
    trials: int
    trial_radius: float
    zero_share: dict[str, float]
    dots: dict[str, tuple[np.ndarray, np.ndarray]] = field(repr=False)
    """The first trials' centres, and which of them give a zero."""


def compute_facts(example: Example, simulation: Simulation) -> Facts:
    loss, radius = loss_of(example), example.radius
    l1 = land(loss, L1(), radius)
    tip = Tip.nearest(l1.point, radius)
    lean = np.copysign(LEAN * radius, l1.point[tip.across])
    net_loss = loss.moved_to(tip.pressed_from(loss, lean, 0.8 * radius))
    runs = {
        key: simulate(
            "round", it, simulation.trials, seed=simulation.seed, radius=simulation.radius
        )
        for key, it in NORMS.items()
    }
    return Facts(
        radius=radius,
        corner_loss=loss if l1.contact == "corner" else net_loss,
        net_loss=net_loss,
        # Both of its terms are then equal at the corners, whatever the radius.
        net_ratio=radius / (1 + radius),
        trials=simulation.trials,
        trial_radius=simulation.radius,
        zero_share={key: it.zero_share for key, it in runs.items()},
        dots={key: (it.centers[:DRAWN].copy(), it.zero[:DRAWN].copy()) for key, it in runs.items()},
    )
