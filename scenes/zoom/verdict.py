"""The closing picture: both shapes whole, with the pulls that each can hold at the tip."""

import numpy as np

from reglecture.stage import Group, Ink, Label, Layer, Plane, View
from reglecture.stage.panels.norm_panel import Labels

from .facts import TipLanding
from .probe import inwards


class Verdict:
    def __init__(self, labels: Labels, plane: Plane, bowl: TipLanding) -> None:
        tip, radius, away = bowl.tip, bowl.tip.radius, inwards(bowl) + 180

        def name(key: str, outwards: float, across: float, ink: Ink, angle: float) -> Label:
            point = tip.offset(outwards * radius, across * radius)
            return plane.label(labels(key), point, ink, angle=angle, size=52)

        fan = tip.fan(0.9 * radius)
        with_names = tip.offset((1.35 if tip.axis else 2.6) * radius, 0)
        self.view = View.of_budget(radius, with_names, margin=0.01)
        held = tip.point + 0.8 * (fan - tip.point)
        self.arrows = [
            plane.arrow(tip.point, end, Ink.LOSS, width=6)
            for end in np.linspace(held[2], held[0], 6)
        ]
        self.corner = Group(
            plane.area(fan, Ink.ZERO, fill=0.16),
            plane.curve(fan, Ink.ZERO, width=3, layer=Layer.FAINT),
            name("whole_fan", 0.92, 0.6, Ink.L1, away),
            name("l1_name", -0.97, 0.12, Ink.L1, away + 10),
        )
        self.curve = Group(
            plane.curve([tip.point, tip.offset(1.1 * radius, 0)], Ink.ZERO, width=5),
            plane.arrow(tip.point, tip.offset(0.72 * radius, 0), Ink.LOSS, width=10),
            name("one_direction", 1.1, 0, Ink.L2, away + 25),
            name("l2_name", -0.4, -0.85, Ink.L2, away - 30),
        )
