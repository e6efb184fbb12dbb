"""A simulation boiled down to its counts and its first trials, at the same size for any length."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from regmath.arrays import Array
from regmath.grid import search
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.planar import Bowl
from regmath.quadratic import Quadratic
from regmath.simulation import CHUNK, PUBLISHED_GRID, PUBLISHED_ZERO_SHARES, Simulation, simulate

KEPT = 10_000
_WHOLE_LOSSES = 50
_CHECKPOINTS = 500


@dataclass(frozen=True, eq=False)
class Tally:
    """Shares are of all the trials. `centers` and the arrays after it have the first `KEPT`."""

    zero_share: float
    near_miss_share: float
    grid_zero_share: float
    refined_zero_shares: dict[int, float]
    """By grid size, the share of trials with a zero on that grid and on all the coarser ones."""
    counts: NDArray[np.int_] = field(repr=False)
    running_zero_shares: Array = field(repr=False)
    """The share of zeros after each of `counts` trials."""
    first_losses: Quadratic = field(repr=False)
    centers: NDArray[np.float32] = field(repr=False)
    zero: NDArray[np.bool_] = field(repr=False)
    near_miss: NDArray[np.bool_] = field(repr=False)
    grids_with_zero: NDArray[np.uint8] = field(repr=False)
    """How many of the grids in a row, from the coarsest, give a zero."""

    def after(self, trials: float) -> tuple[int, float]:
        """The last checkpoint within so many trials, and the share of zeros by then."""
        index = np.searchsorted(self.counts, trials, side="right") - 1
        return int(self.counts[index]), float(self.running_zero_shares[index])


@dataclass(frozen=True)
class Comparison:
    """One family of losses under both norms, beside its published shares of zeros."""

    l1: Tally
    l2: Tally
    published: dict[str, float]


def compare(
    family: str,
    trials: int,
    *,
    seed: int = 0,
    radius: float = 2,
    half_width: float = 10,
    finer: Sequence[int] = (1000, 10_000),
    first: Sequence[int] = (),
) -> Comparison:
    """Solved exactly, on the published grid and on the `finer` ones.

    The trials with the indices `first` are counted before the rest.
    """
    leading = np.array(first, dtype=int)
    order = np.concatenate([leading, np.delete(np.arange(trials), leading)])
    l1, l2 = (
        _tally(
            simulate(family, norm, trials, seed=seed, radius=radius, half_width=half_width),
            order,
            (PUBLISHED_GRID, *finer),
        )
        for norm in (L1(), L2())
    )
    return Comparison(l1, l2, PUBLISHED_ZERO_SHARES[family])


def false_zero(radius: float, seed: int) -> Quadratic:
    """A weak-feature loss that the published grid puts on (radius, 0), plainly wrongly.

    Its contour is broad, and touches about two fifths of the way to the next grid point.
    """
    run = simulate("weak", L2(), 5000, seed=seed, radius=radius)
    gaps = L2().turn_of(run.points) * (PUBLISHED_GRID - 4)
    fooled = _grids_with_zero(run, (PUBLISHED_GRID,)) > 0
    broad = (run.bowls.a > run.bowls.b) & (run.bowls.x > radius + 1)
    return run.losses[int(np.where(fooled & broad, abs(gaps - 0.4), np.inf).argmin())]


def _tally(run: Simulation, order: NDArray[np.int_], grids: tuple[int, ...]) -> Tally:
    trials, kept = len(order), order[:KEPT]
    lasted = _grids_with_zero(run, grids)
    refined = {size: float(np.mean(lasted > index)) for index, size in enumerate(grids)}
    counts = np.union1d(0, np.geomspace(1, trials, _CHECKPOINTS).round().astype(int))
    zeros = np.append(0, np.cumsum(run.zero[order]))[counts]
    a, b, h, *_ = (column[order[:_WHOLE_LOSSES]] for column in run.bowls)
    return Tally(
        zero_share=run.zero_share,
        near_miss_share=run.near_miss_share,
        grid_zero_share=refined[PUBLISHED_GRID],
        refined_zero_shares=refined,
        counts=counts,
        running_zero_shares=zeros / np.maximum(counts, 1),
        first_losses=Quadratic.from_coefficients(a, b, 2 * h, run.centers[order[:_WHOLE_LOSSES]]),
        centers=run.centers[kept].astype(np.float32),
        zero=run.zero[kept],
        near_miss=run.near_miss[kept],
        grids_with_zero=lasted[kept],
    )


def _grids_with_zero(run: Simulation, grids: tuple[int, ...]) -> NDArray[np.uint8]:
    """Each grid searches only the trials that the last gave a zero."""
    lasted = np.zeros(len(run.points), dtype=np.uint8)
    for index, size in enumerate(grids):
        left = np.flatnonzero(lasted == index)
        for start in range(0, len(left), CHUNK):
            rows = left[start : start + CHUNK]
            x, y = search(Bowl(*(it[rows] for it in run.bowls)), run.norm, run.radius, size)
            lasted[rows] += (x == 0) | (y == 0)
    return lasted
