"""Seeded random parameters. The module named after a table draws that table's overrides."""

from importlib import import_module

import numpy as np

from reglecture.chapters.selection import select
from reglecture.parameters.load import load_parameters
from tests.variations.data import draw_strength

_NOT_DRAWN = ("chapters", "skipped", "notation")
# Every symbol and word differs from the default, and the words are as long as courses use.
WORDY = {
    "strength": "α", "budget": "c", "rate": "ε", "loss": "MSE", "coefficient_word": "parameter",
    "strength_word": "regularization parameter", "budget_word": "constraint size",
    "rate_word": "step size", "loss_word": "objective function", "ridge_word": "weight decay",
}  # fmt: skip


def random_notation(seed):
    named = [{"base": name} for name in ("islr", "default", "deep_learning")]
    table = (named[0], WORDY, *named[1:])[seed % 4]
    return {f"notation.{key}": value for key, value in table.items()}


def random_overrides(chapter, seed):
    """A table's values depend on the seed alone, so chapters that share a table agree."""
    (source,) = select(load_parameters(), [chapter])
    overrides = {"symbol": "βwθ"[seed % 3]}
    for table in (name for name in source.table_names if name not in _NOT_DRAWN):
        rng = np.random.default_rng([seed, *table.encode()])
        drawn = import_module(f"tests.variations.{table}").draw(rng)
        overrides |= {f"{table}.{key}": value for key, value in drawn.items()}
    if chapter in ("sparsity", "weak_feature", "recap") and seed % 4 == 3:
        overrides |= draw_strength(np.random.default_rng(seed), overrides)
    return overrides
