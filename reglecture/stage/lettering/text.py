"""Text on stage: lines of words and formulas, fitted to a width."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

import numpy as np

from reglecture.script.markup import CLOSE, FORMULA, OPEN, VALUE, Markup
from reglecture.stage import paths
from reglecture.stage.ink import Ink, Layer, Paint, Size
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.typesetting import EM, Glyph, literal, naming_key, typeset
from reglecture.stage.marks import Dots, Mark, Shape
from reglecture.stage.values import Derived, Live, read, read_array

Align = Literal["left", "center", "right"]
Labels = Callable[..., str]
"""A chapter's `label` method."""
SMALLEST = 30
LEADING = 1.3
_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_HALF_CAPITAL = 0.34


class Block(NamedTuple):
    """Glyphs in pixels from the text's anchor."""

    glyphs: list[Glyph]
    size: float
    box: Box


class Text(Mark):
    """`at` is the left end, middle or right end of the text, half-way up its capitals.

    Text wider than `max_width` takes up to `lines` lines, shrinks, and at last is cut short.
    """

    def __init__(
        self,
        content: Live[str],
        at: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        size: float = Size.BODY,
        align: Align = "center",
        max_width: Live[float] = SAFE.width,
        lines: int = 1,
        clip: Live[Box] | None = None,
    ) -> None:
        self.content = Derived(lambda: literal(read(content)))
        self.at = Derived(lambda: read_array(at))
        self.ink = ink
        self.block = Derived(lambda: _set(self.content(), size, align, read(max_width), lines))
        super().__init__(self.glyph_shapes, layer=Layer.TEXT, clip=clip)

    @property
    def box(self) -> Box:
        x, y = self.at()
        left, top, right, bottom = self.block().box
        return Box(left + x, top + y, right + x, bottom + y)

    def ink_of(self, glyph: Glyph) -> Paint:
        return glyph.ink or read(self.ink)

    def glyph_shapes(self) -> Iterator[Shape]:
        glyphs, drawn = self.block().glyphs, self.drawn()
        # Written from left to right, a few glyphs fading in at a time.
        soft = max(len(glyphs) / 3, 2)
        shown = np.clip((drawn * (len(glyphs) + soft) - np.arange(len(glyphs))) / soft, 0, 1)
        if drawn < 1 and re.search(r"\d[.,]?\d", self.content().plain):
            # A number written digit by digit would be false on the way: 0.71 would begin as 0.
            shown[:] = drawn
        runs = groupby(
            zip(glyphs, shown, strict=True), lambda pair: (self.ink_of(pair[0]), pair[1])
        )
        for (ink, opacity), run in runs:
            outline = paths.joined([glyph.outline for glyph, _ in run]) + self.at()
            yield Shape(outline, ink, fill=1, opacity=opacity)

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        if not swell:
            return shapes
        center = np.array(self.box.center)
        growth = 1 + swell * min(0.15, 30 / max(self.box.width, 1))
        return [
            replace(shape, path=center + (shape.path - center) * growth)
            for shape in shapes
            if isinstance(shape, Shape)
        ]


def text_width(content: str, size: float) -> float:
    text = literal(content)
    with naming_key(text):
        return max(typeset(line).width for line in text.split("\n")) * size / EM


def _set(content: Markup, size: float, align: Align, max_width: float, most_lines: int) -> Block:
    rows = content.split("\n")
    if text_width(content, size) > max_width:
        with naming_key(content):
            rows, size = _fitted(rows, size, max_width, max(most_lines, len(rows)))
    scale, glyphs = size / EM, []
    for index, line in enumerate(map(typeset, rows)):
        baseline = size * (_HALF_CAPITAL + LEADING * (index - (len(rows) - 1) / 2))
        shift = np.array((-_ANCHORS[align] * line.width * scale, baseline))
        glyphs += [Glyph(g.name, g.outline * scale + shift, g.ink) for g in line.glyphs]
    outline = paths.joined([glyph.outline for glyph in glyphs])
    return Block(glyphs, size, Box.around(outline if glyphs else (0, 0)))


def _fitted(
    rows: list[str], size: float, max_width: float, most_lines: int
) -> tuple[list[str], float]:
    for smaller in [*np.arange(size, SMALLEST, -2), min(size, SMALLEST)]:
        room = max_width * EM / smaller
        wrapped = [line for row in rows for line in _wrapped(row, room)]
        if len(wrapped) <= most_lines and all(typeset(line).width <= room for line in wrapped):
            return wrapped, float(smaller)
    kept = [*wrapped[: most_lines - 1], " ".join(wrapped[most_lines - 1 :])]
    return [_cut_short(line, room) for line in kept if line], float(smaller)


def _wrapped(row: str, room: float) -> list[str]:
    if typeset(row).width <= room:
        return [row]
    # Values may break at their spaces, like any other words; formulas may not.
    row = re.sub(
        f"({FORMULA})|{VALUE}", lambda it: it[1] or it[0].replace(" ", f"{CLOSE} {OPEN}"), row
    )
    lines: list[str] = []
    for word in re.findall(rf"(?:{VALUE}|{FORMULA}|\S)+", row):
        if lines and typeset(f"{lines[-1]} {word}").width <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut_short(line: str, room: float) -> str:
    """Cut in the middle, where long names differ least. A formula is never cut."""
    if typeset(line).width <= room or "`" in re.sub(VALUE, "", line):
        return line
    plain = Markup(line).plain
    for keep in range(min(int(len(plain) * room / typeset(line).width) + 2, len(plain)), 1, -1):
        line = literal(plain[: keep - keep // 3].rstrip() + "…" + plain[len(plain) - keep // 3 :])
        if typeset(line).width <= room:
            break
    return line
