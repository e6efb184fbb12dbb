"""What `tangency` shows and says, computed from its parameters."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from reglecture.facts.landing import Landing, land, loss_of
from reglecture.facts.puzzle import Puzzle
from reglecture.facts.sight import is_far
from reglecture.facts.table_example import Sample, sample_of
from reglecture.parameters.sections.example import Example
from reglecture.script.numbers import significant
from regmath import L1, L2, Quadratic
from regmath.contact import center_facing
from regmath.orbit import ROUND
from regmath.walk import Walk, walk_boundary

Swelling = Literal["cuts_contour", "same_touch", "takes_in_best_fit", "already_inside"]


@dataclass(frozen=True)
class RidgePuzzle:
    """A round bowl outside the circle."""

    center: np.ndarray
    distance: float
    contact: np.ndarray
    on_the_diamond: np.ndarray


@dataclass(frozen=True)
class OwnUnits:
    """A model of the table's own columns, before they were standardized."""

    intercept: float
    slopes: np.ndarray
    digits: int
    """They are rounded to enough digits to predict as the exact model does, even from a year."""

    @classmethod
    def of(cls, sample: Sample, coefficients: np.ndarray) -> "OwnUnits":
        pair = sample.pair
        model = pair.in_own_units(coefficients)
        terms = np.append(model.coefficients * pair.feature_scaling.means, model.intercept)
        spreads = max(np.abs(terms).max() / pair.target_scaling.units[0], 1)
        digits = 3 + int(np.log10(spreads))
        exact = (model.intercept, *model.coefficients)
        intercept, *slopes = (significant(it, digits) for it in exact)
        return cls(intercept, np.array(slopes), digits)


@dataclass(frozen=True)
class Facts:
    loss: Quadratic
    center: np.ndarray
    radius: float
    names: tuple[str, str]
    target: str
    is_exam: bool
    sample: Sample | None
    own_units: OwnUnits | None
    """The lasso's model, if the example comes from a table."""
    is_far: bool
    """Whether the best fit is out of the picture."""
    l1: Landing
    l2: Landing
    swelling: Swelling
    """What happens when the diamond swells into the circle."""
    both_shrink: bool
    """Whether L2 leaves each coefficient smaller than the best fit's."""
    other_center: np.ndarray
    """A best fit that faces an edge if ours faces a corner, and otherwise a corner."""
    inner_center: np.ndarray
    """A best fit that the budget allows."""
    walks: dict[str, Walk]
    puzzle: Puzzle
    """Its best fit faces an edge."""
    ridge_puzzle: RidgePuzzle


def compute_facts(example: Example) -> Facts:
    loss, radius = loss_of(example), example.radius
    l1, l2 = land(loss, L1(), radius), land(loss, L2(), radius)
    quadrant = np.where(loss.center < 0, -1.0, 1.0)
    walk_start = opposite_corner(l1.point)
    sample = sample_of(example)
    return Facts(
        loss=loss,
        center=loss.center,
        radius=radius,
        names=example.names,
        target=example.target,
        is_exam=example.is_exam,
        sample=sample,
        own_units=OwnUnits.of(sample, l1.point) if sample else None,
        is_far=is_far(loss.center, radius),
        l1=l1,
        l2=l2,
        swelling=swelling_of(l1, l2),
        both_shrink=bool((np.abs(l2.point) < np.abs(loss.center)).all()),
        other_center=center_for_other_contact(loss, radius, l1, quadrant),
        inner_center=radius * quadrant * (0.25, 0.35),
        walks={
            "l1": walk_boundary(loss, L1(), radius, walk_start),
            "l2": walk_boundary(loss, L2(), radius, walk_start),
        },
        puzzle=Puzzle.of(L1(), radius, (1.5, 1.0)),
        ridge_puzzle=ridge_puzzle_for(radius),
    )


def swelling_of(l1: Landing, l2: Landing) -> Swelling:
    if l1.contact == "inside":
        return "already_inside"
    if l2.contact == "inside":
        return "takes_in_best_fit"
    return "same_touch" if l2.zeros else "cuts_contour"


def opposite_corner(point: np.ndarray) -> float:
    """The turn of the diamond's corner that is nearest to half a lap from the point."""
    quarters = np.round(4 * L1().turn_of(point))
    return float((quarters + 2) % 4 / 4)


def center_for_other_contact(
    loss: Quadratic, radius: float, l1: Landing, quadrant: np.ndarray
) -> np.ndarray:
    corner = radius * quadrant * np.eye(2)[l1.larger]
    if l1.contact == "corner":
        on_edge = 0.2 * corner + 0.8 * L1().onto_boundary(quadrant, radius)
        return center_facing(loss, on_edge, quadrant, distance=0.8 * radius)
    return center_facing(loss, corner, corner, distance=0.8 * radius)


def ridge_puzzle_for(radius: float) -> RidgePuzzle:
    loss = ROUND.moved_to(radius * np.array([1.5, 2.0]))
    contacts = (land(loss, norm, radius).point for norm in (L2(), L1()))
    return RidgePuzzle(loss.center, float(L2().size(loss.center)), *contacts)
