"""Sets a line of text with Typst, and returns its glyphs as outlines."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import typst
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from reglecture.errors import InputError
from reglecture.script.formulas import EMPTY_ROOT, NEVER_ASSIGNED, quoted, to_typst
from reglecture.script.markup import Markup, fenced
from reglecture.stage import paths
from reglecture.stage.ink import Ink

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
_outlines: dict[str, paths.Path] = {}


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
    root = ElementTree.fromstring(svg)
    for symbol in root.iterfind("{*}defs/{*}symbol"):
        if (name := symbol.attrib["id"]) not in _outlines:
            _outlines[name] = _outline(symbol[0].get("d", ""))
    (_, _, (_, baseline), _), *placed = _placed(root, (1.0, 1.0), (0.0, 0.0))
    glyphs = [
        Glyph(name, outline + np.array((x, y - baseline)), _INKS.get(tag))
        for name, outline, (x, y), tag in placed
        if len(outline)
    ]
    if any(np.abs(glyph.outline[..., 1]).max() > TALLEST for glyph in glyphs):
        raise InputError(f"it is more than {TALLEST // EM} lines tall.")
    return Line(glyphs, float(root.attrib["width"].removesuffix("pt")))


Pair = tuple[float, float]


def _placed(
    element: ElementTree.Element, scale: Pair, shift: Pair
) -> Iterator[tuple[str, paths.Path, Pair, int]]:
    if transform := element.get("transform"):
        (wide, tall), (x, y) = _scale_and_shift(transform)
        shift = shift[0] + scale[0] * x, shift[1] + scale[1] * y
        scale = scale[0] * wide, scale[1] * tall
    kind = element.tag.rpartition("}")[2]
    if kind == "use":
        name = element.attrib["{http://www.w3.org/1999/xlink}href"][1:]
        x, y = float(element.get("x", 0)), float(element.get("y", 0))
        at = shift[0] + scale[0] * x, shift[1] + scale[1] * y
        yield name, _outlines[name] * scale, at, int(element.get("fill", "00")[-2:], 16)
    elif kind == "path" and "stroke" in element.attrib:
        rule = _rule(element.attrib["d"], float(element.attrib["stroke-width"]))
        yield "rule", rule * scale, shift, int(element.attrib["stroke"][-2:], 16)
    elif kind != "defs":
        for child in element:
            yield from _placed(child, scale, shift)


def _scale_and_shift(transform: str) -> tuple[Pair, Pair]:
    """From matrix(wide 0 0 tall x y), translate(x y) or translate(x)."""
    numbers = [float(it) for it in transform[transform.index("(") + 1 : -1].split()]
    if transform.startswith("matrix"):
        wide, _, _, tall, x, y = numbers
        return (wide, tall), (x, y)
    x, y = numbers if len(numbers) == 2 else (numbers[0], 0.0)
    return (1.0, 1.0), (x, y)


def _rule(svg_path: str, thickness: float) -> paths.Path:
    """A fraction bar or a root's overline, as a filled shape, so that it scales with the text."""
    line = _outline(svg_path)
    if not len(line):
        return line
    start, end = line[0, 0], line[-1, 3]
    offsets = np.outer([-1, -1, 1, 1], (0, thickness / 2))
    return paths.polygon(np.array([start, end, end, start]) + offsets)


class _CubicPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[tuple[Pair, Pair, Pair, Pair]] = []

    def _moveTo(self, point: Pair) -> None:
        self.start = point

    def _lineTo(self, point: Pair) -> None:
        self._curveToOne(self._getCurrentPoint(), point, point)

    def _curveToOne(self, handle: Pair, other_handle: Pair, end: Pair) -> None:
        self.segments.append((self._getCurrentPoint(), handle, other_handle, end))

    def _closePath(self) -> None:
        self._lineTo(self.start)


def _outline(svg_path: str) -> paths.Path:
    pen = _CubicPen()
    parse_path(svg_path, pen)
    return np.array(pen.segments, dtype=float).reshape(-1, 4, 2)
