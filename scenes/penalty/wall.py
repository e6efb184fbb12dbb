"""The L1 penalty as a funnel over the plane, which opens out until it is the constraint itself."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Figure, Group, Mark, Shape
from reglecture.stage.panels.norm_panel import Labels, NormPanel
from reglecture.stage.panels.plane import Plane
from reglecture.stage.three_d.space import Space, Viewpoint
from reglecture.stage.values import Value
from regmath import L1

_VIEWPOINT = Viewpoint(120, 20)
_RIM, _HEIGHT, _TALL = 1.5, 1.25, 3.0
"""In budgets: the funnel's radius and height, and a height that is out of sight."""
_DIAMOND = L1().corners(1)


class Wall:
    def __init__(self, labels: Labels, panel: NormPanel, box: Box, radius: float) -> None:
        self.floor, self.upright = Value(0.0), Value(0.0)
        """From 0 to 1: how much of the region is free, and how steep all the rest is."""
        view = _VIEWPOINT.view_of(_level(1.7, 0), _level(_RIM, _HEIGHT), margin=0.14)
        self.space = space = Space(Plane(box, view), _VIEWPOINT)
        self.rule = panel.heading(labels("fence_rule"))
        self.question = space.heading(labels("penalty_question"))
        self.answer = space.heading(labels("penalty_answer"))
        self.fence = space.curve(L1().outline(1), Ink.L1, width=3, dashed=True, layer=Layer.FAINT)
        self.ground = Group(
            [
                space.axis(labels("coefficient", index=index), -1.7 * end, 1.7 * end)
                for index, end in enumerate(np.eye(2))
            ],
            self.fence,
        )
        self.funnel = Mark(self._funnel, layer=Layer.REGION, clip=space.box)
        self.name = space.label(labels("l1_term"), _level(_RIM, _HEIGHT)[2], Ink.L1, angle=90)

        def outside() -> paths.Path:
            # The two outlines run in opposite senses, which leaves a hole.
            fence = paths.polyline(panel.to_screen(panel.norm.outline(radius)))
            return paths.joined([paths.rectangle(panel.box()), fence])

        def price(name: str, *places: tuple[float, float]) -> list[Text]:
            pixels = (panel.pixel(np.multiply(at, radius)) for at in places)
            return [Text(labels(name), at, size=Size.DISPLAY) for at in pixels]

        self.free = price("free", (0.27, 0.27))
        self.forbidden = Group(
            Figure(outside, Ink.QUIET, width=0, fill=0.16, layer=Layer.AREA),
            price("forbidden", *((x, y) for x in (-0.9, 0.9) for y in (-0.85, 0.85))),
        )

    def _funnel(self) -> Iterator[Shape]:
        floor, upright = self.floor(), self.upright()
        rim = np.interp(upright, (0, 1), (_RIM, 1))
        height = np.interp(upright, (0, 1), (_HEIGHT, _TALL))
        low, high = self.space.to_screen([_level(floor, 0), _level(rim, height)])
        yield Shape(paths.polygon(low), Ink.L1, BOLD, fill=0.3)
        for side, shade in enumerate((0.22, 0.1, 0.03, 0.07)):
            ends = [side, (side + 1) % 4]
            yield Shape(paths.polygon([*low[ends], *high[ends[::-1]]]), Ink.L1, fill=shade)
        yield Shape(paths.segments(low, high), Ink.L1, BOLD - 1)
        yield Shape(paths.polygon(high), Ink.L1, THIN, opacity=1 - upright)


def _level(radius: float, height: float) -> np.ndarray:
    return np.column_stack([radius * _DIAMOND, np.full(4, height)])
