"""The ways in which marks and mobjects arrive, leave, change and ask for attention."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from manim import Mobject, ReplacementTransform, ScaleInPlace, TransformFromCopy

from reglecture.stage.adapter.animations import drawing
from reglecture.stage.adapter.dimming import Dimming
from reglecture.stage.adapter.mobjects import as_mobject
from reglecture.stage.ink import Layer, Mix
from reglecture.stage.lettering.derivation import Derivation, clear_of_source
from reglecture.stage.lettering.formula import Formula, FormulaPart
from reglecture.stage.lettering.text import Text
from reglecture.stage.lettering.typesetting import Glyph
from reglecture.stage.marks import Mark, Part, Shape, marks_of, mobjects_of
from reglecture.stage.motion import (
    Motion,
    Tween,
    in_turn,
    linear,
    there_and_back,
    together,
)
from reglecture.stage.theming import readable_opacity
from reglecture.stage.values import Value, read

_DIM, _DIM_TEXT = 0.3, 0.75


def fade_in(*parts: Part) -> Motion:
    """Also brings back what `dim` has quietened."""
    marks = marks_of(parts)
    return together(
        Motion(entering=tuple(marks)),
        *(mark.opacity.to(1.0) for mark in marks),
        *(Dimming(mobject, 1.0, enters=True) for mobject in mobjects_of(parts)),
    )


def fade_out(*parts: Part) -> Motion:
    return dim(*parts, to=0.0)


def dim(*parts: Part, to: float | None = None) -> Motion:
    """Unless told how far, it leaves text bright enough to read."""

    def level(part: Mark | Mobject) -> float:
        if to is not None:
            return to
        if isinstance(part, Text):
            return readable_opacity(read(part.ink), _DIM_TEXT)
        return _DIM_TEXT if isinstance(part, Formula | FormulaPart) else _DIM

    return together(
        *(mark.opacity.to(level(mark)) for mark in marks_of(parts)),
        *(Dimming(mobject, level(mobject)) for mobject in mobjects_of(parts)),
    )


def draw(*parts: Part) -> Motion:
    """Curves are traced, text is written, arrows grow and dots pop in."""
    marks = marks_of(parts)
    steps = (
        together(
            jump(mark.opacity, 1.0),
            jump(mark.drawn, 0.0),
            mark.drawn.to(1.0, linear) if isinstance(mark, Text) else mark.drawn.to(1.0),
        )
        for mark in marks
    )
    return together(Motion(entering=tuple(marks)), *steps, *map(drawing, mobjects_of(parts)))


def pulse(*parts: Part) -> Motion:
    return together(
        *(mark.swell.to(1.0, there_and_back) for mark in marks_of(parts)),
        *(ScaleInPlace(it, 1.15, rate_func=there_and_back) for it in mobjects_of(parts)),
    )


def swap(old: Part, new: Part) -> Motion:
    """One leaves before the other arrives, so that they never overlap."""
    return in_turn(fade_out(old), fade_in(new))


def jump(value: Value[float], target: float) -> Motion:
    """A change that takes no time; place it with `during` or `in_turn`."""
    return Motion((Tween(value, target, end=0.0),))


def morph(old: Text | Mobject, new: Text | Mobject, *, keep_old: bool = False) -> Motion:
    """What both texts or formulas have travels to its new place; the rest fades."""
    if isinstance(old, Text) and isinstance(new, Text):
        return _morph_text(old, new, keep_old)
    if isinstance(old, Formula) and isinstance(new, Formula):
        return together(Derivation(old, new, keep_old=keep_old))
    transform = TransformFromCopy if keep_old else ReplacementTransform
    return together(transform(as_mobject(old), as_mobject(new)))


def _morph_text(old: Text, new: Text, keep_old: bool) -> Motion:
    progress = Value(0.0)

    def shapes() -> Iterator[Shape]:
        share = progress()
        before, after = old.block().glyphs, new.block().glyphs
        pairs = _matched(before, after)
        for source, target in pairs:
            start, end = source.outline + old.at(), target.outline + new.at()
            ink = Mix(old.ink_of(source), new.ink_of(target), share)
            opacity = clear_of_source(share) if keep_old else 1
            yield Shape(start + (end - start) * share, ink, fill=1, opacity=opacity)
        travelling = {glyph for pair in pairs for glyph in pair}
        leaving, arriving = (0 if keep_old else 1 - 2.5 * share), 2.5 * share - 1.5
        for text, glyphs, opacity in ((old, before, leaving), (new, after, arriving)):
            for glyph in (glyph for glyph in glyphs if glyph not in travelling and opacity > 0):
                yield Shape(glyph.outline + text.at(), text.ink_of(glyph), fill=1, opacity=opacity)

    between = Mark(shapes, layer=Layer.TEXT)
    return together(
        Motion(entering=(between, new)),
        jump(old.opacity, float(keep_old)),
        jump(between.opacity, 1.0),
        progress.to(1.0),
        together(jump(between.opacity, 0.0), jump(new.opacity, 1.0)).during(1, 1),
    )


def _matched(before: list[Glyph], after: list[Glyph]) -> list[tuple[Glyph, Glyph]]:
    """The longest common runs first, so that a part that changes sides moves as one."""
    pairs: list[tuple[Glyph, Glyph]] = []
    old, new = [glyph.name for glyph in before], [glyph.name for glyph in after]
    while True:
        i, j, length = SequenceMatcher(None, old, new, autojunk=False).find_longest_match()
        if not length:
            return pairs
        pairs += zip(before[i : i + length], after[j : j + length], strict=True)
        old[i : i + length], new[j : j + length] = ["used"] * length, ["taken"] * length
