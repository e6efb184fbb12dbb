"""What `false_zeros` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from functools import partial

from reglecture.parameters.sections.simulation import HALF_WIDTH, Simulation
from regmath import L1, PUBLISHED_GRID, Quadratic
from regmath.tally import Comparison, compare, false_zero

GRIDS = (PUBLISHED_GRID, 120, 160, 200, 300, 400, 600, 1000, 1400, 2000, 3000, 5000, 10_000)
"""Ever finer searches of the boundary, close enough together to be seen as one motion."""
PUBLISHED_RADIUS = 2
CLOSE = 0.02
"""Shares that differ by less are said to agree."""


@dataclass(frozen=True)
class Search:
    """The flat bowls' shares of zeros, with so many trial points."""

    size: int
    l1: float
    l2: float


@dataclass(frozen=True)
class EvenSearch:
    """For a question: so many points, on a circle whose solutions are evenly spread."""

    size: int

    @property
    def share(self) -> float:
        return len(L1().corners(1)) / self.size


@dataclass(frozen=True)
class Facts:
    trials: int
    radius: float
    half_width: float
    grids: tuple[int, ...]
    round: Comparison
    tilted: Comparison
    weak: Comparison
    searches: list[Search]
    """The published one, and two more, each ten times as fine as the last."""
    as_published: bool
    """Whether the grid gives L2 every published rate."""
    lasso_rates: str
    """Against the published ones: "close", "other_budget" or "by_chance"."""
    melting: str
    """"gradual", "at_once" if the second search has no false zero, or "none" if the first has."""
    lasso_holds: bool
    asked: EvenSearch
    false_zero: Quadratic = field(repr=False)


def compute_facts(simulation: Simulation) -> Facts:
    run = partial(compare, trials=simulation.trials, seed=simulation.seed, radius=simulation.radius)
    weak = run("weak", finer=GRIDS[1:])
    families = {"round": run("round"), "tilted": run("tilted"), "weak": weak}
    searches = [
        Search(size, weak.l1.refined_zero_shares[size], weak.l2.refined_zero_shares[size])
        for size in (PUBLISHED_GRID, 10 * PUBLISHED_GRID, 100 * PUBLISHED_GRID)
    ]
    l1_miss = max(abs(it.l1.zero_share - it.published["l1"]) for it in families.values())
    l2_miss = max(abs(it.l2.grid_zero_share - it.published["l2"]) for it in families.values())
    why_not_close = "by_chance" if simulation.radius == PUBLISHED_RADIUS else "other_budget"
    return Facts(
        trials=simulation.trials,
        radius=simulation.radius,
        half_width=HALF_WIDTH,
        grids=GRIDS,
        **families,
        searches=searches,
        as_published=l2_miss < CLOSE,
        lasso_rates="close" if l1_miss < 2 * CLOSE else why_not_close,
        melting="gradual" if searches[1].l2 else "at_once" if searches[0].l2 else "none",
        lasso_holds=searches[0].l1 - searches[-1].l1 < 2 * CLOSE,
        asked=EvenSearch(500),
        false_zero=false_zero(simulation.radius, simulation.seed),
    )
