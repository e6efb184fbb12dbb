"""The objective written out, with names for its letters and its parts."""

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

_MIDDLE, _TOP = 520, 165


class Objectives:
    """`any` fills the frame, and has a placeholder where `l1` and `l2` have their penalties."""

    def __init__(self, label: Callable[..., str]) -> None:
        self._label = label
        self.any = Formula(label("any_objective"), (SAFE.center[0], _MIDDLE), size=80)
        self.l1, self.l2 = (
            Formula(label(f"{key}_objective"), (SAFE.left + 60, _TOP), size=64, align="left")
            for key in ("l1", "l2")
        )
        self.penalty = VGroup(*(part for part in self.any.parts if {"sum", "cost"} & {*part.names}))

    def caption(self, part: Mobject, name: str, ink: Ink) -> Group:
        """A brace and a name, under a part of `any`."""
        floor, box = self.any.box.bottom, box_of(part)
        brace = Brace(part, DOWN, color=color_of(ink))
        brace.set_y(to_manim((0, floor + 40))[1])
        words = Text(self._label(name), (box.center[0], floor + 110), ink, size=Size.DISPLAY)
        return Group(brace, words)

    def gloss(self, name: str, ink: Ink, rise: float = 0) -> Group:
        """Over the part of `any` that has this name."""
        box, y = box_of(self.any[name]), self.any.box.top - 100 - rise
        x = box.center[0]
        words = Text(self._label(name), (x, y), ink, size=Size.TITLE)
        return Group(words, Arrow((x, y + 45), (x, box.top - 16), ink, width=4))

    def rows_gloss(self) -> Text:
        box = box_of(self.any["rows"])
        at = box.center[0], self.any.box.top - 100
        return Text(self._label("rows"), at, Ink.LOSS, size=Size.TITLE)

    def note(self, part: str, name: str) -> Group:
        """Under a part of `l1`."""
        box, y = box_of(self.l1[part]), self.l1.box.bottom + 100
        x = box.center[0]
        words = Text(self._label(name), (x, y), size=Size.TITLE)
        return Group(words, Arrow((x, y - 40), (x, box.bottom + 12), width=4))
