"""How the elastic net treats two copies of a feature."""

from random import Random

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import parabola, plus, signed, times
from reglecture.parameters.notation import Notation
from regmath.one_coefficient import Objective

TITLE = "Two copies of a feature"


def draw(rng: Random, notation: Notation) -> Problem | None:
    best_fit, l1, l2 = signed(rng, range(3, 16)), rng.randint(2, 8), rng.choice([0.5, 2, 3, 4])
    # With equal coefficients, the objective is four times that of one coefficient.
    each = Objective(best_fit / 2, (l1 + l2) / 2, kink=l1 / (l1 + l2)).solution
    if abs(each) < 0.5:
        return None
    side, kink = ("positive", l1) if best_fit > 0 else ("negative", -l1)
    return Problem(
        question=[
            "Two features are exact copies, so the loss depends only on the sum of their "
            "coefficients. The elastic net minimizes",
            f"${parabola(1, best_fit, 'β₁ + β₂')} + {l1}(|β₁| + |β₂|) + {l2:g}(β₁² + β₂²).$",
            "What is $β₁$ at the solution? First decide how a given sum is best shared.",
        ],
        solution=[
            "For a given sum, the L1 term is the same for every split with no opposite signs, so "
            "the lasso alone could keep either copy. The squared term is least for an equal "
            "split, so the elastic net has $β₁ = β₂ = β$.",
            f"At zero the loss pulls with $2 × {abs(best_fit):g} = {2 * abs(best_fit):g}$, which "
            f"beats the kink's ${l1}$, so $β$ is {side}. The slopes along $β₁$ must cancel:",
            f"$2(2β {plus(-best_fit)}) {plus(kink)} + {times(2 * l2)}β = 0.$",
            f"That is ${4 + 2 * l2:g}β = {2 * best_fit - kink:g}$, so $β₁ = {each:g}$. The price "
            f"of this steadiness is bias: the two add up to ${2 * each:g}$, where least squares "
            f"has ${best_fit:g}$.",
        ],
        answer=each,
    )
