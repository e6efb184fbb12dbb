"""One step of gradient descent on ridge's objective."""

from random import Random

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import operand, parabola, plus, signed
from reglecture.parameters.notation import Notation
from regmath import L2, Quadratic, gradient_descent

TITLE = "A gradient step"


def draw(rng: Random, notation: Notation) -> Problem | None:
    start, best_fit = signed(rng, [1, 1.5, 2, 3, 4]), signed(rng, range(1, 7))
    rate, strength = rng.choice([0.05, 0.1]), rng.choice([0.5, 1.5, 2, 3])
    loss = Quadratic([[1]], [best_fit])
    landed = float(gradient_descent(L2(), start, rate, 1, strength=strength, loss=loss).points[1])
    from_loss, from_penalty = loss.gradient([start])[0], strength * L2().subgradient([start])[0]
    slope = from_loss + from_penalty
    if from_loss == 0 or abs(slope) < 1 or abs(landed) < 0.1:
        return None
    return Problem(
        question=[
            f"Gradient descent is minimizing the ridge objective ${parabola(1, best_fit)} + λβ²$, "
            f"with $λ = {strength:g}$ and the learning rate $r = {rate:g}$. It starts from "
            f"$β = {start:g}$. What is $β$ after one step?"
        ],
        solution=[
            f"At the start, the slope of the loss is $2({start:g} {plus(-best_fit)}) = "
            f"{from_loss:g}$, and that of the penalty is $2λβ = 2 × {strength:g} × "
            f"{operand(start)} = {from_penalty:g}$. Together they make ${slope:g}$. A step "
            "subtracts $r$ times that slope:",
            f"${start:g} − {rate:g} × {operand(slope)} = {landed:g}.$",
            f"The penalty's part of each step removes {200 * rate * strength:g}% of $β$. It fades "
            "as $β$ does, so it cannot hold $β$ at zero.",
        ],
        answer=landed,
    )
