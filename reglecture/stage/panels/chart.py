"""A chart: two axes with scales of their own, which can change and zoom, and their ticks."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Align, Text, text_width
from reglecture.stage.motion import Motion
from reglecture.stage.panels.axis import MOST_STEPS, Axis, Window
from reglecture.stage.panels.panel import Panel
from reglecture.stage.panels.ticks import Tick, slots, x_tick, y_tick
from reglecture.stage.values import Derived, Live, Value, read

_STEP_WIDTH, _STEP_HEIGHT = 150, 100


class ChartStyle(NamedTuple):
    grid: bool = True
    boxed: bool = False
    tick_size: float = Size.SMALL
    name_size: float = Size.SMALL + 2


GRIDDED = ChartStyle()
FULL_FRAME = ChartStyle(grid=False, tick_size=Size.LABEL, name_size=Size.BODY)
"""For a chart that is the whole picture."""


class Chart(Panel):
    """`box` holds the ticks and the x axis's name too; `self.box` is the plot within it.

    The y axis's name stands above the plot, where a heading would. `gutter` and `foot` are the
    room to the plot's left and below it: by default, what the axes need at first. Set them for
    charts that should line up, or whose numbers will grow longer.
    """

    def __init__(
        self,
        box: Box,
        x: Live[Axis],
        y: Live[Axis],
        *,
        gutter: float | None = None,
        foot: float | None = None,
        style: ChartStyle = GRIDDED,
    ) -> None:
        super().__init__(box)
        self.style = style
        given_x, given_y = Derived(lambda: read(x)), Derived(lambda: read(y))
        self._given = Derived(
            lambda: Window(given_x().low, given_x().high, given_y().low, given_y().high)
        )
        self._zoomed: Value[Window | None] = Value(None)
        self.window = window = Derived(lambda: self._zoomed() or self._given())
        self._x = Derived(lambda: replace(given_x(), low=window().first, high=window().last))
        self._y = Derived(lambda: replace(given_y(), low=window().low, high=window().high))

        tick_row = (style.tick_size + 14) * (self.x.ticks != {})
        name_row = (style.name_size + 12) * bool(self.x.name or self.x.unit)
        below = tick_row + name_row if foot is None else foot
        self.box.set(box.inset(bottom=below))
        self._x_room = Derived(lambda: self.box().width / _STEP_WIDTH)
        self._y_room = Derived(lambda: (self.box().height + below) / _STEP_HEIGHT)
        self._across = Derived(lambda: list(self.x.labelled(self._x_room()).items()))
        self._up = Derived(lambda: list(self.y.labelled(self._y_room()).items()))
        if gutter is None:
            texts = [_unit(self.y, self._y_room()), *(text for _, text in self._up())]
            gutter = max((text_width(it, style.tick_size) + 18 for it in texts if it), default=0)
        self.box.set(self.box().inset(left=gutter))

        self._add_lines()
        self._add_ticks()
        self._add_names(tick_row + style.name_size / 2 + 10)

    @property
    def x(self) -> Axis:
        """As it is at this moment."""
        return self._x()

    @property
    def y(self) -> Axis:
        return self._y()

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        box, given = self.box(), np.asarray(points, dtype=float)
        across, up = self.x.share(given[..., 0]), self.y.share(given[..., 1])
        return np.stack([box.left + across * box.width, box.bottom - up * box.height], axis=-1)

    def zoom_to(self, window: Window | None) -> Motion:
        """With `None` it goes back to what its axes span, and follows them again."""
        return self._zoomed.to(window, way=self._between)

    def _between(self, start: Window | None, end: Window | None, share: float) -> Window:
        old, new = start or self._given(), end or self._given()
        across = self.x.between(old[:2], new[:2], share)
        return Window(*across, *self.y.between(old[2:], new[2:], share))

    def _add_lines(self) -> None:
        clip = self.box if self.style.boxed else None
        self.include(Figure(self._grid, Ink.GRID, width=1.5, layer=Layer.GRID))
        self.include(Figure(self._axis_lines, Ink.QUIET, width=THIN, layer=Layer.AXES, clip=clip))

    def _add_ticks(self) -> None:
        size = self.style.tick_size
        across, up = _slots(self.x, self._across), _slots(self.y, self._up)
        self.include([x_tick(self, it, size=size, overhang=12) for it in across])
        self.y_ticks = self.include([y_tick(self, it, size=size) for it in up])

    def _add_names(self, drop: float) -> None:
        size = self.style.name_size
        if self.x.name:
            self._write(lambda: self.x.name, (0.5, 1), (0, drop), "center", size)
        if self.y.name:
            self._write(lambda: self.y.name, (0, 0), (0, 2 - size), "left", size)
        size = self.style.tick_size
        if self.x.unit:
            self._write(lambda: _unit(self.x, self._x_room()), (1, 1), (0, drop), "right", size)
        if self.y.unit:
            self._write(lambda: _unit(self.y, self._y_room()), (0, 0), (-18, -42), "right", size)

    def _write(
        self,
        words: Live[str],
        place: tuple[float, float],
        shift: tuple[float, float],
        align: Align,
        size: float,
    ) -> None:
        at = Derived(lambda: np.add(self.box().at(*place), shift))
        width = Derived(lambda: self.box().width)
        self.include(Text(words, at, Ink.QUIET, size=size, align=align, max_width=width))

    def _grid(self) -> paths.Path:
        first, last, low, high = self.window()
        lines = [[(at, low), (at, high)] for at, _ in self._across()]
        lines += [[(first, at), (last, at)] for at, _ in self._up()]
        grid = self._segments(lines if self.style.grid else [])
        return paths.joined([grid, paths.rectangle(self.box())]) if self.style.boxed else grid

    def _axis_lines(self) -> paths.Path:
        """Through zero where the chart holds it, or else along the edges of one with no box."""
        x, y = self.x, self.y
        cross_x, cross_y = (
            0 if self.style.boxed or axis.low < 0 < axis.high else axis.low for axis in (x, y)
        )
        lines = [[(x.low, cross_y), (x.high, cross_y)]] if x.line else []
        lines += [[(cross_x, y.low), (cross_x, y.high)]] if y.line else []
        return self._segments(lines)

    def _segments(self, lines: ArrayLike) -> paths.Path:
        ends = self.to_screen(np.reshape(lines, (-1, 2, 2)))
        return paths.segments(ends[:, 0], ends[:, 1])


def _slots(axis: Axis, ticks: Callable[[], list[Tick]]) -> list[Derived[Tick]]:
    """Enough for all the ticks that the axis may come to have."""
    return slots(ticks, max(len(axis.ticks or ()), MOST_STEPS + 1), axis.low)


def _unit(axis: Axis, room: float) -> str:
    power = axis.power(room)
    return axis.unit(power) if axis.unit and power else ""
