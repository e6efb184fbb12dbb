"""Best fits, each with a round bowl, flow to their penalized solutions."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.ink import Ink, Layer
from reglecture.stage.lettering.text import Labels
from reglecture.stage.marks import Dots, Mark
from reglecture.stage.motion import Motion
from reglecture.stage.panels.plane import Plane
from reglecture.stage.values import Derived, Value
from regmath import Norm
from regmath.cloud import Cloud, zeros_and_ties


class Flow:
    """A cloud in a plane, solved afresh as its strength rises from zero."""

    def __init__(self, labels: Labels, plane: Plane, cloud: Cloud, norm: Norm) -> None:
        self.plane, self.cloud = plane, cloud
        self.strength = Value(0.0)
        self.solution = Derived(lambda: cloud.solved(norm, self.strength()))
        self.outcomes = Derived(lambda: zeros_and_ties(self.solution(), norm))
        # Above the axes, which would hide the dots that land on them.
        self.dots = Mark(self._dots, layer=Layer.CURVE, clip=plane.canvas)
        self.rim = Figure(
            lambda: paths.circle(plane.to_screen((0, 0)), cloud.reach * plane.scale()),
            Ink.NOT_ZERO,
            width=2,
            dashed=True,
            layer=Layer.AREA,
            clip=plane.canvas,
        )
        self.reading = Derived(lambda: labels("strength_now", value=self.strength()))

    def pull(self) -> Motion:
        return self.strength.to(self.cloud.strength)

    def _dots(self) -> list[Dots]:
        points, (zero, tie) = self.plane.to_screen(self.solution().point), self.outcomes()
        size = float(np.clip(80 / np.sqrt(self.cloud.count), 2.2, 4))
        return [
            Dots(points[~zero & ~tie], Ink.NOT_ZERO, size),
            Dots(points[tie], Ink.TEXT, size + 2),
            Dots(points[zero], Ink.ZERO, size + 2),
        ]
