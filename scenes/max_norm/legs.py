"""The two coefficients' sizes, as segments from a point to the axes."""

from collections.abc import Callable, Iterator

import numpy as np

from reglecture.stage import Group, Ink, Labels, Mark, Plane, Shape, Size, paths

_TICK = 20


class Legs(Group):
    """At a tie, each bears the tick that marks equal lengths."""

    def __init__(
        self,
        labels: Labels,
        plane: Plane,
        point: Callable[[], np.ndarray],
        angles: tuple[float, float],
    ) -> None:
        def leg(index: int) -> Group:
            def along(share: float) -> np.ndarray:
                return np.asarray(point() * (1 - share * np.eye(2)[index]))

            def tick() -> Iterator[Shape]:
                middle, across = plane.to_screen(along(0.5)), _TICK * np.eye(2)[1 - index]
                if abs(point()[0]) == abs(point()[1]):
                    yield Shape(paths.segments(middle - across, middle + across), Ink.TEXT, 5)

            name = labels("leg", index=index)
            return Group(
                plane.curve(lambda: [point(), along(1)], width=8),
                Mark(tick),
                plane.label(name, lambda: along(0.5), angle=angles[index], gap=30, size=Size.TITLE),
            )

        super().__init__(leg(0), leg(1))
