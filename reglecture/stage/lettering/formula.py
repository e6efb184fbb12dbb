"""A label of the script as a Manim mobject, with parts to point at and to move."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self

import numpy as np
from manim import VGroup, VMobject

from reglecture.errors import InputError, suggestion
from reglecture.script.markup import FORMULA, VALUE, Markup
from reglecture.stage.ink import Ink, Paint, Size
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.text import Align, Text
from reglecture.stage.lettering.typesetting import Glyph, literal
from reglecture.stage.theming import color_of
from reglecture.stage.units import box_of, to_manim
from reglecture.stage.values import Live, read, read_array

_CALL = re.compile(rf'{VALUE}|(?<![A-Za-z.])(part|ink)\(\s*"([^"]*)"')


@dataclass(frozen=True)
class Source:
    """What a formula was set from. Its parts and their copies share this one object."""

    words: str
    size: float

    def __deepcopy__(self, memo: Any) -> Self:
        return self


class GlyphMobject(VMobject):
    def __init__(self, glyph: Glyph, at: np.ndarray, ink: Paint) -> None:
        super().__init__(color=color_of(glyph.ink or ink), fill_opacity=1, stroke_width=0)
        self.name = glyph.name
        self.points = to_manim(glyph.outline.reshape(-1, 2) + at)


class FormulaPart(VGroup):
    """A run of glyphs. `names` are those of the parts that it lies in, outermost first."""

    def __init__(self, glyphs: list[GlyphMobject], names: tuple[str, ...], source: Source) -> None:
        super().__init__(*glyphs)
        self.names, self.source = names, source
        self.first_width = self.width


class Formula(VGroup):
    """It is placed as `Text` is, or with the middle of the part `anchor` over `at`.

    `formula["loss"]` is what the label wraps in `part("loss", …)`. As a list, it holds those
    parts and the runs between them.
    """

    def __init__(
        self,
        content: str,
        at: Live[Any] = SAFE.center,
        ink: Paint = Ink.TEXT,
        *,
        size: float = Size.BODY,
        align: Align = "center",
        anchor: str | None = None,
        max_width: float = SAFE.width,
    ) -> None:
        def set_in_type(markup: Markup) -> Text:
            return Text(markup, (0, 0), size=size, align=align, max_width=max_width)

        markup, point = literal(read(content)), read_array(at)
        block = set_in_type(markup).block()
        names: list[tuple[str, ...]] = [()] * len(block.glyphs)
        for name in _part_names(markup):
            inked = set_in_type(_inking_only(name, markup)).block().glyphs
            names = [(*it, name) if g.ink else it for it, g in zip(names, inked, strict=True)]
        source = Source(markup.plain.replace("`", ""), block.size)
        runs = groupby(zip(names, block.glyphs, strict=True), lambda pair: pair[0])
        super().__init__(
            FormulaPart([GlyphMobject(glyph, point, ink) for _, glyph in run], within, source)
            for within, run in runs
        )
        self.words = source.words
        if anchor:
            self.shift((to_manim(point) - self[anchor].get_center()) * (1, 0, 0))

    def __getitem__(self, key: int | slice | str) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        found = [part for part in self.parts if key in part.names]
        if not found:
            known = suggestion(key, {name for part in self.parts for name in part.names})
            raise InputError(f"The formula {self.words!r} has no part {key!r}. {known}")
        return found[0] if len(found) == 1 else VGroup(*found)

    @property
    def parts(self) -> list[FormulaPart]:
        return [it for it in self.submobjects if isinstance(it, FormulaPart)]

    @property
    def box(self) -> Box:
        return box_of(self)


def _part_names(markup: Markup) -> list[str]:
    formulas = (it[1] for it in re.finditer(f"({FORMULA})|{VALUE}", markup) if it[1])
    calls = (call for formula in formulas for call in _CALL.finditer(formula))
    return list(dict.fromkeys(call[2] for call in calls if call[1] == "part"))


def _inking_only(name: str, markup: Markup) -> Markup:
    """Typst reports a glyph's ink, so inking one part alone shows which glyphs are in it."""

    def reinked(call: re.Match[str]) -> str:
        if not call[1]:
            return call[0]
        return f'ink("{Ink.TEXT}"' if call.groups() == ("part", name) else 'part(""'

    def within(it: re.Match[str]) -> str:
        return _CALL.sub(reinked, it[1]) if it[1] else it[0]

    return Markup(re.sub(f"({FORMULA})|{VALUE}", within, markup))
