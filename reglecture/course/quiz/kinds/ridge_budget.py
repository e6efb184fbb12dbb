"""The strength that has the same solution as a budget."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import bowl, operand, pair, plus, signed
from reglecture.parameters.notation import Notation
from regmath import L2, Quadratic, constrained

TITLE = "From a budget to a penalty"


def draw(rng: Random, notation: Notation) -> Problem | None:
    # Multiples of a 3-4-5 triangle, so that the distance needs no calculator.
    multiple, weight = rng.choice([0.5, 1, 1.5, 2, 3]), rng.randint(1, 3)
    center = [signed(rng, [multiple * side]) for side in rng.sample([3, 4], 2)]
    radius, distance = rng.choice([1.5, 2, 2.5, 3, 4, 5, 6]), float(L2().size(center))
    if radius > 0.8 * distance:
        return None
    loss = Quadratic(weight * np.eye(2), center)
    best = constrained(loss, L2(), radius)
    strength, first = float(best.strength), best.point[0]
    bound = f"{notation.ridge_budget(radius):g}"
    budget = f"β₁² + β₂² ≤ {bound}" if notation.squared_budget else f"√(β₁² + β₂²) ≤ {bound}"
    return Problem(
        question=[
            f"Ridge minimizes $L = {bowl(loss)}$ within the budget ${budget}$. "
            "For which $λ$ does minimizing $L + λ(β₁² + β₂²)$, with no budget, give the same "
            "solution?"
        ],
        solution=[
            f"The budget allows a disc of radius ${radius:g}$, and the least-squares fit, "
            f"${pair(center)}$, lies outside it, at a distance of ${distance:g}$. The contours "
            "are circles, so the best allowed point is the nearest one. It lies "
            f"${radius:g}/{distance:g}$ of the way out to the fit, at ${pair(best.point)}$.",
            "With a penalty instead, the two slopes along $β₁$ must cancel at that point:",
            f"${2 * weight}({first:g} {plus(-center[0])}) + 2λ × {operand(first)} = 0.$",
            f"So $λ = {strength:g}$, and the slopes along $β₂$ give the same value. A smaller "
            "budget would match a larger $λ$.",
        ],
        answer=strength,
    )
