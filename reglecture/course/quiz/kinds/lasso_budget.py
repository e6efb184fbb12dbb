"""The best point on an edge of the diamond."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem, is_tidy
from reglecture.course.quiz.wording import SUBSCRIPTS, bowl, pair, signed, times
from reglecture.parameters.notation import Notation
from regmath import L1, Quadratic, constrained

TITLE = "The lasso, on a budget"


def draw(rng: Random, notation: Notation) -> Problem | None:
    weights, budget = rng.sample([1, 2, 3, 4], 2), rng.randint(2, 6)
    center = [signed(rng, range(2, 8)) for _ in range(2)]
    loss = Quadratic(np.diag(weights), center)
    best = constrained(loss, L1(), budget)
    sizes, strength, asked = np.abs(best.point), float(best.strength), rng.randrange(2)
    if best.contact != "edge" or sizes.min() < 0.49 or strength < 1 or not is_tidy(*sizes):
        return None
    name, full = f"β{SUBSCRIPTS[asked]}", float(L1().size(center))
    first, second = (f"{abs(c):g} − λ/{2 * w}" for c, w in zip(center, weights, strict=True))
    return Problem(
        question=[
            f"Minimize $L = {bowl(loss)}$ within the budget $|β₁| + |β₂| ≤ {budget}$. "
            f"What is ${name}$ at the solution?"
        ],
        solution=[
            f"The least-squares fit, ${pair(center)}$, would cost ${full:g}$, so the whole budget "
            "is spent. Suppose that neither coefficient is zero. Then the loss must pull equally "
            "hard on both, or moving a little from one to the other would lower it. Call that "
            "pull $λ$:",
            f"${2 * weights[0]}({abs(center[0]):g} − |β₁|) = λ = "
            f"{2 * weights[1]}({abs(center[1]):g} − |β₂|).$",
            f"So $|β₁| = {first}$ and $|β₂| = {second}$. These add up to ${budget}$ when "
            f"$λ = {strength:g}$, which gives the sizes ${sizes[0]:g}$ and ${sizes[1]:g}$. Both "
            "are positive, as we supposed. With the signs of the least-squares fit, the solution "
            f"is ${pair(best.point)}$, so ${name} = {best.point[asked]:g}$.",
            f"The penalty ${times(round(strength, 2))}(|β₁| + |β₂|)$, with no budget, would give "
            "the same point.",
        ],
        answer=float(best.point[asked]),
    )
