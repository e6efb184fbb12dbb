"""Which features are in the model at one point of a lasso path."""

from collections.abc import Iterable
from random import Random

import numpy as np

from reglecture.course.quiz.problem import Axis, Curve, Plot, Problem, Spot
from reglecture.course.quiz.wording import SUBSCRIPTS, features, sets_of_features, signed
from reglecture.parameters.notation import Notation
from regmath import L1
from regmath.regression import SparsePath, fit_path

TITLE = "Reading a path"
_COLORS = ("l1", "l2", "loss", "bias")
_WIDEST = 12


def draw(rng: Random, notation: Notation) -> Problem | None:
    path = _random_path(rng)
    leaves = {event.feature: event.strength for event in path.events}
    is_simple = len(path.events) == len(_COLORS) and path.strengths[0] < _WIDEST - 0.3
    if not is_simple or np.abs(np.diff(path.strengths)).min() < 0.6:
        return None
    clear = [it for it in range(1, _WIDEST) if _is_easy_to_read(path, it)]
    if not clear:
        return None
    strength, best_fit = rng.choice(clear), path.at_strength(0)
    kept = np.flatnonzero(path.at_strength(strength))
    wrong: dict[str, Iterable[int]] = {
        "These start out largest, but that does not decide which last longest.": (
            np.argsort(-np.abs(best_fit))[: len(kept)]
        ),
        "These are the ones that have already reached zero.": set(leaves) - set(kept),
        "These start out positive, but a coefficient's sign does not decide whether it stays.": (
            np.flatnonzero(best_fit > 0)
        ),
    }
    if not (options := sets_of_features(rng, kept, wrong)):
        return None
    in_turn = ", ".join(
        f"$x{SUBSCRIPTS[it]}$ at about ${leaves[it]:.1f}$" for it in reversed(path.entry_order)
    )
    return Problem(
        question=[
            "The figure shows the lasso coefficients of four standardized features, as $λ$ "
            f"grows. Which features are in the model at $λ = {strength}$?",
            _figure(path, leaves),
        ],
        solution=[
            "A feature leaves the model where its curve reaches zero. Reading from the left, they "
            f"go in this order: {in_turn}. So at $λ = {strength}$, the model still has "
            f"{features(kept)}.",
            "At $λ = 0$ the curves show the least-squares fit. With correlated features, a "
            "coefficient that is large there can still be among the first to go.",
        ],
        answer=options,
    )


def _random_path(rng: Random) -> SparsePath:
    numbers = np.random.default_rng(rng.getrandbits(32))
    table = numbers.normal(size=(12, len(_COLORS))) + 0.8 * numbers.normal(size=(12, 1))
    best_fit = [signed(rng, [size]) for size in rng.sample([1, 2, 3, 4], len(_COLORS))]
    target = (table / table.std(axis=0)) @ best_fit
    return fit_path(table, target, L1())


def _is_easy_to_read(path: SparsePath, strength: float) -> bool:
    sizes = np.abs(path.at_strength(strength))
    is_mixed = 2 <= np.count_nonzero(sizes) < len(sizes)
    is_between_knots = bool(np.abs(path.strengths - strength).min() > 0.6)
    return bool(is_mixed and is_between_knots and sizes[sizes > 0].min() > 0.4)


def _figure(path: SparsePath, leaves: dict[int, float]) -> Plot:
    curves, spots, said = [], [], []
    for feature, color in enumerate(_COLORS):
        knots = np.column_stack([path.strengths, path.coefficients[:, feature]])
        points = knots[path.strengths <= leaves[feature]].round(3).tolist()
        name, start = f"$x{SUBSCRIPTS[feature]}$", points[-1][1]
        curves.append(Curve(points, color))
        spots += [Spot(points[0], color), Spot(points[-1], color, name)]
        said.append(f"{name} starts at ${start:g}$ and reaches zero at ${leaves[feature]:.1f}$")
    right = int(path.strengths[0] + 1.3)
    x = Axis("$λ$", (-0.08 * right, right), list(range(right + 1)))
    y = Axis("coefficient", (-4.7, 4.7), [-4, -2, 0, 2, 4])
    return Plot(f"Four curves against $λ$: {'; '.join(said)}.", (84, 46), x, y, curves, spots)
