"""The one-standard-error rule, on a table from cross-validation."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem, Table
from reglecture.parameters.notation import Notation
from regmath.arrays import floats
from regmath.regression import CrossValidation

TITLE = "Choosing $λ$"
_LADDER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50)
_COLUMNS = 7


def draw(rng: Random, notation: Notation) -> Problem | None:
    first, lowest = rng.randrange(len(_LADDER) - _COLUMNS + 1), rng.randint(1, 3)
    strengths = np.array(_LADDER[first : first + _COLUMNS]) * notation.loss_scale(100)
    left, right = (
        np.cumsum(sorted(rng.randint(1, 9) for _ in range(count)))
        for count in (lowest, _COLUMNS - lowest - 1)
    )
    least = rng.randint(30, 80)
    errors = least + np.array([*left[::-1], 0, *right])
    spreads = np.array([rng.randint(4, 9) for _ in strengths])
    limit = least + spreads[lowest]
    if np.abs(errors - limit).min() < 2:
        return None
    # A curve starts from the strongest penalty. The rule needs no coefficients, and no folds.
    unused = np.zeros((_COLUMNS, 0))
    columns = floats(strengths[::-1]), floats(errors[::-1]), floats(spreads[::-1])
    curve = CrossValidation(10, np.linspace(0, 1, _COLUMNS), *columns, unused, unused)
    best, chosen = curve.minimum, curve.one_standard_error
    if chosen.strength in (best.strength, strengths[-1]):
        return None
    rows = {"$λ$": strengths, "Held-out error": errors, "Standard error": spreads}
    return Problem(
        question=[
            "Cross-validating a lasso model gave these results.",
            Table([[name, *(f"${it:g}$" for it in row)] for name, row in rows.items()]),
            "You want the simplest model whose held-out error is within one standard error of "
            "the lowest, using the standard error at that lowest point. Which $λ$ do you choose?",
        ],
        solution=[
            f"The lowest error is ${best.error:g}$, at $λ = {best.strength:g}$, so any error up to "
            f"${best.error:g} + {best.standard_error:g} = {limit}$ is close enough. A larger $λ$ "
            "gives a simpler model, so take the largest that qualifies: "
            f"$λ = {chosen.strength:g}$, with an error of ${chosen.error:g}$.",
            "The error is higher on the left because the fit varies too much from sample to "
            "sample, and on the right because it is too biased.",
        ],
        answer=chosen.strength,
    )
