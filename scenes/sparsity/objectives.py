"""The two objectives written out, and the level that their intercept sets."""

from collections.abc import Callable

import numpy as np
from manim import DOWN, Brace, Mobject, VGroup

from reglecture.stage import (
    SAFE,
    Arrow,
    Box,
    Derived,
    Figure,
    Formula,
    Group,
    Ink,
    Layer,
    Mark,
    Shape,
    Size,
    Text,
    Value,
    box_of,
    color_of,
    paths,
    to_manim,
)

THUMBNAILS = {"l2": Box(1524, 150, 1824, 440), "l1": Box(1524, 640, 1824, 930)}
_LINES = {"any": 440, "l2": 220, "l1": 810}
_LEVEL_LINE = Box(150, 470, 1380, 570)


class Objectives:
    """`any` has a placeholder where `l1` and `l2` have their penalties. Their losses line up."""

    def __init__(self, label: Callable[..., str]) -> None:
        self._label = label
        self.any, self.l2, self.l1 = (
            Formula(
                label(f"{key}_objective"), (SAFE.left, y), size=72, align="left", max_width=1390
            )
            for key, y in _LINES.items()
        )
        self.penalty = VGroup(*(part for part in self.any.parts if {"sum", "cost"} & {*part.names}))

    def caption(self, part: Mobject, name: str, ink: Ink) -> Group:
        """A brace and a name, under a part of `any`."""
        floor, box = self.any.box.bottom, box_of(part)
        brace = Brace(part, DOWN, color=color_of(ink))
        brace.set_y(to_manim((0, floor + 40))[1])
        words = Text(self._label(name), (box.center[0], floor + 95), ink, size=Size.TITLE)
        return Group(brace, words)

    def strength_caption(self) -> Group:
        box = box_of(self.any["strength"])
        x, top = box.center[0], self.any.box.top
        words = Text(self._label("strength"), (x, top - 95), size=Size.TITLE)
        return Group(words, Arrow((x, top - 50), (x, box.top - 16), width=4))


def frame_round(part: Mobject) -> Figure:
    outline = paths.rectangle(box_of(part).grown(9))
    return Figure(outline, Ink.TEXT, width=2.5, fill=0.12, layer=Layer.AREA)


class Level(Group):
    """Predictions along a line, around the intercept. `kept` is the share of it that is left."""

    def __init__(self, label: Callable[..., str], predictions: np.ndarray, level: float) -> None:
        self.kept = Value(1.0)
        spread, box = predictions - level, _LEVEL_LINE
        reach = np.concatenate([predictions, spread, [0, level]])
        ends = (reach.min(), reach.max()) if np.ptp(reach) else (-1, 1)
        heights = box.top + 10 + 70 * (np.arange(len(spread)) * 0.618 % 1)

        def across(value: float) -> float:
            return float(np.interp(value, ends, (box.left, box.right)))

        def dots() -> list[Shape]:
            centers = zip(map(across, spread + self.kept() * level), heights, strict=True)
            return [Shape(paths.circle(it, 8), Ink.L1, fill=0.75) for it in centers]

        x, zero = Derived(lambda: across(self.kept() * level)), across(0)
        floor = paths.segments(
            [(box.left - 30, box.bottom), (zero, box.bottom - 12)],
            [(box.right + 30, box.bottom), (zero, box.bottom + 12)],
        )
        name_x = box.right if zero < box.center[0] else box.left + 220
        super().__init__(
            Figure(floor, Ink.QUIET, width=2, layer=Layer.AXES),
            Text("0", (zero, box.bottom + 46), Ink.QUIET),
            Text(label("predictions"), (name_x, box.bottom + 46), Ink.QUIET, align="right"),
            Mark(dots, layer=Layer.CLOUD),
            Figure(lambda: paths.segments((x(), box.top - 14), (x(), box.bottom)), width=6),
            Text(label("level"), lambda: (np.clip(x(), 240, 1300), box.top - 54), size=52),
        )
