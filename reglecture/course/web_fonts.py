"""The lecture's lettering as two small web fonts, traced from the typeface that Typst carries."""

import string
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import typst
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.svgLib.path import parse_path

from reglecture.course.markup import data_url

_EM, _ASCENT, _DESCENT = 1000, 800, 250
_HAT = "\N{COMBINING CIRCUMFLEX ACCENT}"
_UPRIGHT = [*range(0x20, 0x7F), *range(0xC0, 0x100), *map(ord, "−–‖∞…’“”₁₂⁻⁰¹²³⁴⁵⁶⁷⁸⁹")]
_SET_APART = {" ": "#h(0.333em)", "≤": "$<=$"}
_ITALIC = string.ascii_letters + "αβγδεζηθικλμνξοπρστυφχψω"
_SETUP = f"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: "New Computer Modern", size: {_EM}pt)
"""


@cache
def web_fonts() -> dict[str, str]:
    """Each family's data: address."""
    upright = {chr(code): f'#"\\u{{{code:x}}}"' for code in _UPRIGHT} | _SET_APART
    italic = {letter: f"${letter}$" for letter in _ITALIC} | {_HAT: "$hat(β)$"}
    faces = {"Lecture Roman": upright, "Lecture Italic": italic}
    return {name: data_url("font/woff", _font(name, sources)) for name, sources in faces.items()}


def _font(family: str, sources: Mapping[str, str]) -> bytes:
    """Each character is set on a page of its own, whose last outline is its glyph."""
    document = _SETUP + "#pagebreak()".join(sources.values())
    pages = typst.compile(document.encode(), format="svg", ignore_system_fonts=True)
    assert isinstance(pages, list)
    names = {ord(character): f"uni{ord(character):04X}" for character in sources}
    glyphs, metrics = {".notdef": T2CharStringPen(0, None).getCharString()}, {".notdef": (0, 0)}
    for (code, name), page in zip(names.items(), pages, strict=True):
        svg = ElementTree.fromstring(page)
        width = 0 if chr(code) == _HAT else round(float(svg.attrib["width"].removesuffix("pt")))
        pen = T2CharStringPen(width, None)
        for outline in svg.findall(".//{*}symbol/{*}path")[-1:]:
            parse_path(outline.attrib["d"].removeprefix("M 0 0"), pen)
        glyphs[name], metrics[name] = pen.getCharString(), (width, 0)

    builder = FontBuilder(_EM, isTTF=False)
    builder.updateHead(created=0, modified=0)  # the same lecture gives the same bytes
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupCFF(family.replace(" ", ""), {}, glyphs, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWinAscent=_ASCENT, usWinDescent=_DESCENT)
    builder.setupPost()
    builder.font.flavor, builder.font.recalcTimestamp = "woff", False
    builder.save(file := BytesIO())
    return file.getvalue()
