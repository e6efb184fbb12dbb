"""Seeded random parameters. The module named after a table draws that table's overrides."""

from importlib import import_module

import numpy as np

from reglecture.chapters.selection import select
from reglecture.parameters.load import load_parameters


def random_overrides(chapter, seed):
    """A table's values depend on the seed alone, so chapters that share a table agree."""
    (source,) = select(load_parameters(), [chapter])
    overrides = {"symbol": "βwθ"[seed % 3]}
    for table in (name for name in source.table_names if name != "chapters"):
        rng = np.random.default_rng([seed, *table.encode()])
        drawn = import_module(f"tests.variations.{table}").draw(rng)
        overrides |= {f"{table}.{key}": value for key, value in drawn.items()}
    return overrides
