"""Two features and their spreads; the bowl that they make; and a taco against the budgets."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.effects import dim, draw, fade_in
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Dots, Figure, Group, Mark
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.norm_panel import CoefficientPlane, Labels
from reglecture.stage.values import Live, Value, read

from .facts import Taco

_NAME_WIDTH = 190


class TacoMarks:
    """One taco in a plane that others share. Its bold contour is at `level`."""

    def __init__(self, plane: CoefficientPlane, example: Taco) -> None:
        self.example, self.level = example, Value(0.0)
        self.best_fit = plane.best_fit(example.center)
        self.contour = plane.contour(example.loss, self.level)
        self.l1 = plane.solution(example.l1.point, Ink.L1)
        self.l2 = plane.dot(example.l2.point, Ink.L2)

    def grow(self) -> Motion:
        return together(
            fade_in(self.best_fit, self.contour).during(0, 0.15),
            self.level.to(self.example.l1.loss).during(0, 0.7),
            draw(self.l1).during(0.7, 1),
        )

    def step_back(self) -> Motion:
        return dim(self.contour, to=0.55)


def feature_spreads(labels: Labels, box: Box, ratio: Live[float]) -> Group:
    """Each feature's values on a line. The first has `ratio` times the variance of the second."""
    values = np.sinh(np.linspace(-1.5, 1.5, 15)) / np.sinh(1.5)

    def strip(index: int, row: Box) -> list[Mark]:
        line = row.inset(left=_NAME_WIDTH)

        def dots() -> list[Dots]:
            reach = (line.width / 2 - 12) / np.sqrt(read(ratio) if index else 1)
            return [Dots(line.center + np.outer(reach * values, (1, 0)), Ink.TEXT, 7)]

        track = paths.segments(line.at(0, 0.5), line.at(1, 0.5))
        return [
            Text(labels("feature", index=index), row.at(0, 0.5), size=Size.LABEL, align="left"),
            Figure(track, Ink.QUIET, width=THIN, layer=Layer.GRID),
            Mark(dots, layer=Layer.CLOUD),
        ]

    return Group(*(strip(index, row) for index, row in enumerate(box.rows(1, 1, gap=0))))
