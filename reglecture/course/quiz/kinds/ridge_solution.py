"""Ridge's solution for one coefficient."""

from random import Random

from reglecture.course.quiz.problem import Problem
from reglecture.course.quiz.wording import ROWS, one_feature_model, plus, signed
from reglecture.parameters.notation import Notation
from regmath.thresholds import proportional_shrinkage

TITLE = "Ridge, with one coefficient"


def draw(rng: Random, notation: Notation) -> Problem | None:
    best_fit = signed(rng, [half / 2 for half in range(3, 25)])
    per_row = rng.choice([0.25, 0.5, 1.5, 2, 3, 4, 5, 7, 9])
    solution = float(proportional_shrinkage(best_fit, per_row))
    if abs(solution) < 0.3:
        return None
    scale = notation.loss_scale(ROWS)
    strength, slope = scale * per_row, 2 * scale
    return Problem(
        question=[
            *one_feature_model(notation, best_fit),
            f"Which $β$ minimizes $L + λβ²$, when $λ = {strength:g}$?",
        ],
        solution=[
            "Both terms are smooth, so at the lowest point their slopes cancel:",
            f"${slope}(β {plus(-best_fit)}) + {2 * strength:g}β = 0.$",
            f"Collecting the terms in $β$ gives ${slope + 2 * strength:g}β = "
            f"{slope * best_fit:g}$, so $β = {solution:g}$.",
            f"Ridge has divided the least-squares fit, ${best_fit:g}$, by ${1 + per_row:g}$. "
            "A larger $λ$ would divide it by more, but dividing never gives exactly zero.",
        ],
        answer=solution,
    )
