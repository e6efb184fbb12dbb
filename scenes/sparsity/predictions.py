"""Predictions as dots along a line, around their intercept."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Size,
    Text,
    Value,
    paths,
)

_BOX = Box(300, 540, 1620, 840)


def _scatter(box: Box, shares: Callable[[], np.ndarray]) -> list[Dot]:
    def dot(index: int) -> Dot:
        at = Derived(lambda: box.at(shares()[index], 0.08 + 0.8 * (index * 0.618 % 1)))
        return Dot(at, radius=11)

    return [dot(index) for index in range(len(shares()))]


class Level(Group):
    """`kept` is the share of the intercept that is left. A dashed line stays where it was."""

    def __init__(self, label: Labels, predictions: np.ndarray, level: float) -> None:
        self.kept = kept = Value(1.0)
        spread, box = predictions - level, _BOX
        reach = np.concatenate([predictions, spread, [0, level]])
        low, width = reach.min(), np.ptp(reach) or 1

        def upright(value: float) -> paths.Path:
            return paths.segments(*(box.at((value - low) / width, down) for down in (-0.1, 1.05)))

        zero = box.at(-low / width, 1.2)
        name_at = box.at(0.82 if zero[0] < box.center[0] else 0.18, 1.2)
        top = Derived(lambda: box.at((kept() * level - low) / width, -0.25))
        self.line = Figure(lambda: upright(kept() * level), width=8)
        super().__init__(
            Figure(paths.segments(box.at(-0.03, 1), box.at(1.03, 1)), Ink.QUIET, width=2),
            Figure(paths.segments(*(box.at(-low / width, it) for it in (0.95, 1.07))), Ink.QUIET),
            Text("0", zero, Ink.QUIET, size=52),
            Text(label("predictions"), name_at, Ink.QUIET, size=52),
            _scatter(box, Derived(lambda: (spread + kept() * level - low) / width)),
            Figure(upright(level), Ink.QUIET, width=4, dashed=True, layer=Layer.AXES),
            self.line,
            Text(label("level_symbol"), top, size=Size.TITLE),
        )
