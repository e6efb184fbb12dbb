"""One round of proximal descent on the lasso's objective."""

from random import Random

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import operand, parabola, plus, signed
from reglecture.parameters.notation import Notation
from regmath import L1, Quadratic, proximal_descent

TITLE = "A soft-threshold step"


def draw(rng: Random, notation: Notation) -> Problem | None:
    start, best_fit = signed(rng, [0.5, 1, 1.5, 2]), signed(rng, range(1, 6))
    rate, strength = rng.choice([0.1, 0.2]), rng.randint(2, 7)
    loss = Quadratic([[1]], [best_fit])
    run = proximal_descent(L1(), start, rate, 1, strength=strength, loss=loss)
    moved, landed, threshold = float(run.after_gradient[0]), float(run.points[1]), rate * strength
    slope = loss.gradient([start])[0]
    if slope == 0 or abs(moved) < 0.15 or abs(abs(moved) - threshold) < 0.15:
        return None
    ending = (
        f"There is room for the whole move, so $β = {moved:g} {plus(landed - moved)} = {landed:g}$."
        if landed
        else f"Here $β$ is only ${abs(moved):g}$ from zero, so it stops at exactly $β = 0$."
    )
    return Problem(
        question=[
            f"To minimize the lasso objective ${parabola(1, best_fit)} + λ|β|$, each round takes a "
            "gradient step on the first term alone, and then applies the soft threshold. Take "
            f"$λ = {strength}$ and the learning rate $r = {rate:g}$, and start from "
            f"$β = {start:g}$. What is $β$ after one round?"
        ],
        solution=[
            f"At the start, the slope of the loss is $2({start:g} {plus(-best_fit)}) = {slope:g}$, "
            "so the gradient step goes to",
            f"${start:g} − {rate:g} × {operand(slope)} = {moved:g}.$",
            f"The soft threshold then moves towards zero by $rλ = {rate:g} × {strength} = "
            f"{threshold:g}$, but never past it. {ending}",
        ],
        answer=landed,
    )
