"""What `simulation` shows and says, computed from its parameters."""

from dataclasses import dataclass, field

from reglecture.parameters.sections.simulation import Simulation
from regmath import FAMILIES, Quadratic
from regmath.tally import GRIDS, Comparison, compare, false_zero


@dataclass(frozen=True)
class Facts:
    trials: int
    drawn: int
    radius: float
    grids: tuple[int, ...]
    round: Comparison
    tilted: Comparison
    weak: Comparison
    as_published: bool
    """Whether the grid gives L2 every published rate, to within two percentage points."""
    false_zero: Quadratic = field(repr=False)


def compute_facts(simulation: Simulation) -> Facts:
    trials, seed, radius = simulation.trials, simulation.seed, simulation.radius
    families = {name: compare(name, trials, seed=seed, radius=radius) for name in FAMILIES}
    misses = [abs(it.l2.grid_zero_share - it.published["l2"]) for it in families.values()]
    return Facts(
        trials=trials,
        drawn=len(families["round"].l1.centers),
        radius=radius,
        grids=GRIDS,
        **families,
        as_published=max(misses) < 0.02,
        false_zero=false_zero(radius, seed),
    )
