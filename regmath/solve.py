"""The two forms of regularisation, and the map between them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, PerProblem, non_negative
from regmath.norm import Norm
from regmath.quadratic import Quadratic


@dataclass(frozen=True, eq=False)
class Solution:
    """A minimiser, with the radius and the strength that each lead to it."""

    point: Array
    loss: PerProblem
    """The loss at the point, without the penalty: the level of the contour that touches."""
    strength: PerProblem
    """λ. Where a range of strengths gives the point, `constrained` reports the least."""
    radius: PerProblem
    contact: PerProblem
    """One of "corner", "edge", "face" and "curve", or "inside" if nothing holds the point back."""


def constrained(loss: Quadratic, norm: Norm, radius: ArrayLike) -> Solution:
    """Minimise the loss subject to norm.size(β) ≤ radius."""
    radius = non_negative("radius", radius)
    inside = norm.size(loss.center) <= radius
    solved = ~inside & (radius > 0)
    if solved.all():
        point = norm._constrain(loss, radius)
    else:
        shape = np.broadcast_shapes(loss.shape, radius.shape)
        solved = np.broadcast_to(solved, shape)
        centers = np.broadcast_to(loss.center, (*shape, loss.dimensions))
        point = centers * inside[..., None]
        if solved.any():
            outside = loss.moved_to(centers)[solved]
            point[solved] = norm._constrain(outside, np.broadcast_to(radius, shape)[solved])
    # No finite strength takes a smooth penalty all the way to a radius of 0.
    with np.errstate(divide="ignore", invalid="ignore"):
        strength = np.where(inside, 0.0, norm._strength(point, loss.gradient(point)))
    return _solution(loss, norm, point, strength, radius, inside)


def penalized(loss: Quadratic, norm: Norm, strength: ArrayLike) -> Solution:
    """Minimise loss + strength·norm.penalty(β)."""
    strength = non_negative("strength", strength)
    inside = (strength == 0) | ~loss.center.any(axis=-1)
    point = np.where(inside[..., None], loss.center, norm._penalize(loss, strength))
    return _solution(loss, norm, point, strength, norm.size(point), inside)


def _solution(
    loss: Quadratic, norm: Norm, point: Array, strength: Array, radius: Array, inside: PerProblem
) -> Solution:
    shape = point.shape[:-1]
    contact = np.where(inside, "inside", norm._contact(point))
    fields = (np.full(shape, field) for field in (loss(point), strength, radius, contact))
    # Adding 0.0 turns −0.0 into 0.0.
    return Solution(point + 0.0, *(field if shape else field.item() for field in fields))
