"""A rectangle of the screen with its own coordinates, which clips what is drawn in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import paths
from reglecture.stage.basic_marks import Arrow, Dot, Figure
from reglecture.stage.ink import BOLD, Ink, Layer, Mix, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Align, Text
from reglecture.stage.marks import Dots, Group, Mark
from reglecture.stage.units import to_manim
from reglecture.stage.values import Live, Value, read_array

_ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}


class DotStyle(NamedTuple):
    ink: Paint
    radius: float
    ring: bool = False


ZERO_DOT = DotStyle(Ink.ZERO, 3.4)
NEAR_ZERO_DOT = DotStyle(Ink.NEAR_ZERO, 9, ring=True)
NOT_ZERO_DOT = DotStyle(Mix(Ink.NOT_ZERO, Ink.TEXT, 0.25), 2.2)


class Panel(Group, ABC):
    """As a group, it is its own furniture: frame, grid, axes. Its methods make further marks.

    They take the panel's coordinates. Animate `box` to move or resize it with all its marks.
    """

    def __init__(self, box: Box) -> None:
        super().__init__()
        self.box = Value(box)
        self.canvas: Callable[[], Box] = self.box
        """Where its marks are drawn."""
        self.room: Callable[[], Box] = self.box
        """Where its labels stay."""
        self.body: Callable[[], Box] = self.box
        """What headings stand above, and footings below."""

    @abstractmethod
    def to_screen(self, points: ArrayLike) -> np.ndarray: ...

    def to_manim(self, points: ArrayLike) -> np.ndarray:
        """As `Axes.c2p`: where Manim's mobjects go, to lie on these points."""
        return to_manim(self.to_screen(points))

    def pixel(self, point: Live[Any]) -> Callable[[], np.ndarray]:
        """A point as a live position on screen."""
        return lambda: self.to_screen(read_array(point))

    def dot(
        self,
        point: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        radius: Live[float] = 9.0,
        glow: bool = False,
        ring: Live[bool] = False,
    ) -> Dot:
        return Dot(self.pixel(point), ink, radius=radius, glow=glow, ring=ring, clip=self._margin)

    def curve(
        self,
        points: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        width: Live[float] = BOLD,
        opacity: Live[float] = 1.0,
        dashed: bool = False,
        layer: int = Layer.CURVE,
    ) -> Figure:
        """Straight lines through the points."""
        return Figure(
            lambda: paths.polyline(self.to_screen(read_array(points))),
            ink,
            width=width,
            opacity=opacity,
            dashed=dashed,
            layer=layer,
            clip=self.canvas,
        )

    def area(self, corners: Live[Any], ink: Live[Paint], *, fill: Live[float] = 0.18) -> Figure:
        return Figure(
            lambda: paths.polygon(self.to_screen(read_array(corners))),
            ink,
            width=0,
            fill=fill,
            layer=Layer.AREA,
            clip=self.canvas,
        )

    def arrow(
        self, start: Live[Any], end: Live[Any], ink: Live[Paint] = Ink.TEXT, *, width: float = BOLD
    ) -> Arrow:
        return Arrow(self.pixel(start), self.pixel(end), ink, width=width, clip=self.canvas)

    def cloud(self, points: Live[Any], style: DotStyle, *, layer: int = Layer.CLOUD) -> Mark:
        """Thousands of dots. Adding to the end of `points` is quickest."""
        return Mark(
            lambda: [Dots(self.to_screen(read_array(points).reshape(-1, 2)), *style)],
            layer=layer,
            clip=self.canvas,
        )

    def label(
        self,
        content: Live[str],
        point: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        angle: float = 45,
        gap: float = 18,
        size: float = Size.LABEL,
    ) -> Label:
        """It follows the point and finds free space. With a wide `gap`, a line joins the two."""
        at = self.pixel(point)
        return Label(content, at, ink, angle=angle, gap=gap, size=size, within=self.room)

    def heading(
        self,
        content: Live[str],
        ink: Live[Paint] = Ink.TEXT,
        *,
        align: Align = "left",
        share: float = 1.0,
    ) -> Text:
        """Just above the panel, taking at most `share` of its width."""
        return self._beside(content, ink, align, share, 0, -38)

    def footing(
        self,
        content: Live[str],
        ink: Live[Paint] = Ink.TEXT,
        *,
        align: Align = "center",
        share: float = 1.0,
    ) -> Text:
        return self._beside(content, ink, align, share, 1, 46)

    def _beside(
        self,
        content: Live[str],
        ink: Live[Paint],
        align: Align,
        share: float,
        down: float,
        shift: float,
    ) -> Text:
        return Text(
            content,
            lambda: np.add(self.body().at(_ACROSS[align], down), (0, shift)),
            ink,
            align=align,
            max_width=lambda: share * self.body().width,
        )

    def _margin(self) -> Box:
        # A marker on the very edge is still drawn whole.
        return self.canvas().grown(22)
