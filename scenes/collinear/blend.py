"""The elastic net: its shape, its penalty and the slider for its mix."""

import numpy as np

from reglecture.stage import (
    Derived,
    Dot,
    Formula,
    Ink,
    Label,
    Labels,
    Live,
    Motion,
    Size,
    Slider,
    Value,
    fade_in,
)
from regmath import ElasticNet

from .column import COLUMN, column_heading, line_start
from .valley import Budget, Valley

_SLIDER = COLUMN._replace(bottom=COLUMN.top + 310)


class Blend(Budget):
    """`share` is the lasso's part of the penalty. At 1, the shape is the diamond."""

    def __init__(self, labels: Labels, valley: Valley, total: float) -> None:
        self.share = share = Value(1.0)
        super().__init__(labels, valley, Derived(lambda: ElasticNet(share())), total)
        self.name = column_heading(labels("elastic_net"), self.ink)
        self.penalty = Formula(labels("net_sum"), line_start(0), size=Size.TITLE, align="left")
        self.mix = Slider(_SLIDER, share, lambda: labels("mix", share=share()), self.ink)

        def corner(axis: np.ndarray) -> Dot:
            return valley.plane.dot(lambda: axis * self.radius(), Ink.ZERO, radius=14)

        self.corners = [corner(axis) for axis in np.eye(2)]

    def compare_with(self, diamond: Budget) -> Motion:
        """Names the two solutions. Ridge's would hide behind the net's."""
        plane, labels = self._plane, self._labels

        def tag(name: str, point: Live[np.ndarray], ink: Ink, angle: float, gap: float) -> Label:
            return plane.label(labels(name), point, ink, angle=angle, gap=gap, size=52)

        return fade_in(
            diamond.contact,
            tag("l1_name", diamond.point, Ink.L1, 20, 240),
            tag("elastic_net", self.point, self.ink, 215, 60),
        )
