"""The best fit, wherever it is: a dot in view, or an arrow towards it from the view's edge."""

from typing import Any

import numpy as np

from reglecture.stage.basic_marks import Arrow
from reglecture.stage.ink import Size
from reglecture.stage.lettering.labels import Label
from reglecture.stage.marks import Group
from reglecture.stage.panels.plane import Plane
from reglecture.stage.values import Derived, Live

_ARROW = 110


def best_fit_marker(plane: Plane, center: Live[Any], name: str, size: float = Size.BODY) -> Group:
    """For a plane that `View.of_contact` has fitted."""
    pixel = plane.pixel(center)

    def arrow_ends() -> tuple[np.ndarray, np.ndarray]:
        box = plane.box()
        way = pixel() - box.center
        beyond = np.abs(2 * way / (box.width, box.height)).max()
        if beyond <= 1:
            return pixel(), pixel()
        tip, length = box.center + way / beyond, np.hypot(*way)
        # It grows as the dot leaves, so that the name never jumps.
        return tip - way / length * min(length - length / beyond, _ARROW), tip

    ends = Derived(arrow_ends)
    return Group(
        plane.dot(center, radius=lambda: 12 * float(plane.box().holds(pixel()))),
        Arrow(lambda: ends()[0], lambda: ends()[1]),
        Label(name, lambda: ends()[0], angle=0, gap=24, size=size, within=plane.room),
    )
