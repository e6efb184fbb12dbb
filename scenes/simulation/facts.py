"""What `simulation` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np

from reglecture.parameters.sections.simulation import HALF_WIDTH, Simulation
from regmath import L1, L2, Quadratic, constrained, round_zero_share, simulate
from regmath.orbit import ROUND
from regmath.simulation import near_miss_cutoff
from regmath.tally import Comparison, Tally, compare

ENOUGH_TO_PAINT = 500


@dataclass(frozen=True)
class NearMiss:
    """One of ridge's round trials."""

    loss: Quadratic = field(repr=False)
    value: float


@dataclass(frozen=True)
class Areas:
    """For a question: the round bowls' share of zeros, and the areas that give it."""

    radius: float
    share: float
    box: float
    diamond: float
    wedges: float

    @classmethod
    def of(cls, radius: float) -> "Areas":
        share = round_zero_share(radius, HALF_WIDTH)
        box, diamond = (2 * HALF_WIDTH) ** 2, 2 * radius**2
        return cls(radius, share, box, diamond, share * (box - diamond))


@dataclass(frozen=True)
class Facts:
    trials: int
    drawn: int
    radius: float
    half_width: float
    round: Comparison
    tilted: Comparison
    weak: Comparison
    small_half_width: float
    small_box: Comparison
    """Round bowls again, drawn afresh in the small box."""
    contacts: list[str]
    """Where the first two bowls meet the diamond: "corner" or "edge"."""
    near_miss: NearMiss | None
    cutoff: float
    """The largest coefficient that counts as a near miss."""
    paints_wedges: bool
    many_more_near_misses: bool
    fewer_in_small_box: bool
    larger: Areas


def compute_facts(simulation: Simulation) -> Facts:
    trials, radius = simulation.trials, simulation.radius
    run = partial(compare, trials=trials, seed=simulation.seed, radius=radius)
    round_bowls, weak = run("round", first=_clear_examples(simulation)), run("weak")
    small_half_width = min(2 * radius, (radius + HALF_WIDTH) / 2)
    small_box = run("round", half_width=small_half_width)
    return Facts(
        trials=trials,
        drawn=len(round_bowls.l1.centers),
        radius=radius,
        half_width=HALF_WIDTH,
        round=round_bowls,
        tilted=run("tilted"),
        weak=weak,
        small_half_width=small_half_width,
        small_box=small_box,
        contacts=["corner" if zero else "edge" for zero in round_bowls.l1.zero[:2]],
        near_miss=_clear_near_miss(round_bowls.l2, radius),
        cutoff=near_miss_cutoff(radius),
        paints_wedges=trials >= ENOUGH_TO_PAINT,
        many_more_near_misses=weak.l2.near_miss_share > 2 * round_bowls.l2.near_miss_share,
        fewer_in_small_box=small_box.l1.zero_share < round_bowls.l1.zero_share - 0.02,
        larger=Areas.of(0.6 * HALF_WIDTH),
    )


def _clear_examples(simulation: Simulation) -> list[int]:
    """A trial that meets a corner and one that meets an edge, each near a good place to be seen."""
    radius = simulation.radius
    run = simulate("round", L1(), simulation.trials, seed=simulation.seed, radius=radius)
    from_corner, from_edge = (
        L2().size(run.centers - radius * np.array(place)) for place in ((-0.35, 1.75), (1.15, 1.0))
    )
    corner = int(np.where(run.zero, from_corner, np.inf).argmin())
    # Farther than any trial lies: a zero is the last resort, and a near miss the one before.
    from_edge += 100 * run.zero + 50 * run.near_miss
    from_edge[corner] = np.inf
    return [corner, int(from_edge.argmin())]


def _clear_near_miss(tally: Tally, radius: float) -> NearMiss | None:
    centers = tally.centers[tally.near_miss].astype(float)
    if not len(centers):
        return None
    # A small bowl on the right, as far off the axis as a near miss can be.
    awkwardness = L2().size((centers / radius - (1.9, 0.14)) * (1, 8))
    loss = ROUND.moved_to(centers[awkwardness.argmin()])
    point = constrained(loss, L2(), radius).point
    return NearMiss(loss, float(min(point, key=abs)))
