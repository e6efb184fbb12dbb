"""Gives each variant its own numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random

from reglecture.course.quiz.problem import Problem, is_tidy
from reglecture.errors import InputError
from reglecture.parameters.notation import Notation

MOST_VARIANTS = 100
KINDS = (
    "objective",
    "bias_variance",
    "ridge_solution",
    "lasso_solution",
    "corner_or_edge",
    "lasso_budget",
    "ridge_budget",
    "gradient_step",
    "threshold_step",
    "least_strength",
    "which_stay",
    "reading_a_path",
    "choosing_strength",
    "copies",
)
"""In the lecture's order. Each is a module with a `TITLE` and `draw(rng, notation)`, which gives
None for numbers that would be awkward, or near a border between two answers."""


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    variants: list[Problem]


def deal(notation: Notation, variants: int, seed: int) -> list[Kind]:
    """Asking for more variants leaves the earlier ones as they were."""
    if not 1 <= variants <= MOST_VARIANTS:
        raise InputError(f"--variants must be from 1 to {MOST_VARIANTS}, not {variants}.")
    kinds = []
    for name in KINDS:
        module = import_module(f"{__package__}.kinds.{name}")
        problems = _distinct(module.draw, Random(f"{name} {seed}"), notation, variants)
        kinds.append(Kind(name, module.TITLE, problems))
    return kinds


def _distinct(
    draw: Callable[[Random, Notation], Problem | None], rng: Random, notation: Notation, count: int
) -> list[Problem]:
    """No two ask the same, and neighbours never share an answer."""
    problems: list[Problem] = []
    while len(problems) < count:
        new = draw(rng, notation)
        if new is None or not (isinstance(new.answer, list) or is_tidy(new.answer)):
            continue
        is_repeat = any(new.question == it.question for it in problems)
        if not (is_repeat or (problems and new.answer_text == problems[-1].answer_text)):
            problems.append(new)
    return problems
