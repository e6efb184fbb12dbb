"""What `sweep` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

import numpy as np

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.sweep import Sweep
from regmath import L1, L2, Norm, Quadratic, constrained
from regmath.orbit import ROUND, corner_arcs, corner_share, polar

FARTHEST = 2.5
"""In budgets. An example whose best fit is farther out opens the chapter from this distance."""
NOISY_FITS = 200
CANDIDATES = np.array([(2.5, 2), (0.6, 0.05), (2.5, 1)])
"""In budgets: best fits in a strip, in the diamond and in a wedge."""


@dataclass(frozen=True)
class Facts:
    loss: Quadratic
    opening: Quadratic = field(repr=False)
    stretched: Quadratic = field(repr=False)
    tilted: Quadratic = field(repr=False)
    is_from_data: bool
    radius: float
    lap: float
    l1: Landing
    zero_share: float
    """Of the lap, for L1 and a round bowl."""
    refits: np.ndarray = field(repr=False)
    """The best fits of a few other samples."""
    typical_fit: np.ndarray
    """Within the right-hand wedge, and off its axis."""
    noisy_fits: np.ndarray = field(repr=False)
    """Scattered round `typical_fit`."""
    gives_zero: dict[str, np.ndarray] = field(repr=False)
    """Which of them do, under `l1` and `l2`."""
    closest: np.ndarray = field(repr=False)
    """The one that comes nearest to the horizontal axis."""
    candidates: np.ndarray
    candidate_with_zero: int


def compute_facts(example: Example, sweep: Sweep) -> Facts:
    loss, radius, lap = loss_of(example), example.radius, sweep.distance * example.radius
    opening = loss.moved_to(loss.center / max(1, L2().size(loss.center) / (FARTHEST * radius)))
    stretched, tilted = (
        Quadratic.from_coefficients(sweep.stretch, 1, 2 * tilt * np.sqrt(sweep.stretch), (0, 0))
        for tilt in (0, sweep.tilt)
    )
    # Samples scatter the best fit in the shape of the bowl's contours.
    scatter = opening.contour(loss.principal_axes[0][0] * (0.5 * radius) ** 2)
    typical = polar(lap, 0.17 * np.ptp(corner_arcs(ROUND, L1(), radius, lap)[0]))
    noisy = np.random.default_rng(0).normal(typical, 0.15 * lap, (NOISY_FITS, 2))
    candidates = radius * CANDIDATES
    return Facts(
        loss=loss,
        opening=opening,
        stretched=stretched,
        tilted=tilted,
        is_from_data=bool(example.features),
        radius=radius,
        lap=lap,
        l1=land(loss, L1(), radius),
        zero_share=corner_share(ROUND, L1(), radius, lap),
        refits=scatter.at(polar(1, np.array([0.4, 3.0, 5.0]))),
        typical_fit=typical,
        noisy_fits=noisy,
        gives_zero={"l1": _gives_zero(noisy, L1(), radius), "l2": _gives_zero(noisy, L2(), radius)},
        closest=noisy[np.abs(noisy[:, 1]).argmin()],
        candidates=candidates,
        candidate_with_zero=int(_gives_zero(candidates, L1(), radius).argmax()),
    )


def _gives_zero(best_fits: np.ndarray, norm: Norm, radius: float) -> np.ndarray:
    solutions = constrained(ROUND.moved_to(best_fits), norm, radius).point
    return np.count_nonzero(solutions, axis=-1) < 2
