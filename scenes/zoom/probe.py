"""A point that tries the boundary of a region, against the contour through where it started."""

import numpy as np

from reglecture.facts.landing import TipLanding
from reglecture.stage import paths
from reglecture.stage.gauges import LevelBar
from reglecture.stage.ink import Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.marks import Figure, Group, Shape
from reglecture.stage.motion import Motion
from reglecture.stage.panels.norm_panel import Labels, NormPanel
from reglecture.stage.panels.plane import Plane, zero_or
from reglecture.stage.values import Derived, Live, Value, read, read_array
from regmath import Quadratic


class BetterThan(Group):
    """The dashed contour through a point, and its shaded inside, where the loss is lower."""

    def __init__(self, plane: Plane, loss: Live[Quadratic], point: Live[np.ndarray]) -> None:
        self.edge = plane.contour(loss, lambda: float(read(loss)(read_array(point))), dashed=True)
        self.inside = Figure(
            lambda: paths.joined([it.path for it in self.edge.shapes() if isinstance(it, Shape)]),
            Ink.LOSS,
            width=0,
            fill=0.12,
            layer=Layer.AREA,
            clip=plane.box,
        )
        super().__init__(self.edge, self.inside)


class Probe:
    """Its `meter`, under the panel, is full at the loss `highest` and has a tick at the start's."""

    def __init__(
        self, labels: Labels, panel: NormPanel, loss: Quadratic, start: np.ndarray, highest: float
    ) -> None:
        self.panel = panel
        norm, radius = panel.norm, float(panel.norm.size(start))
        self._home = float(norm.turn_of(start))
        self._turn = Value(self._home)
        self.point = Derived(lambda: norm.boundary(radius, self._turn()))
        self.loss = Derived(lambda: float(loss(self.point())))
        self.better = BetterThan(panel, loss, start)
        self.dot = panel.dot(self.point, lambda: zero_or(Ink.TEXT, self.point()), radius=11)
        self.start = panel.dot(start, Ink.QUIET, radius=6)
        box = panel.box()
        track = Box(box.left + 0.4 * box.width, box.bottom + 37, box.right, box.bottom + 55)
        self.meter = Group(
            panel.footing(
                lambda: labels("loss_is", value=self.loss()), Ink.LOSS, align="left", share=0.38
            ),
            LevelBar(track, lambda: self.loss() / highest, Ink.LOSS, mark=loss(start) / highest),
        )

    def slide_to(self, point: np.ndarray) -> Motion:
        """The short way round from the start."""
        turn = (float(self.panel.norm.turn_of(point)) - self._home + 0.5) % 1 - 0.5
        return self._turn.to(self._home + turn)


def steepness(labels: Labels, plane: Plane, it: TipLanding) -> Group:
    """An arrow from the best fit along each coefficient, as far as one contour."""
    if it.steeper is None:
        return Group()
    reaches = 0.8 * np.sqrt(it.tip_loss / np.diag(it.loss.matrix))
    reaches *= min(1, 1.5 * it.tip.radius / reaches.max())
    arrows = Group()
    for index, step in enumerate(np.diag(np.copysign(reaches, it.center))):
        steep = index == it.steeper
        end = it.center + (step if steep else -step)
        name = labels("steep" if steep else "shallow")
        arrows.include([plane.arrow(it.center, end), plane.label(name, end, angle=-20)])
    return arrows
