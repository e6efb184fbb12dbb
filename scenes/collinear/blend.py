"""The elastic net: its shape, its penalty and the slider for its mix."""

import numpy as np

from reglecture.stage import (
    Derived,
    Dot,
    Formula,
    Group,
    Ink,
    Motion,
    Size,
    Slider,
    Value,
    fade_in,
    fade_out,
    together,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import ElasticNet

from .column import COLUMN, column_heading, line_start
from .valley import Budget, Valley

_SLIDER = COLUMN._replace(bottom=COLUMN.top + 310)


class Blend(Budget):
    """`share` is the lasso's part of the penalty. At 1, the shape is the diamond."""

    def __init__(self, labels: Labels, valley: Valley, total: float) -> None:
        self._valley, self._total = valley, total
        self.share = share = Value(1.0)
        super().__init__(labels, valley, Derived(lambda: ElasticNet(share())), total)
        self.name = column_heading(labels("elastic_net"), self.ink)
        self.penalty = Formula(labels("net_sum"), line_start(0), size=Size.TITLE, align="left")
        self.mix = Slider(_SLIDER, share, lambda: labels("mix", share=share()), self.ink)

        def corner(axis: np.ndarray) -> Dot:
            return valley.plane.dot(lambda: axis * self.radius(), Ink.ZERO, radius=14)

        self.corners = [corner(axis) for axis in np.eye(2)]

    def compare_with(self, diamond: Budget, circle: Budget) -> Motion:
        """Close up on the edge, with each method's solution named."""
        points = [it.point() for it in (diamond, circle, self)]
        edge = self._total * np.array([[0.5, 0.5], [1, 0]])
        solutions = Group(
            diamond.contact,
            [self._valley.plane.dot(it.point, it.solution_ink, radius=11) for it in (circle, self)],
            diamond.tag("l1_name", 60),
            circle.tag("l2_name", 205),
            self.tag("elastic_net", 10),
        )
        return together(
            self._valley.close_in_on(*points, edge),
            fade_out(self.touch),
            fade_in(solutions).during(0.6, 1),
        )
