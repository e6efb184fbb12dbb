"""The objective written out, with names for its parts."""

from collections.abc import Callable

from manim import DOWN, Brace, Mobject, VGroup

from reglecture.stage import (
    SAFE,
    Arrow,
    Formula,
    Group,
    Ink,
    Size,
    Text,
    box_of,
    color_of,
    to_manim,
)

_LEFT, _TOP, _ALONE = SAFE.left + 60, 150, 430
_TO_CAPTION = 172


class Objectives:
    """`any` has a placeholder where `l1` and `l2` have their penalties."""

    def __init__(self, label: Callable[..., str]) -> None:
        self._label = label
        self.any, self.l1, self.l2 = (
            Formula(label(f"{key}_objective"), (_LEFT, y), size=64, align="left", max_width=1660)
            for key, y in (("any", _ALONE), ("l1", _TOP), ("l2", _TOP))
        )
        self.penalty = VGroup(*(part for part in self.any.parts if {"sum", "cost"} & {*part.names}))

    def caption(self, part: Mobject, name: str, ink: Ink) -> Group:
        """A brace and a name, under a part of `any`."""
        brace = Brace(part, DOWN, color=color_of(ink))
        y = _ALONE + _TO_CAPTION
        brace.set_y(to_manim((0, y - 56))[1])
        words = Text(self._label(name), (box_of(part).center[0], y), ink, size=Size.TITLE)
        return Group(brace, words)

    def note(self, part: Mobject, name: str) -> Group:
        """A name, and an arrow up to the part."""
        box = box_of(part)
        line = _ALONE if box.top > _TOP + _TO_CAPTION else _TOP
        x, y = box.center[0], line + _TO_CAPTION + 20
        words = Text(self._label(name), (x, y), size=Size.TITLE)
        return Group(words, Arrow((x, y - 36), (x, box.bottom + 12), width=4))
