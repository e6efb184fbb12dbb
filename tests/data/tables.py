"""A small table of houses, written in any of several ways."""

import numpy as np

NUMBERS = np.random.default_rng(0).normal(0, 3000, (20, 3)).round(2)
HEADER = ["größe", "rooms", "Price"]
ROWS = [[f"{value:.2f}" for value in row] for row in NUMBERS]


def text(separator=",", rows=ROWS, header=HEADER, **extra):
    lines = [header + list(extra)]
    lines += [row + [str(cells[i]) for cells in extra.values()] for i, row in enumerate(rows)]
    return "".join(separator.join(line) + "\n" for line in lines)


def formatted(template):
    return [[template.format(value) for value in row] for row in NUMBERS]


def notes(dataset):
    return "\n".join(dataset.notes)
