"""The closing picture: the shapes side by side, with the pulls that each can hold at the tip."""

import numpy as np

from reglecture.stage import SAFE, Group, Ink, Labels, Motion, Plane, Size, Text, View, together
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from reglecture.stage.exhibits.markers import shaded_wedge
from reglecture.stage.exhibits.rounding import Rounding
from regmath.tip import Tip

BOXES = SAFE._replace(top=200, bottom=790).columns(1, 1, gap=140)
EXTENTS = UNDER_HEADLINE._replace(bottom=830).columns(1, 1, gap=20)


class Verdict:
    """The chapter's plane keeps its diamond and goes left; `circle` has a plane of its own."""

    def __init__(self, labels: Labels, plane: Plane, tip: Tip) -> None:
        def text(key: str, side: int, y: float, ink: Ink) -> Text:
            box = BOXES[side]
            return Text(labels(key), (box.center[0], y), ink, size=Size.TITLE, max_width=box.width)

        self._plane, fan = plane, tip.fan(0.9 * tip.radius)
        self._view = View.of_budget(tip.radius, fan, margin=0.01)
        right = Plane(BOXES[1], self._view, bleed=True)
        right.extent.set(EXTENTS[1])
        ball = Rounding(right, tip.radius)
        ball.sharpness.set(0.0)
        self.circle = Group(right, ball, right.dot(tip.point, Ink.ZERO, radius=14, glow=True))
        self.names = text("l1_name", 0, 850, Ink.L1), text("l2_name", 1, 850, Ink.L2)
        held = tip.point + 0.8 * (fan - tip.point)
        self.arrows = [
            plane.arrow(tip.point, end, Ink.LOSS, width=7)
            for end in np.linspace(held[2], held[0], 7)
        ]
        self.corner = Group(
            shaded_wedge(plane, fan),
            text("whole_fan", 0, 918, Ink.LOSS),
        )
        self.curve = Group(
            right.curve([tip.point, tip.offset(0.9 * tip.radius, 0)], Ink.ZERO, width=3),
            right.arrow(tip.point, held[::2].mean(axis=0), Ink.LOSS, width=7),
            text("one_direction", 1, 918, Ink.LOSS),
        )

    def make_room(self) -> Motion:
        plane = self._plane
        return together(
            plane.zoom_to(self._view), plane.box.to(BOXES[0]), plane.extent.to(EXTENTS[0])
        )
