"""Pieces of formulas and sentences that several kinds of problem share."""

from collections.abc import Iterable, Mapping
from random import Random

from reglecture.course.quiz.problem import Option
from reglecture.parameters.notation import Notation
from regmath import Quadratic

SUBSCRIPTS = "₁₂₃₄₅₆"
ROWS = 10
"""Of a one-feature data set. A summed loss then only moves the decimal point."""


def signed(rng: Random, sizes: Iterable[float]) -> float:
    return rng.choice([-1, 1]) * rng.choice(list(sizes))


def operand(value: float) -> str:
    return f"({value:g})" if value < 0 else f"{value:g}"


def plus(value: float) -> str:
    return f"− {-value:g}" if value < 0 else f"+ {value:g}"


def times(factor: float) -> str:
    """As it is written before a letter or a bracket."""
    return "" if factor == 1 else f"{factor:g}"


def added(values: Iterable[float]) -> str:
    first, *rest = values
    return " ".join([f"{first:g}", *map(plus, rest)])


def pair(point: Iterable[float]) -> str:
    return f"({', '.join(f'{value:g}' for value in point)})"


def parabola(weight: float, center: float, variable: str = "β") -> str:
    return f"{times(weight)}({variable} {plus(-center)})²"


def bowl(loss: Quadratic) -> str:
    """Of one whose axes lie along the coefficients'."""
    return " + ".join(map(parabola, loss.matrix.diagonal(), loss.center, ("β₁", "β₂")))


def loss_on_rows(notation: Notation) -> str:
    return f"the {'sum' if notation.summed_loss else 'mean'} of the squared errors"


def one_feature_model(notation: Notation, best_fit: float) -> list[str]:
    return [
        f"A model has one standardized feature, and {ROWS} rows of data. Its loss is "
        f"{loss_on_rows(notation)}, which apart from a constant is",
        f"$L = {parabola(notation.loss_scale(ROWS), best_fit)}.$",
    ]


def features(indices: Iterable[int]) -> str:
    *first, last = [f"$x{SUBSCRIPTS[index]}$" for index in sorted(indices)]
    return f"{', '.join(first)} and {last}" if first else f"only {last}"


def sets_of_features(
    rng: Random, right: Iterable[int], wrong: Mapping[str, Iterable[int]]
) -> list[Option] | None:
    """`wrong` maps each mistake to the set that it leads to. None unless all the sets differ."""
    sets = {why_not: frozenset(it) for why_not, it in {"": right, **wrong}.items()}
    if len(set(sets.values())) < len(sets) or not all(sets.values()):
        return None
    options = [Option(features(it), why_not) for why_not, it in sets.items()]
    return rng.sample(options, len(options))
