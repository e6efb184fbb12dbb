"""Finds faults of layout in what is on stage."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from reglecture.stage import paths
from reglecture.stage.basic_marks import Dot
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.obstacles import NO_OBSTACLES, Lettering, Obstacles, obstacles
from reglecture.stage.lettering.text import SMALLEST, Text
from reglecture.stage.marks import Mark, Shape
from reglecture.stage.values import read

# An italic letter may lean out of its line by a pixel or two.
_OVERHANG = 4


def layout_faults(marks: Sequence[Mark], others: Obstacles = NO_OBSTACLES) -> Iterator[str]:
    things = obstacles(marks, others)
    texts = things.texts.items()
    for (one, box), (other, other_box) in combinations(texts, 2):
        if box.overlaps(other_box) and _whole(one) is not _whole(other):
            yield f"{_named(one)} overlaps {_named(other)}"
    for text, box in texts:
        if not SAFE.grown(_OVERHANG).holds(box.corners).all():
            yield f"{_named(text)} leaves the safe area"
        if (text.block().size if isinstance(text, Text) else text.size) < SMALLEST:
            yield f"{_named(text)} is smaller than {SMALLEST} px"
        if any(box.overlaps(marker) for marker in things.markers):
            yield f"{_named(text)} touches a marker"
        if box.holds(things.bold).any():
            yield f"a line runs through {_named(text)}"
    for mark in (mark for mark in marks if mark.least_size and mark.opacity() == mark.drawn() == 1):
        outline = paths.joined([it.path for it in mark.shapes() if isinstance(it, Shape)])
        box = Box.around(outline if len(outline) else (0, 0))
        if 0 < (size := min(box.width, box.height)) < mark.least_size:
            yield f"a subject is too small to see: {size:.0f} px"
    for dot in (mark for mark in marks if isinstance(mark, Dot) and mark.glow and mark.visible):
        if not (read(dot.clip) or SAFE).holds(dot.box.corners).all():
            yield "a key point is outside its panel"


def _whole(text: Text | Lettering) -> object:
    return text if isinstance(text, Text) else text.whole


def _named(text: Text | Lettering) -> str:
    return repr(text.content().plain.replace("`", "") if isinstance(text, Text) else text.words)
