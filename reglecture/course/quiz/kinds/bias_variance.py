"""What shrinking an estimate costs in bias, and saves in variance."""

from random import Random

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import operand, signed
from reglecture.parameters.notation import Notation
from regmath.thresholds import proportional_shrinkage

TITLE = "Bias against variance"


def draw(rng: Random, notation: Notation) -> Problem | None:
    truth, variance = signed(rng, range(2, 7)), rng.choice([2, 3, 4, 5, 6, 8, 10])
    factor = rng.choice([0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
    mean = float(proportional_shrinkage(truth, 1 / factor - 1))
    bias, left = mean - truth, factor**2 * variance
    error = bias**2 + left
    if abs(error - variance) < 0.1 * variance:
        return None
    verdict = (
        "Shrinking helps here: it saves more in variance than it adds in squared bias."
        if error < variance
        else "This much shrinking hurts: it adds more in squared bias than it saves in variance."
    )
    return Problem(
        question=[
            f"The true value of a coefficient is ${truth:g}$. Over fresh samples, its "
            f"least-squares estimate $β̂$ is right on average, and has variance ${variance}$. "
            f"Ridge shrinks that estimate to ${factor:g}β̂$.",
            "What is the expected squared error of the shrunken estimate, that is, its squared "
            "bias plus its variance?",
        ],
        solution=[
            f"On average the shrunken estimate is ${factor:g} × {operand(truth)} = {mean:g}$, so "
            f"its bias is ${mean:g} − {operand(truth)} = {bias:g}$. Multiplying an estimate by a "
            "number multiplies its variance by that number's square, which leaves "
            f"${factor:g}² × {variance} = {left:g}$. The expected squared error is",
            f"${operand(bias)}² + {left:g} = {error:g}.$",
            f"Least squares has no bias, so its error is its variance, ${variance}$. {verdict}",
        ],
        answer=error,
    )
