"""A point that walks around a boundary, and a chart of its loss."""

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    THIN,
    Box,
    Derived,
    Figure,
    Ink,
    Label,
    Labels,
    Layer,
    Motion,
    Panel,
    Size,
    Text,
    Value,
    fade_out,
    linear,
    paths,
    together,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import BudgetPicture
from reglecture.stage.panels.ticks import x_tick
from regmath.walk import Walk


class BoundaryWalk(Panel):
    """The walk is clockwise, so that along the top of a shape it runs the same way as the chart.

    `window` holds the turns at the chart's left and right, and the losses at its top and bottom.
    """

    def __init__(self, labels: Labels, box: Box, picture: BudgetPicture, walk: Walk) -> None:
        super().__init__(box.inset(bottom=88))
        self.walk = walk
        plane, loss, norm, radius = picture.plane, picture.loss(), picture.norm(), picture.radius()
        first, last = float(walk.turns[-1]), float(walk.turns[0])
        self.window = Value(self._window(first, last, walk.losses.max() - walk.best_loss))
        self.turn, self.traced = Value(first), Value(first)
        self._crossings = last + np.arange(1, 4) / 4
        self._ticks: dict[float, Text] = {}
        self._add_axes(labels)
        graph = np.stack([walk.turns, walk.losses], axis=-1)
        self.trace = self.curve(lambda: graph[walk.turns >= self.traced()], Ink.LOSS)
        point = Derived(lambda: norm.boundary(radius, self.turn()))
        self.probes = [plane.dot(point), self.dot(lambda: (self.turn(), loss(point())))]
        lowest = (walk.best_turn, walk.best_loss)
        ink = zero_or(picture.ink(), norm.boundary(radius, walk.best_turn))
        self.lowest = [
            self.dot(lowest, ink, glow=True),
            self.label(
                labels("lowest", value=walk.best_loss), lowest, picture.ink(), angle=75, gap=90
            ),
        ]

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        box, window = self.box(), self.window()
        shares = (np.asarray(points) - window[:2]) / (window.width, window.height)
        return np.asarray(box[:2] + shares * (box.width, box.height))

    def go_around(self) -> Motion:
        end = float(self.walk.turns[0])
        return together(self.turn.to(end, linear), self.traced.to(end, linear))

    def close_in(self) -> Motion:
        """On the lowest point, with the nearest crossing of an axis in the middle."""
        walk = self.walk
        crossing = round(4 * walk.best_turn) / 4
        reach = max(0.14, 1.8 * abs(walk.best_turn - crossing))
        turns = crossing + reach * np.array([1, 0, -1])
        left, middle, right = np.interp(turns, walk.turns, walk.losses, period=1) - walk.best_loss
        # The gentler slope sets the scale; the steeper one would flatten it.
        window = self._window(turns[0], turns[2], max(min(left, right), 1.4 * middle))
        others = [tick for turn, tick in self._ticks.items() if turn != crossing]
        return together(self.window.to(window), fade_out(others).during(0, 0.2))

    def _window(self, left: float, right: float, rise: float) -> Box:
        lowest = self.walk.best_loss
        # A level walk must not have its rounding error magnified.
        rise = rise if rise > 1e-12 * lowest else lowest or 1.0
        return Box(left, lowest + 1.05 * rise, right, lowest - 0.14 * rise)

    def _add_axes(self, labels: Labels) -> None:
        box = self.box()

        def crossings() -> paths.Path:
            xs = self.to_screen([(turn, 0) for turn in self._crossings])[:, 0]
            return paths.segments([(x, box.top) for x in xs], [(x, box.bottom) for x in xs])

        frame = paths.polyline([box.at(0, 0), box.at(0, 1), box.at(1, 1)])
        self.include(Figure(frame, Ink.QUIET, width=THIN, layer=Layer.AXES))
        self.include(
            Figure(crossings, Ink.QUIET, width=THIN, opacity=0.5, layer=Layer.GRID, clip=box)
        )
        for turn in self._crossings:
            name = labels("coefficient_is", index=round(4 * turn + 1) % 2, value=0)
            self._ticks[turn] = self.include(x_tick(self, (turn, name)))
        below = (box.center[0], box.bottom + 70)
        self.include(Text(labels("along"), below, Ink.QUIET, size=Size.SMALL, max_width=box.width))
        self.include(Label(labels("loss_name"), box.at(0, 1), Ink.LOSS, within=box))
