"""Which uncorrelated features the lasso keeps, given their pulls."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Problem, Table
from reglecture.course.quiz.wording import SUBSCRIPTS, features, sets_of_features, signed
from reglecture.parameters.notation import Notation
from regmath.thresholds import soft_shrinkage

TITLE = "Which features stay?"
_FEATURES = 6


def draw(rng: Random, notation: Notation) -> Problem | None:
    strength = rng.choice([8, 10, 12, 14, 16, 20])
    clear = [size for size in range(1, 45) if 2 <= abs(size - strength) <= 1.5 * strength]
    pulls = np.array([signed(rng, [size]) for size in rng.sample(clear, _FEATURES)])
    sizes = np.abs(pulls)
    kept = np.flatnonzero(soft_shrinkage(pulls / 2, strength))
    mistakes = [
        ("A negative pull counts as much as a positive one.", pulls > strength),
        (
            "A pull is a slope, so it is compared with $λ$, and not with $λ/2$.",
            sizes > strength / 2,
        ),
        ("A pull need only beat $λ$, and not $2λ$.", sizes > 2 * strength),
        ("These are the ones that the lasso drops.", sizes < strength),
    ]
    wrong = {why_not: np.flatnonzero(chosen) for why_not, chosen in rng.sample(mistakes, 3)}
    if not (2 <= len(kept) <= 4 and (options := sets_of_features(rng, kept, wrong))):
        return None
    return Problem(
        question=[
            "Six standardized features are uncorrelated with each other. A feature's pull is how "
            "fast the loss falls as its coefficient rises. With every coefficient at zero, the "
            "pulls are:",
            Table(
                [
                    ["Feature", *(f"$x{subscript}$" for subscript in SUBSCRIPTS)],
                    ["Pull", *(f"${pull}$" for pull in pulls)],
                ]
            ),
            "The lasso minimizes the loss plus $λ$ times the L1 penalty. Which features does it "
            f"keep when $λ = {strength}$?",
        ],
        solution=[
            "The kink holds a coefficient at zero as long as its pull is between "
            f"$−{strength}$ and ${strength}$. The pulls outside that range are those of "
            f"{features(kept)}, so these stay, and the rest are exactly zero.",
            "Since the features are uncorrelated, fitting one does not change the pull of another. "
            "If they were correlated, a feature could lose its pull once others explained what it "
            "knows, and this table would not be enough.",
        ],
        answer=options,
    )
