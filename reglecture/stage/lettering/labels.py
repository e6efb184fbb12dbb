"""Labels that follow a point. `free_space` keeps them out of the way of everything else."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import THIN, Ink, Paint, Size
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Shape
from reglecture.stage.values import Derived, Live, Value, read, read_array

CLEARANCE = 7
LEADER_FROM = 44
"""A label this far from its point is joined to it by a line."""


class Offset(NamedTuple):
    angle: float
    """Anticlockwise from the right."""
    gap: float


class Footprint(NamedTuple):
    """All that decides where a label lies, but its offset."""

    point: np.ndarray
    half_size: np.ndarray
    room: Box

    def boxes(self, angle: Any, gap: Any) -> np.ndarray:
        """Where it would be at these offsets, as rows of left, top, right and bottom."""
        half, room = self.half_size, self.room
        direction = np.array([np.cos(angle), -np.sin(angle)]).T
        center = self.point + direction * np.asarray(gap)[..., None]
        center += half * (1.5 * direction).clip(-1, 1)
        center = np.minimum(np.maximum(center, room[:2] + half), room[2:] - half)
        return np.concatenate([center - half, center + half], axis=-1)


class Label(Text):
    """It starts at `angle` degrees and `gap` pixels from its point, if there is room there."""

    def __init__(
        self,
        content: Live[str],
        at: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        angle: float = 45,
        gap: float = 18,
        size: float = Size.LABEL,
        within: Live[Box] = SAFE,
    ) -> None:
        # Quiet labels name an axis, not a point.
        self.has_leader = ink is not Ink.QUIET
        self.point = Derived(lambda: read_array(at))
        self.within = within
        self.preferred = Offset(np.radians(angle), gap)
        self.offset = Value(self.preferred)
        self.footprint = Derived(self._footprint)
        super().__init__(
            content, self._anchor, ink, size=size, max_width=lambda: read(within).width - 40
        )

    def _footprint(self) -> Footprint:
        box = self.block().box
        half = np.array([box.width, box.height]) / 2
        return Footprint(self.point(), half, read(self.within).grown(-CLEARANCE))

    @property
    def presence(self) -> float:
        """It fades as its point leaves the panel."""
        room = read(self.within)
        outside = np.abs(self.point() - np.clip(self.point(), room[:2], room[2:])).max()
        return max(0.0, 1 - float(outside) / 20)

    @property
    def visible(self) -> bool:
        return super().visible and self.presence > 0

    def _anchor(self) -> np.ndarray:
        return self.footprint().boxes(*self.offset())[:2] - self.block().box[:2]

    def glyph_shapes(self) -> Iterator[Shape]:
        plate, point, presence = self.box.grown(CLEARANCE - 1), self.point(), self.presence
        opacity = presence * self.drawn()
        yield Shape(
            paths.rectangle(plate), Ink.BACKGROUND, fill=1, opacity=opacity, erases_lines=True
        )
        end = np.clip(point, plate[:2], plate[2:])
        length = float(np.hypot(*(end - point)))
        if self.has_leader and length > LEADER_FROM - 14:
            leader = paths.segments(point + (end - point) * 14 / length, end)
            strength = min((length - LEADER_FROM + 14) / 10, 1)
            yield Shape(leader, read(self.ink), THIN, opacity=opacity * strength)
        for shape in super().glyph_shapes():
            yield Shape(shape.path, shape.ink, fill=1, opacity=shape.opacity * presence)
