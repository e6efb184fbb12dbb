"""The lasso's solution for one coefficient."""

from random import Random

from reglecture.course.quiz.problem import Block, Problem
from reglecture.course.quiz.wording import ROWS, one_feature_model, plus, signed
from reglecture.parameters.notation import Notation
from regmath.thresholds import soft_shrinkage

TITLE = "The lasso, with one coefficient"


def draw(rng: Random, notation: Notation) -> Problem | None:
    best_fit, per_row = signed(rng, [half / 2 for half in range(2, 17)]), rng.randint(2, 9)
    if abs(abs(best_fit) - per_row / 2) < 0.5:
        return None
    solution = float(soft_shrinkage(best_fit, per_row))
    scale = notation.loss_scale(ROWS)
    strength, slope = scale * per_row, 2 * scale
    pull = slope * abs(best_fit)
    side, kink = ("positive", strength) if best_fit > 0 else ("negative", -strength)
    steps: list[Block] = (
        [
            f"Since ${pull:g} > {strength}$, the step is worth taking, and the solution is {side}. "
            f"On that side the penalty's slope is ${kink}$, and the two slopes must cancel:",
            f"${slope}(β {plus(-best_fit)}) {plus(kink)} = 0.$",
            f"So $β = {best_fit:g} {plus(-kink)}/{slope} = {solution:g}$. The lasso has moved the "
            f"least-squares fit towards zero by ${per_row / 2:g}$.",
        ]
        if solution
        else [
            f"Since ${pull:g} < {strength}$, the step costs more than it saves, and a step the "
            "other way raises both terms. The total climbs on both sides of the kink, so the "
            "solution is exactly $β = 0$."
        ]
    )
    return Problem(
        question=[
            *one_feature_model(notation, best_fit),
            f"Which $β$ minimizes $L + λ|β|$, when $λ = {strength}$?",
        ],
        solution=[
            f"Stand at zero, and try a tiny step towards the least-squares fit, ${best_fit:g}$. "
            f"The loss falls by ${slope} × {abs(best_fit):g} = {pull:g}$ for each unit moved, and "
            f"the penalty rises by ${strength}$.",
            *steps,
        ],
        answer=solution,
    )
