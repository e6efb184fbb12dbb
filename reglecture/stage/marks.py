"""Marks: the things on stage. Each is a function from live values to shapes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import numpy as np
from manim import Mobject

from reglecture.stage import paths
from reglecture.stage.ink import Layer, Paint
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.values import Derived, Live, Value, read


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    path: paths.Path
    ink: Paint
    width: float = 0.0
    """Of the outline, in pixels; 0 for none."""
    fill: float = 0.0
    """The opacity of the inside."""
    opacity: float = 1.0
    dashed: bool = False
    erases_lines: bool = False
    """For a plate behind text: it hides thin lines and dots, but not tints or bold lines."""

    @property
    def is_bold(self) -> bool:
        return self.width >= 3


@dataclass(frozen=True, eq=False, slots=True)
class Dots:
    """Thousands of equal dots or rings, which cost far less than as many shapes."""

    centers: np.ndarray
    ink: Paint
    radius: float
    ring: bool = False
    opacity: float = 1.0


class Picture(NamedTuple):
    shapes: Sequence[Shape | Dots]
    opacity: float
    clip: Box | None


class Mark:
    """Unseen until a motion such as `fade_in` or `draw` brings it on."""

    def __init__(
        self,
        shapes: Callable[[], Iterable[Shape | Dots]],
        *,
        layer: int = Layer.CURVE,
        clip: Live[Box] | None = None,
    ) -> None:
        self.layer = layer
        self.clip = clip
        self.least_size = 0.0
        """In pixels. The layout checks report a subject that is narrower or lower than this."""
        self.pinned = False
        """Whether it stays put on screen when Manim's camera moves."""
        self.mirror: Any = None
        """The mobject that shows it to Manim."""
        self.opacity = Value(0.0)
        self.drawn = Value(1.0)
        self.swell = Value(0.0)
        self.shapes = Derived(lambda: [self._tamed(shape) for shape in shapes()])
        styled = Derived(lambda: self.styled(self.shapes(), self.drawn(), self.swell()))
        self.picture = Derived(
            lambda: Picture(styled() if self.visible else (), self.opacity(), read(self.clip))
        )

    @property
    def visible(self) -> bool:
        return self.opacity() > 0 and self.drawn() > 0

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        """Part-way through `draw` the outline is traced and the inside fades in."""
        if drawn >= 1 and not swell:
            return shapes
        result: list[Shape | Dots] = []
        for shape in shapes:
            if isinstance(shape, Dots) or not shape.width:
                result.append(replace(shape, opacity=shape.opacity * drawn))
                continue
            if shape.fill:
                result.append(replace(shape, width=0, fill=shape.fill * drawn**2 * (1 + swell)))
            traced = paths.beginning(shape.path, drawn)
            result.append(replace(shape, path=traced, fill=0, width=shape.width * (1 + swell)))
        return result

    def _tamed(self, shape: Shape | Dots) -> Shape | Dots:
        if isinstance(shape, Dots):
            return shape
        path = paths.tamed(shape.path, FRAME)
        return shape if path is shape.path else replace(shape, path=path)


class Group:
    """Marks that come and go together."""

    def __init__(self, *parts: "Part") -> None:
        self.parts: list[Part] = list(parts)

    def include(self, part: "SomePart") -> "SomePart":
        self.parts.append(part)
        return part

    def __iter__(self) -> Iterator["Part"]:
        return iter(self.parts)


Part = Mark | Mobject | Iterable["Part"]
SomePart = TypeVar("SomePart", bound=Part)


def members_of(part: Part) -> list[Mark | Mobject]:
    """Without the nesting. The mirror of a mark counts as that mark."""
    if isinstance(part, Mark | Mobject):
        mirrored = vars(part).get("mark")
        return [mirrored if isinstance(mirrored, Mark) and mirrored.mirror is part else part]
    if isinstance(part, str):
        raise TypeError(f"{part!r} is neither a mark nor a mobject.")
    return [member for inner in part for member in members_of(inner)]


def marks_of(part: Part) -> list[Mark]:
    return [member for member in members_of(part) if isinstance(member, Mark)]


def mobjects_of(part: Part) -> list[Mobject]:
    return [member for member in members_of(part) if isinstance(member, Mobject)]
