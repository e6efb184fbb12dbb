"""The least strength at which the lasso drops every feature."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem, Table
from reglecture.course.quiz.wording import SUBSCRIPTS, added, loss_on_rows, signed
from reglecture.parameters.notation import Notation
from regmath import L1
from regmath.regression import fit_path

TITLE = "Dropping every feature"
_COLUMNS = np.array([[1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]])


def draw(rng: Random, notation: Notation) -> Problem | None:
    columns = np.array([rng.choice([-1, 1]) * _COLUMNS[it] for it in rng.sample(range(3), 3)])
    target = [signed(rng, range(1, 10)) for _ in range(3)]
    target.append(-sum(target))
    sums = columns @ target
    *_, second, largest = np.sort(np.abs(sums))
    if not 0 < abs(target[-1]) < 10 or largest - second < 2:
        return None
    path, scale = fit_path(columns.T, target, L1(), task="regression"), notation.loss_scale(4)
    least = scale * float(path.strengths[0])
    pulls = (scale * path.pulls(path.strengths[0])).round(9) + 0.0
    names = [f"$x{subscript}$" for subscript in SUBSCRIPTS[:3]]
    total, divided = ("sum", "") if notation.summed_loss else ("mean", "/4")
    rows = zip([*names, "$y$"], [*columns, target], strict=True)
    return Problem(
        question=[
            "In this table of four observations, the features are standardized and $y$ "
            "has mean zero.",
            Table(
                [
                    ["Observation", "1", "2", "3", "4"],
                    *([name, *(f"${it:g}$" for it in row)] for name, row in rows),
                ]
            ),
            f"The lasso minimizes {loss_on_rows(notation)} plus $λ(|β₁| + |β₂| + |β₃|)$. "
            "What is the least $λ$ at which all three coefficients are zero?",
        ],
        solution=[
            "With every coefficient at zero, the errors are just $y$. A feature's pull, the "
            f"downhill slope of the loss, is then twice the {total} of the feature times $y$:",
            Table(
                [
                    ["Feature", "Pull"],
                    *(
                        [name, f"$2({added(column * target)}){divided} = {pull:g}$"]
                        for name, column, pull in zip(names, columns, pulls, strict=True)
                    ),
                ]
            ),
            "The kink holds a coefficient at zero against any pull up to $λ$, in either "
            f"direction. So $λ$ must match the pull that is largest in size: $λ = {least:g}$. "
            f"Just below that, {names[np.abs(pulls).argmax()]} enters the model.",
        ],
        answer=least,
    )
