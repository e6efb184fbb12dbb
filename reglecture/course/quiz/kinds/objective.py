"""The value of an objective, whose penalty leaves out the intercept."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import added, loss_on_rows, operand, pair, plus, signed
from reglecture.parameters.notation import Notation
from regmath import L1, L2

TITLE = "What is being minimized"


def draw(rng: Random, notation: Notation) -> Problem | None:
    intercept = rng.randint(2, 9)
    slopes = [
        size * sign
        for size, sign in zip(rng.sample([2, 3, 4, 5], 2), rng.sample([1, -1], 2), strict=True)
    ]
    errors = [signed(rng, [1, 2, 3]) for _ in range(3)]
    errors.append(-sum(errors))
    if not 0 < abs(errors[-1]) <= 4:
        return None
    scale = notation.loss_scale(len(errors))
    strength = scale * rng.choice([0.5, 1.5, 2, 3])
    method, norm, name, terms = rng.choice(
        [
            ("the lasso", L1(), "L1", [f"|{it:g}|" for it in slopes]),
            ("ridge", L2(), "squared L2", [f"{operand(it)}²" for it in slopes]),
        ]
    )
    loss, penalty = scale * float(np.mean(np.square(errors))), float(norm.penalty(slopes))
    squares, total = added(it**2 for it in errors), loss + strength * penalty
    return Problem(
        question=[
            f"A linear model predicts ${intercept} {plus(slopes[0])}x₁ {plus(slopes[1])}x₂$. "
            f"Its errors on the four training rows are ${pair(errors)}$, and its loss is "
            f"{loss_on_rows(notation)}.",
            f"The objective for {method} is the loss plus $λ$ times the {name} penalty. "
            f"What is its value for this model, when $λ = {strength:g}$?",
        ],
        solution=[
            f"The loss is {loss_on_rows(notation)}:",
            f"$L = {squares if notation.summed_loss else f'({squares})/4'} = {loss:g}.$",
            f"The penalty is ${' + '.join(terms)} = {penalty:g}$. It leaves out the intercept, "
            f"{intercept}, because that only sets the level of the predictions: adding a constant "
            "to every $y$ should not change the other coefficients. The objective is",
            f"${loss:g} + {strength:g} × {penalty:g} = {total:g}.$",
        ],
        answer=total,
    )
