"""What a split costs: to the lasso a length, and to ridge the area of two squares on it."""

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Live,
    Plane,
    Size,
    Text,
    Value,
    paths,
    read,
    zero_or,
)
from regmath import L1, L2, Norm

from .column import COLUMN

_LENGTH = 480
_LEFT, _BASE = COLUMN.center[0] - _LENGTH / 2, COLUMN.bottom - 70


class SplitPrice:
    """`share` is the first coefficient's part of `total`."""

    def __init__(self, labels: Labels, plane: Plane, total: float) -> None:
        self._labels = labels
        self.share, self.raised = Value(0.5), Value(0.0)
        self.point = Derived(lambda: total * np.array([self.share(), 1 - self.share()]))
        self.probe = plane.dot(self.point, lambda: zero_or(Ink.TEXT, self.point()), radius=13)
        cut = Derived(lambda: _LEFT + _LENGTH * self.share())
        self.length = Group(
            Figure(paths.segments((_LEFT, _BASE), (_LEFT + _LENGTH, _BASE)), Ink.L1, width=10),
            Figure(lambda: paths.segments((cut(), _BASE - 18), (cut(), _BASE + 18)), width=6),
            self._cost("l1_cost", L1(), Ink.L1, _BASE + 60),
        )
        self.squares = [self._square(end, self.share, fill=0.3) for end in (0, 1)]
        even = labels("even_cost")
        self.even = Group(
            [self._square(end, 0.5, fill=0) for end in (0, 1)],
            Text(
                even, (COLUMN.center[0], _BASE - _LENGTH / 2 - 45), max_width=_LENGTH - 30, lines=2
            ),
        )
        self.area = self._cost("l2_cost", L2(), Ink.L2, _BASE - _LENGTH - 50)

    def _square(self, end: int, share: Live[float], *, fill: float) -> Figure:
        def outline() -> paths.Path:
            left, right = _LEFT + _LENGTH * np.sort([end, read(share)])
            return paths.rectangle(Box(left, _BASE - self.raised() * (right - left), right, _BASE))

        return Figure(outline, Ink.L2, width=4, fill=fill)

    def _cost(self, label: str, norm: Norm, ink: Ink, y: float) -> Text:
        def worked() -> str:
            first, second = self.point()
            return self._labels(label, first=first, second=second, cost=norm.penalty(self.point()))

        return Text(worked, (COLUMN.center[0], y), ink, size=Size.TITLE - 4, max_width=COLUMN.width)
