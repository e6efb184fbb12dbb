"""The plane of two coefficients, with equal scales, and the losses and budgets drawn in it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.basic_marks import Dot, Figure
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Paint, Size
from reglecture.stage.layout import FRAME, PANELS, SAFE, Box
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.motion import Motion
from reglecture.stage.panels.axis import round_step
from reglecture.stage.panels.panel import Panel
from reglecture.stage.panels.veil import fading_edges
from reglecture.stage.panels.view import View, zooming
from reglecture.stage.values import Derived, Live, Value, read, read_array
from regmath import L1, L2, Norm, Quadratic

_DOWNWARDS = np.array([1.0, -1.0])
_SMALLEST_REGION = 40
_FINEST_GRID = 36
_GRID_SQUARE = 56


def ink_of(norm: Norm) -> Ink:
    return Ink.L1 if isinstance(norm, L1) else Ink.L2 if isinstance(norm, L2) else Ink.OTHER_NORM


def zero_or(ink: Paint, point: ArrayLike) -> Paint:
    """The ink of exact zeros, if the number or any coordinate is one."""
    return ink if np.all(point) else Ink.ZERO


class Plane(Panel):
    """The view is fitted to `box`. With `bleed`, the plane runs on to the frame's edges."""

    axis_name_size: float = Size.LABEL

    def __init__(self, box: Box, view: View, *, bleed: bool = False) -> None:
        super().__init__(box)
        self.bleed = bleed
        self.extent = Value(FRAME)
        """How far it bleeds. Animate it to share the frame."""
        if bleed:
            self.canvas, self.room = self.extent, lambda: self.extent().within(SAFE)
            self.body = lambda: self.box().within(PANELS)
        self.view = Value(view)
        self.scale = Derived(self._pixels_per_unit)
        self._origin = Derived(
            lambda: self.box().center - self.scale() * _DOWNWARDS * self.view()[:2]
        )
        self._coarseness = 2 if bleed else 1
        self._grid_unit = round_step(_GRID_SQUARE * self._coarseness / self.scale())
        self.grid = self.include(Mark(self._grid_lines, layer=Layer.GRID))
        if bleed:
            self.include(Mark(lambda: fading_edges(self.extent()), layer=Layer.VEIL))
        self.axes = self.include(
            Figure(self._axis_lines, Ink.QUIET, width=THIN, layer=Layer.AXES, clip=self.canvas)
        )

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        return np.asarray(points) * (self.scale() * _DOWNWARDS) + self._origin()

    @property
    def window(self) -> np.ndarray:
        """The coordinates of the corners of all that is drawn, clockwise from the top left."""
        return self._from_screen(self.canvas().corners)

    def zoom_to(self, view: View) -> Motion:
        return self.view.to(view, way=zooming)

    def name_axes(self, first: str, second: str) -> None:
        size = self.axis_name_size

        def ends(axis: int) -> np.ndarray:
            end = self._from_screen(self.room().at(1, 0)) - 14 / self.scale()
            return np.where(np.arange(2) == axis, end, 0)

        self.axis_names = self.include(
            [
                self.label(first, lambda: ends(0), Ink.QUIET, angle=270, size=size),
                self.label(second, lambda: ends(1), Ink.QUIET, angle=180, size=size),
            ]
        )

    def region(self, norm: Live[Norm], radius: Live[float], *, fill: Live[float] = 0.16) -> Figure:
        def outline() -> paths.Path:
            if isinstance(read(norm), L2):
                return paths.circle(self._origin(), read(radius) * self.scale())
            return paths.polyline(self.to_screen(read(norm).outline(read(radius))))

        region = Figure(
            outline, lambda: ink_of(read(norm)), fill=fill, layer=Layer.REGION, clip=self.canvas
        )
        region.least_size = _SMALLEST_REGION
        return region

    def contour(
        self,
        loss: Live[Quadratic],
        level: Live[float],
        *,
        grown: Live[float] = 1.0,
        dashed: bool = False,
        width: float = BOLD,
    ) -> Figure:
        """The bold one. Its size grows evenly with `grown`, and it reaches `level` at 1."""
        return Figure(
            lambda: self._ellipse(read(loss), read(level) * read(grown) ** 2),
            Ink.LOSS,
            width=width - dashed,
            dashed=dashed,
            clip=self.canvas,
        )

    def contours(self, loss: Live[Quadratic], levels: Live[Any]) -> Mark:
        """Faint ones."""

        def shapes() -> Iterator[Shape]:
            bowl = read(loss)
            for level in read_array(levels):
                yield Shape(self._ellipse(bowl, level), Ink.LOSS, THIN, opacity=0.42)

        return Mark(shapes, layer=Layer.FAINT, clip=self.canvas)

    def bands(self, loss: Live[Quadratic], levels: Live[Any]) -> Group:
        """Faint contours, each tinted inside, so that the colour deepens towards the best fit."""

        def tints() -> Iterator[Shape]:
            for level in read_array(levels):
                yield Shape(self._ellipse(read(loss), level), Ink.LOSS, fill=0.055)

        return Group(Mark(tints, layer=Layer.AREA, clip=self.canvas), self.contours(loss, levels))

    def solution(self, point: Live[Any], ink: Live[Paint], *, radius: float = 10) -> Dot:
        """A key point. It turns to the ink of zeros whenever a coefficient is one."""
        return self.dot(
            point, lambda: zero_or(read(ink), read_array(point)), radius=radius, glow=True
        )

    def _from_screen(self, pixels: ArrayLike) -> np.ndarray:
        return (np.asarray(pixels) - self._origin()) / (self.scale() * _DOWNWARDS)

    def _ellipse(self, loss: Quadratic, level: float) -> paths.Path:
        contour = loss.contour(level)
        axes = contour.axes * (self.scale() * _DOWNWARDS)[:, None]
        return paths.ellipse(self.to_screen(contour.center), axes)

    def _pixels_per_unit(self) -> float:
        box, view = self.box(), self.view()
        return min(box.width / view.half_width, box.height / view.half_height) / 2

    def _axis_lines(self) -> paths.Path:
        (left, top, right, bottom), (x, y) = self.canvas(), self._origin()
        return paths.segments([(left, y), (x, top)], [(right, y), (x, bottom)])

    def _grid_lines(self) -> Iterator[Shape]:
        """Lines halve their spacing as the view closes in, the new ones fading up."""
        box, spacing = self.canvas(), self._grid_unit * self.scale()
        spacing /= 2 ** np.floor(np.log2(spacing / (_FINEST_GRID * self._coarseness)))
        arrived = np.clip(spacing / (14 * self._coarseness) - 3, 0, 1)
        (left, top, right, bottom), (x, y) = box, self._origin()
        for shift, opacity in ((0, 1.0), (spacing, arrived)):
            xs = np.arange(left + (x + shift - left) % (2 * spacing), right, 2 * spacing)
            ys = np.arange(top + (y + shift - top) % (2 * spacing), bottom, 2 * spacing)
            for starts, ends in (
                ([(at, top) for at in xs], [(at, bottom) for at in xs]),
                ([(left, at) for at in ys], [(right, at) for at in ys]),
            ):
                yield Shape(paths.segments(starts, ends), Ink.GRID, 1.5, opacity=opacity)
        if not self.bleed:
            yield Shape(paths.rectangle(box), Ink.GRID, THIN)
