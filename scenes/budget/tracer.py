"""A point that keeps its size, and so draws the boundary of a norm's region."""

import numpy as np

from reglecture.stage import (
    Derived,
    Formula,
    Group,
    Labels,
    Motion,
    Plane,
    Text,
    Value,
    fade_in,
    fade_out,
    ink_of,
    morph,
    together,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import COLUMN, STROKE
from regmath import L1, L2

_TURNS = np.arange(161) / 80
_STOPS = 800
"""The sum is read at so many places, so that its terms are round and visibly add up."""


class Tracer:
    """`ruler` shows the lengths that the norm measures, and `sum` adds them up."""

    def __init__(self, labels: Labels, plane: Plane, norm: L1 | L2, radius: float) -> None:
        is_l1 = isinstance(norm, L1)
        key, top = ("l1", 170) if is_l1 else ("l2", 660)
        # They end apart, so that both rulers can be seen at once.
        self._end = 1.1 if is_l1 else 1.38
        ink, self._turn = ink_of(norm), Value(0.0)
        point = Derived(lambda: norm.boundary(radius, self._turn()))
        self.trail = plane.curve(
            lambda: norm.boundary(radius, np.unique(_TURNS.clip(0, self._turn()))),
            ink,
            width=STROKE,
        )
        bend = (1, 0) if is_l1 else (0, 0)
        self.dot = plane.dot(point, lambda: zero_or(ink, point()) if is_l1 else ink, radius=13)
        self.ruler = Group(
            plane.curve(lambda: [(0, 0), point() * bend, point()], ink, width=7), self.dot
        )
        self.norm_name = plane.label(
            labels(f"{key}_norm_name"),
            lambda: point() * ((0.5, 0) if is_l1 else (0.45, 0.45)),
            ink,
            angle=270 if is_l1 else 225,
            size=48,
        )
        self.legs = [
            plane.label(labels("size_of", index=0), lambda: point() * (0.5, 0), angle=-90, size=48),
            plane.label(labels("size_of", index=1), lambda: point() * (1, 0.3), angle=180, size=48),
        ]

        left, width = COLUMN.left, COLUMN.width
        self.name = Text(
            labels(f"{key}_name"), (left, top), ink, size=56, align="left", max_width=width
        )
        self.penalty, self._size, self._norm = (
            Formula(words, (left, top + 105), ink, size=56, align="left", max_width=width)
            for words in (
                labels(f"{key}_penalty"),
                labels(f"{key}_norm", named=False),
                labels(f"{key}_norm", named=True),
            )
        )
        self.sum = Text(
            lambda: labels(f"{key}_sum", sizes=np.abs(norm.boundary(radius, self._nearest_stop()))),
            (left, top + 215),
            size=56,
            align="left",
            max_width=width,
        )
        self.heading = Group(self.name, self.penalty)
        self.measure = Group(self.ruler, self.sum)

    def name_the_size(self) -> Motion:
        return together(morph(self.penalty, self._size), fade_out(self.sum).during(0, 0.4))

    def name_the_norm(self) -> Motion:
        return together(morph(self._size, self._norm), fade_in(self.norm_name))

    def go_to_the_axis(self) -> Motion:
        return self._turn.to(0.25)

    def go_round(self) -> Motion:
        return self._turn.to(self._end)

    def _nearest_stop(self) -> float:
        return round(self._turn() * _STOPS) / _STOPS
