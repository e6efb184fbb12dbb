"""Where things go. Positions are pixels of a 1920×1080 frame, from its top left, at any quality."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

WIDTH, HEIGHT = 1920, 1080

_Number = TypeVar("_Number", float, np.ndarray)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: ArrayLike) -> "Box":
        flat = np.asarray(points, dtype=float).reshape(-1, 2)
        x, y = flat[:, 0], flat[:, 1]
        return cls(float(x.min()), float(y.min()), float(x.max()), float(y.max()))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> tuple[float, float]:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Clockwise from the top left."""
        return [self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)]

    def at(self, across: _Number, down: _Number) -> tuple[_Number, _Number]:
        return self.left + across * self.width, self.top + down * self.height

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def columns(self, *weights: float, gap: float = 72) -> list["Box"]:
        spans = _split(self.left, self.right, weights, gap)
        return [self._replace(left=start, right=end) for start, end in spans]

    def rows(self, *weights: float, gap: float = 48) -> list["Box"]:
        spans = _split(self.top, self.bottom, weights, gap)
        return [self._replace(top=start, bottom=end) for start, end in spans]

    def within(self, other: "Box | None") -> "Box":
        """The part that lies in `other`; it has a negative size if there is none."""
        if other is None:
            return self
        left, top, right, bottom = other
        return Box(
            max(self.left, left),
            max(self.top, top),
            min(self.right, right),
            min(self.bottom, bottom),
        )

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, points: ArrayLike) -> np.ndarray:
        given = np.asarray(points, dtype=float)
        x, y = given[..., 0], given[..., 1]
        return (self.left <= x) & (x <= self.right) & (self.top <= y) & (y <= self.bottom)


def _split(
    start: float, end: float, weights: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    unit = (end - start - gap * (len(weights) - 1)) / sum(weights)
    starts = (start + unit * sum(weights[:i]) + gap * i for i in range(len(weights)))
    return [(first, first + unit * weight) for first, weight in zip(starts, weights, strict=True)]


FRAME = Box(0, 0, WIDTH, HEIGHT)
SAFE = Box(96, 54, 1824, 950)
"""Margins of 5%, and the bottom 12% left for captions."""
BODY = SAFE._replace(top=156)
"""All that lies under the title."""
PANELS = SAFE._replace(top=212, bottom=868)
"""Panels, with room for a heading above and a readout below."""
TITLE_AT = (SAFE.left, 79)
