"""The max norm's ball, which is first a budget and then follows a penalized solution."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import Group, Ink, Layer, Plane, Value
from reglecture.stage.exhibits.budget_picture import STROKE
from regmath import MaxNorm


class Ball(Group):
    """`freed` takes its size from `radius` to `size`. It is where the two `limits` cross."""

    def __init__(self, plane: Plane, radius: float, size: Callable[[], float]) -> None:
        self.freed, corners = Value(0.0), MaxNorm().corners(radius)

        def outline() -> np.ndarray:
            return MaxNorm().outline(radius + self.freed() * (size() - radius))

        self.corners = [plane.dot(at, Ink.OTHER_NORM, radius=14) for at in corners]
        self.limits = [
            plane.area(corners * stretch, Ink.OTHER_NORM, fill=0.12) for stretch in ((1, 6), (6, 1))
        ]
        super().__init__(
            plane.area(outline, Ink.OTHER_NORM, fill=0.16),
            plane.curve(outline, Ink.OTHER_NORM, width=STROKE, layer=Layer.REGION),
        )
