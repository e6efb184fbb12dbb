"""Sets a line of text with Typst, and returns its glyphs as outlines."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import typst

from reglecture.errors import InputError
from reglecture.script.formulas import EMPTY_ROOT, NEVER_ASSIGNED, quoted, to_typst
from reglecture.script.markup import Markup, fenced
from reglecture.stage import paths
from reglecture.stage.ink import Ink
from reglecture.stage.lettering.svg_glyphs import read_glyphs

EM = 100
"""Every line is set at this size and scaled, so that each glyph is traced once."""
TALLEST = 20 * EM
# Colours here only tag glyphs: the blue channel says which ink, and 0 the text's own.
_INKS = dict(enumerate(Ink, start=1))
_BASELINE = 255
_PREAMBLE = f"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: "New Computer Modern", size: {EM}pt, ligatures: false)
#let ink(name, body) = {{
  let inks = ({", ".join(f'"{ink}"' for ink in Ink)})
  assert(name in inks, message: "the inks are " + inks.map(repr).join(", "))
  text(fill: rgb(0, 0, inks.position(it => it == name) + 1), body)
}}
#let part(name, body) = body
#let std = none
#box(width: 0pt, text(fill: rgb(0, 0, {_BASELINE}), "."))"""


@dataclass(frozen=True, eq=False, slots=True)
class Glyph:
    name: str
    outline: paths.Path
    """From the start of the line's baseline."""
    ink: Ink | None


@dataclass(frozen=True, eq=False)
class Line:
    glyphs: list[Glyph]
    width: float


_font_folder: Path | None = None


def use_fonts(folder: Path | None) -> None:
    global _font_folder
    if folder and not folder.is_dir():
        raise InputError(f"fonts: there is no folder {folder}.")
    if folder != _font_folder:
        _font_folder = folder
        typeset.cache_clear()


def literal(text: str) -> Markup:
    """Plain strings are shown as typed; only `Markup` from the script holds formulas."""
    if isinstance(text, Markup):
        return text
    lines = Markup(text).plain.split("\n")
    return Markup("\n".join(" ".join(map(fenced, line.split())) for line in lines))


@contextmanager
def naming_key(text: Markup) -> Iterator[None]:
    """Lines are set one by one, and do not know which label they are from."""
    try:
        yield
    except InputError as error:
        if not text.key:
            raise
        raise InputError(f"{text.key}: {error}") from error


@lru_cache(maxsize=1_024)
def typeset(line: str) -> Line:
    """`line` is markup."""
    try:
        result = _trace(to_typst(line))
    except (typst.TypstError, InputError) as error:
        message = f"Cannot set the formula in {Markup(line).plain!r:.200}: {error}"
        raise InputError(message) from error
    if any(glyph.name == _missing_glyph() for glyph in result.glyphs):
        plain = Markup(line).plain
        lacking = (c for c in plain if _missing_glyph() in _glyph_names(c))
        raise InputError(
            f"No font has {''.join(dict.fromkeys(lacking))!r}, in {plain!r}. "
            'Put one that does in a folder, and name it with fonts = "FOLDER".'
        )
    return result


@cache
def _compiler(folder: Path | None) -> typst.Compiler:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder] if folder else [])
    return typst.Compiler(root=EMPTY_ROOT, font_paths=fonts)


def _glyph_names(character: str) -> list[str]:
    return [glyph.name for glyph in _trace(f"#{quoted(character)}").glyphs]


@cache
def _missing_glyph() -> str:
    return _glyph_names(NEVER_ASSIGNED)[0]


def _trace(source: str) -> Line:
    svg = _compiler(_font_folder).compile(input=(_PREAMBLE + source).encode(), format="svg")
    assert isinstance(svg, bytes)
    (baseline_dot, *placed), width = read_glyphs(svg)
    baseline = baseline_dot.at[1]
    glyphs = [
        Glyph(name, outline + np.array((x, y - baseline)), _INKS.get(blue))
        for name, outline, (x, y), blue in placed
        if len(outline)
    ]
    if any(np.abs(glyph.outline[..., 1]).max() > TALLEST for glyph in glyphs):
        raise InputError(f"it is more than {TALLEST // EM} lines tall.")
    return Line(glyphs, width)
