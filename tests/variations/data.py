"""Small random tables, with the awkward cases made common."""

import csv
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from reglecture.data import load_dataset
from reglecture.data.fitting import lasso_path
from reglecture.facts.chosen_strength import StrengthRange
from reglecture.parameters.load import load_parameters

AWKWARD_NAME = '<b>R&D "50%" #1 $x$ --> </script>'
LONG_NAME = "average number of visits to the clinic in the twelve months before wave"


@cache
def folder():
    """Removed when the process ends."""
    return TemporaryDirectory(prefix="reglecture-tables-")


def write_table(file, names, features, target, target_name="outcome"):
    with file.open("w", newline="", encoding="utf-8") as stream:
        rows = np.column_stack([features, target]).tolist()
        csv.writer(stream).writerows([[*names, target_name], *rows])
    return {"file": str(file), "target": target_name}


def draw(rng):
    # Two features are the fewest that are accepted.
    count = int(rng.choice([2, 3, 6, 12, 13, 40, 300], p=[0.15, 0.15, 0.2, 0.15, 0.1, 0.17, 0.08]))
    rows = int(rng.choice([12, 30, 150]))
    shared = rng.choice([0, 1, 30], p=[0.4, 0.45, 0.15]) * rng.normal(size=(rows, 1))
    features = rng.normal(size=(rows, count)) + shared
    if rng.random() < 0.3:
        features[:, -1] = features[:, 0]
    truth = rng.normal(size=count) * (np.arange(count) < rng.choice([0, 1, 5, count]))
    noise = rng.choice([0, 0.3, 2], p=[0.1, 0.5, 0.4]) if truth.any() else 1
    target = features @ truth + noise * rng.normal(size=rows)
    if rng.random() < 0.2:
        target = 1.0 * (target > np.quantile(target, 0.7))
    else:
        target *= 10.0 ** rng.choice([-6, 0, 0, 3, 9])
    stem = rng.choice(["x", "feature ", f"{LONG_NAME} "])
    names = [f"{stem}{index}" for index in range(count)]
    if rng.random() < 0.3:
        names[0] = AWKWARD_NAME
    target_name = str(rng.choice(["outcome", LONG_NAME, f"{AWKWARD_NAME} y"]))
    file = Path(folder().name) / f"table {rng.integers(10**9)}.csv"
    table = write_table(file, names, features, target, target_name)
    return table | {"folds": int(rng.choice([2, 5, 10, 20])), "seed": int(rng.integers(100))}


def draw_strength(rng, drawn):
    """One that the table which was drawn accepts, if there is any."""
    path = lasso_path(load_dataset(load_parameters(None, drawn).data))
    accepted = StrengthRange.of(path)
    strength = float(f"{accepted.low * (accepted.high / accepted.low) ** rng.random():.3g}")
    strength = accepted.nearest(strength, np.count_nonzero(path.at_strength(strength)))
    return {"data.lasso_strength": strength} if strength else {}
