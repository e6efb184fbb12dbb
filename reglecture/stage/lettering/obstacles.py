"""What text must keep clear of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Dot
from reglecture.stage.ink import Layer
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Mark, Picture, Shape
from reglecture.stage.values import read

_NO_POINTS = np.zeros((0, 2))
_sampled: WeakKeyDictionary[Mark, tuple[Picture, np.ndarray]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Lettering:
    """A mobject that is text."""

    words: str
    size: float
    whole: object
    """The same for the parts of one formula, whose boxes may overlap."""


class Obstacles(NamedTuple):
    texts: dict[Text | Lettering, Box]
    markers: list[Box]
    bold: np.ndarray = _NO_POINTS
    """Points along the lines that stand out."""
    axes: np.ndarray = _NO_POINTS


NO_OBSTACLES = Obstacles({}, [])


def obstacles(marks: Sequence[Mark], others: Obstacles = NO_OBSTACLES) -> Obstacles:
    texts, markers = dict(others.texts), list(others.markers)
    bold, axes = [others.bold], [others.axes]
    for mark in (mark for mark in marks if mark.visible and mark.opacity() > 0.2):
        if not isinstance(mark, Text | Dot):
            (axes if mark.layer == Layer.AXES else bold).append(_along(mark))
        elif (box := mark.box.within(read(mark.clip))).width > 0 and box.height > 0:
            if isinstance(mark, Text):
                texts[mark] = box
            else:
                markers.append(box)
    return Obstacles(texts, markers, np.concatenate(bold), np.concatenate(axes))


def _stands_out(shape: Shape, mark: Mark) -> bool:
    """A thin line does too, unless it is one of the grid's or a faint contour."""
    is_line = shape.is_bold or (shape.width > 0 and mark.layer > Layer.FAINT)
    return is_line and shape.opacity * mark.opacity() > 0.6


def _along(mark: Mark) -> np.ndarray:
    picture = mark.picture()
    if mark not in _sampled or _sampled[mark][0] is not picture:
        outline = paths.joined(
            [
                shape.path
                for shape in picture.shapes
                if isinstance(shape, Shape)
                and (mark.layer == Layer.AXES or _stands_out(shape, mark))
            ]
        )
        points = paths.sampled(outline, 8) if len(outline) else _NO_POINTS
        _sampled[mark] = picture, points[(picture.clip or SAFE).holds(points)]
    return _sampled[mark][1]
