"""What stands beside the plane: the two coefficients' sizes, as bars."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import SAFE, Box, Figure, Group, Ink, Paint, Size, Text, paths, zero_or
from reglecture.stage.layout import FRAME
from reglecture.stage.panels.norm_panel import Labels

COLUMN = Box(1240, SAFE.top, SAFE.right, SAFE.bottom)
PICTURE = SAFE._replace(right=COLUMN.left - 70)
EXTENT = FRAME._replace(right=COLUMN.left - 50)
_TOP, _ROW, _THICKNESS = 640, 150, 44


class SizeBars(Group):
    """A bar is as wide as the column at the size `longest`."""

    def __init__(
        self,
        labels: Labels,
        point: Callable[[], np.ndarray],
        longest: float,
        ink: Callable[[int], Paint],
    ) -> None:
        def row(index: int) -> Group:
            top = _TOP + index * _ROW

            def bar() -> paths.Path:
                right = COLUMN.left + COLUMN.width * abs(point()[index]) / longest
                return paths.rectangle(Box(COLUMN.left, top + 48, right, top + 48 + _THICKNESS))

            value = Text(
                lambda: labels("size_is", index=index, value=abs(float(point()[index]))),
                (COLUMN.left, top),
                lambda: zero_or(ink(index), point()[index]),
                size=Size.TITLE,
                align="left",
                max_width=COLUMN.width,
            )
            return Group(value, Figure(bar, lambda: ink(index), width=0, fill=0.85))

        super().__init__(row(0), row(1))


def tie_ink(point: np.ndarray) -> Ink:
    return Ink.OTHER_NORM if abs(point[0]) == abs(point[1]) else Ink.TEXT
