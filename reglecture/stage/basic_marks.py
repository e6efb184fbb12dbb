"""The marks that most pictures are made of."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, Ink, Layer, Paint
from reglecture.stage.layout import Box
from reglecture.stage.marks import Dots, Mark, Shape
from reglecture.stage.values import Derived, Live, read, read_array


class Figure(Mark):
    """One outline, stroked, filled or both."""

    def __init__(
        self,
        path: Live[paths.Path],
        ink: Live[Paint] = Ink.TEXT,
        *,
        width: Live[float] = BOLD,
        fill: Live[float] = 0.0,
        opacity: Live[float] = 1.0,
        dashed: bool = False,
        layer: int = Layer.CURVE,
        clip: Live[Box] | None = None,
    ) -> None:
        def shapes() -> list[Shape]:
            return [Shape(read(path), read(ink), read(width), read(fill), read(opacity), dashed)]

        super().__init__(shapes, layer=layer, clip=clip)


class Dot(Mark):
    """A marker of fixed size. One that glows is a key point, and must stay in its panel."""

    def __init__(
        self,
        at: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        radius: Live[float] = 9.0,
        glow: bool = False,
        ring: Live[bool] = False,
        clip: Live[Box] | None = None,
    ) -> None:
        self.at = Derived(lambda: read_array(at))
        self.radius = radius
        self.glow = glow

        def shapes() -> Iterator[Shape]:
            drawn, swell = self.drawn(), self.swell()
            # It overshoots as it arrives, which draws the eye.
            size = read(radius) * (drawn + 0.9 * np.sin(np.pi * drawn) + 0.4 * swell)
            center, hollow = self.at(), read(ring)
            color: Paint = read(ink)
            if glow or swell:
                strength = 0.25 * (glow + swell)
                yield Shape(paths.circle(center, size * (2.1 + swell)), color, fill=strength)
            yield Shape(paths.circle(center, size + 2), Ink.BACKGROUND, fill=1)
            yield Shape(paths.circle(center, size - hollow), color, 3.0 * hollow, 1 - hollow)

        super().__init__(shapes, layer=Layer.MARKER, clip=clip)

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        return shapes

    @property
    def box(self) -> Box:
        x, y = self.at()
        return Box(x, y, x, y).grown(read(self.radius))


class Arrow(Mark):
    def __init__(
        self,
        start: Live[Any],
        end: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        width: float = BOLD,
        clip: Live[Box] | None = None,
    ) -> None:
        def shapes() -> Iterator[Shape]:
            tail = read_array(start)
            step = (read_array(end) - tail) * self.drawn()
            length = float(np.hypot(*step))
            if length > 0.5:
                thickness = width * (1 + 0.6 * self.swell())
                head = step / length * min(4 * thickness, 0.7 * length)
                neck, barb = tail + step - head, 0.48 * head[::-1] * (1, -1)
                yield Shape(paths.segments(tail, neck + 0.1 * head), read(ink), thickness)
                tip = paths.polygon([tail + step, neck + barb, neck - barb])
                yield Shape(tip, read(ink), fill=1)

        super().__init__(shapes, clip=clip)

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        return shapes
