"""Reads the glyphs out of a page that Typst has written as SVG."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from reglecture.stage import paths

Pair = tuple[float, float]

_outlines: dict[str, paths.Path] = {}


class PlacedGlyph(NamedTuple):
    name: str
    outline: paths.Path
    at: Pair
    blue: int
    """Of its colour, from 0 to 255."""


def read_glyphs(svg: bytes) -> tuple[list[PlacedGlyph], float]:
    """The glyphs in the order they are painted, and the page's width."""
    root = ElementTree.fromstring(svg)
    for symbol in root.iterfind("{*}defs/{*}symbol"):
        if (name := symbol.attrib["id"]) not in _outlines:
            _outlines[name] = _outline(symbol[0].get("d", ""))
    width = float(root.attrib["width"].removesuffix("pt"))
    return list(_placed(root, (1.0, 1.0), (0.0, 0.0))), width


def _placed(element: ElementTree.Element, scale: Pair, shift: Pair) -> Iterator[PlacedGlyph]:
    if transform := element.get("transform"):
        (wide, tall), (x, y) = _scale_and_shift(transform)
        shift = shift[0] + scale[0] * x, shift[1] + scale[1] * y
        scale = scale[0] * wide, scale[1] * tall
    kind = element.tag.rpartition("}")[2]
    if kind == "use":
        name = element.attrib["{http://www.w3.org/1999/xlink}href"][1:]
        x, y = float(element.get("x", 0)), float(element.get("y", 0))
        at = shift[0] + scale[0] * x, shift[1] + scale[1] * y
        yield PlacedGlyph(name, _outlines[name] * scale, at, _blue(element.get("fill", "#000000")))
    elif kind == "path" and "stroke" in element.attrib:
        rule = _rule(element.attrib["d"], float(element.attrib["stroke-width"]))
        yield PlacedGlyph("rule", rule * scale, shift, _blue(element.attrib["stroke"]))
    elif kind != "defs":
        for child in element:
            yield from _placed(child, scale, shift)


def _blue(color: str) -> int:
    return int(color[-2:], 16)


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
