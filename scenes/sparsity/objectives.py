"""The objective written out, with names for its parts."""

from manim import DOWN, Brace, Mobject, VGroup

from reglecture.stage import (
    SAFE,
    Arrow,
    Formula,
    Group,
    Ink,
    Labels,
    Size,
    Text,
    box_of,
    color_of,
    to_manim,
)

_AT, _CAPTIONS = (SAFE.left + 60, 150), 322


class Objectives:
    """`any` has a placeholder where `l1` and `l2` have their penalties."""

    def __init__(self, label: Labels) -> None:
        self._label = label
        self.any, self.l1, self.l2 = (
            Formula(label(f"{key}_objective"), _AT, size=64, align="left", max_width=1660)
            for key in ("any", "l1", "l2")
        )
        self.penalty = VGroup(*(part for part in self.any.parts if {"sum", "cost"} & {*part.names}))

    def caption(self, part: Mobject, name: str, ink: Ink) -> Group:
        """A brace and a name, under a part of `any`."""
        brace = Brace(part, DOWN, color=color_of(ink))
        brace.set_y(to_manim((0, _CAPTIONS - 56))[1])
        words = Text(self._label(name), (box_of(part).center[0], _CAPTIONS), ink, size=Size.TITLE)
        return Group(brace, words)

    def note(self, part: Mobject, name: str) -> Group:
        """A name, and an arrow up to the part."""
        box = box_of(part)
        x, y = box.center[0], _CAPTIONS + 20
        words = Text(self._label(name), (x, y), size=Size.TITLE)
        return Group(words, Arrow((x, y - 36), (x, box.bottom + 12), width=4))
