"""How often a random loss gives a zero coefficient, in two dimensions.

The protocol is Terence Parr's, from "The difference between L1 and L2 regularization"
(explained.ai).
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from regmath import planar
from regmath.arrays import Array, at_least, coordinates
from regmath.grid import search
from regmath.l1 import L1
from regmath.l2 import L2
from regmath.norm import Norm
from regmath.planar import Bowl
from regmath.quadratic import Quadratic
from regmath.zones import check_field

FAMILIES = ("round", "tilted", "weak")
PUBLISHED_ZERO_SHARES = {
    "round": {"l1": 0.66, "l2": 0.03},
    "tilted": {"l1": 0.72, "l2": 0.05},
    "weak": {"l1": 0.80, "l2": 0.45},
}
"""The article's rates, each from 5,000 trials searched on a grid of `PUBLISHED_GRID` points."""
PUBLISHED_GRID = 100

STEEPEST = 10.0
WEAK = 0.1
GREATEST_TILT = 2.0
NEAR = 0.1
"""A near miss is within this share of the farthest that the boundary gets from an axis point."""

CHUNK = 3072
"""Trials solved at once: few enough that the solver's arrays stay in the processor's cache."""


def near_miss_cutoff(radius: float) -> float:
    """On the circle, the size up to which a coefficient is a near miss."""
    return float(radius * np.sin(2 * np.arcsin(NEAR * np.sin(np.pi / 8))))


@dataclass(frozen=True, eq=False)
class Simulation:
    """Random losses and their constrained minimisers, with a row per trial."""

    norm: Norm
    radius: float
    bowls: Bowl
    centers: Array
    points: Array

    @cached_property
    def losses(self) -> Quadratic:
        """Every trial's loss as one batch; `losses[i]` is a single trial's."""
        return Quadratic.from_coefficients(*self.bowls[:2], 2 * self.bowls.h, self.centers)

    @property
    def matrices(self) -> Array:
        return self.losses.matrix

    @cached_property
    def zero(self) -> NDArray[np.bool_]:
        """Whether a coefficient is exactly 0.0."""
        x, y = coordinates(self.points)
        return (x == 0) | (y == 0)

    @cached_property
    def near_miss(self) -> NDArray[np.bool_]:
        """Whether the point is close to an axis point, but not on it."""
        farthest = self._from_axis_point(self.norm.boundary(self.radius, 1 / 8))
        return ~self.zero & (self._from_axis_point(self.points) <= NEAR * farthest)

    @cached_property
    def outcomes(self) -> NDArray[np.str_]:
        """For each trial: "zero", "near miss" or "neither"."""
        return np.select([self.zero, self.near_miss], ["zero", "near miss"], "neither")

    @property
    def zero_share(self) -> float:
        return int(np.count_nonzero(self.zero)) / len(self.points)

    @property
    def near_miss_share(self) -> float:
        return float(self.near_miss.mean())

    @cached_property
    def running_zero_share(self) -> Array:
        """Entry i is the share of zeros in the first i + 1 trials."""
        return _running_share(self.zero)

    @cached_property
    def running_near_miss_share(self) -> Array:
        return _running_share(self.near_miss)

    @property
    def weak_zero_share(self) -> float | None:
        """Of the zeros, the share on the feature with less curvature; None if there is none."""
        x, y = coordinates(self.points)
        weaker = np.where(self.bowls.a < self.bowls.b, x, y)
        counted = self.zero & (self.bowls.a != self.bowls.b)
        return float(np.mean(weaker[counted] == 0)) if counted.any() else None

    def _from_axis_point(self, points: Array) -> Array:
        x, y = coordinates(np.abs(points))
        return np.hypot(self.radius - np.maximum(x, y), np.minimum(x, y))


def simulate(
    family: str,
    norm: Norm,
    trials: int = 5000,
    *,
    seed: int = 0,
    radius: float = 2,
    half_width: float = 10,
    grid: int | None = None,
) -> Simulation:
    """Solve random losses under L1 or L2: exactly, or as the best of `grid` boundary points.

    A seed gives the same losses on every grid, and for both norms except where a centre falls
    inside the ball and is drawn again.
    """
    check_trials(norm, trials, seed, radius, half_width)
    rng = np.random.default_rng(seed)
    a, b, h = _draw_shapes(family, trials, rng)
    centers = draw_centers(norm, trials, 2, radius, half_width, rng)
    bowls = Bowl(a, b, h, *coordinates(centers))
    exact = planar.in_diamond if norm == L1() else planar.in_circle
    points = np.empty((2, trials))
    for first in range(0, trials, CHUNK):
        rows = slice(first, first + CHUNK)
        chunk = Bowl(*(column[rows] for column in bowls))
        found = exact(chunk, radius) if grid is None else search(chunk, norm, radius, grid)
        points[0, rows], points[1, rows] = found
    return Simulation(norm, radius, bowls, centers, points.T)


def check_trials(norm: Norm, trials: int, seed: int, radius: float, half_width: float) -> None:
    if norm not in (L1(), L2()):
        raise ValueError(f"the simulations are for L1 and L2, not {norm}")
    at_least("trials", trials, 1)
    at_least("seed", seed, 0)
    check_field(radius, half_width)


def draw_centers(
    norm: Norm,
    trials: int,
    dimensions: int,
    radius: float,
    half_width: float,
    rng: np.random.Generator,
) -> Array:
    """Points that are uniform on the cube of the given half-width, outside the ball."""
    # Storing each coordinate contiguously makes the arithmetic on it several times faster.
    centers = rng.uniform(-half_width, half_width, (dimensions, trials)).T
    inside = np.flatnonzero(norm.size(centers) <= radius)
    if inside.size:
        centers[inside] = draw_centers(norm, inside.size, dimensions, radius, half_width, rng)
    return centers


def _draw_shapes(family: str, trials: int, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """The entries a, b and h of random matrices [[a, h], [h, b]]."""
    if family not in FAMILIES:
        raise ValueError(f"family must be one of {', '.join(FAMILIES)}, not {family!r}")
    a = rng.uniform(0, STEEPEST, trials)
    upright = np.broadcast_to(0.0, trials)
    if family == "round":
        return a, a, upright
    if family == "weak":
        first = rng.integers(2, size=trials, dtype=bool)
        return np.where(first, WEAK, a), np.where(first, a, WEAK), upright
    b = rng.uniform(0, STEEPEST, trials)
    h = rng.uniform(-GREATEST_TILT / 2, GREATEST_TILT / 2, trials)
    saddles = np.flatnonzero(a * b <= h * h)
    if saddles.size:
        a[saddles], b[saddles], h[saddles] = _draw_shapes(family, saddles.size, rng)
    return a, b, h


def _running_share(hits: NDArray[np.bool_]) -> Array:
    return np.cumsum(hits) / np.arange(1, len(hits) + 1)
