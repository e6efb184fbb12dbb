"""Titles: the lecture's and its credits, under the two shapes that it is about; a chapter's."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.effects import draw, fade_in
from reglecture.stage.ink import Ink, Size
from reglecture.stage.layout import FRAME, SAFE, TITLE_AT
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.motion import Motion, in_turn, smooth

_TITLE_SIZE = 96
_ARRIVING_SECONDS, _LEAVING_SECONDS = 0.35, 0.7
_OVER_MOBJECTS = 10_000
_CURTAIN_OPACITY = 0.88
_CREDITED = ("parr", "visualising", "intuition", "sparsity")


def title_card(title: str, banner: Group) -> tuple[Group, Motion]:
    down, reach, title_down = (0.48, 145, 0.82) if banner.parts else (0.35, 165, 0.75)
    shapes = _diamond_and_circle(down, reach)
    words = Group(Text(title, SAFE.at(0.5, title_down), size=Size.DISPLAY, lines=2), banner)
    return Group(shapes, words), in_turn(*map(draw, shapes), fade_in(words), overlap=0.6)


def credits_card(label: Callable[[str], str], banner: Group) -> Motion:
    down, reach, words_top = (0.36, 75, 440) if banner.parts else (0.2, 125, 400)
    shapes = _diamond_and_circle(down, reach)
    heading, *rows = SAFE.inset(top=words_top).rows(*[1] * (1 + len(_CREDITED)), gap=0)
    lines = [
        Text(label(f"credit_{name}"), row.center, size=Size.BODY)
        for name, row in zip(_CREDITED, rows, strict=True)
    ]
    words = fade_in(Text(label("credit_heading"), heading.center, Ink.QUIET), lines, banner)
    return in_turn(*map(draw, shapes), words, overlap=0.6)


def _diamond_and_circle(down: float, reach: float) -> list[Figure]:
    middle, apart = np.array(SAFE.at(0.5, down)), np.array([1.31 * reach, 0])
    tips = middle - apart + reach * np.array([(0, -1), (-1, 0), (0, 1), (1, 0)])
    return [
        Figure(paths.polygon(tips), Ink.L1, width=7, fill=0.16),
        Figure(paths.circle(middle + apart, reach), Ink.L2, width=7, fill=0.16),
    ]


def title_line(words: str) -> Text:
    def at() -> tuple[float, float]:
        # An accent or a hat would otherwise rise into the margin.
        return TITLE_AT[0], max(TITLE_AT[1], SAFE.top - title.block().box.top)

    title = Text(words, at, size=Size.TITLE, align="left")
    title.pinned = True
    return title


def passing_title(title: str, clock: Callable[[], float], seconds: float) -> Mark:
    """Large, over whatever arrives behind it, until `clock` has run for `seconds`."""
    words = Text(title, FRAME.at(0.5, 0.46), size=_TITLE_SIZE, lines=2)
    start = clock()

    def shapes() -> Iterator[Shape]:
        time = clock() - start
        left = (seconds - time) / _LEAVING_SECONDS
        curtain = paths.rectangle(FRAME.grown(10))
        yield Shape(curtain, Ink.BACKGROUND, fill=_CURTAIN_OPACITY * smooth(left))
        # The words go first, so that they never lie over a clear picture.
        opacity = smooth(min(time / _ARRIVING_SECONDS, 1.5 * left - 0.5))
        yield from (replace(shape, opacity=opacity) for shape in words.glyph_shapes())

    mark = Mark(shapes, layer=_OVER_MOBJECTS)
    mark.pinned = True
    return mark
