"""Marks: the things on stage. Each is a function from live values to shapes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import numpy as np
from manim import Mobject

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, Ink, Layer, Paint
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.values import Derived, Live, Value, read, read_array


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


class Figure(Mark):
    """One outline, stroked, filled or both."""

    def __init__(
        self,
        path: Live[paths.Path],
        ink: Live[Paint] = Ink.TEXT,
        *,
        width: Live[float] = BOLD,
        fill: Live[float] = 0.0,
        opacity: Live[float] = 1.0,
        dashed: bool = False,
        layer: int = Layer.CURVE,
        clip: Live[Box] | None = None,
    ) -> None:
        def shapes() -> list[Shape]:
            return [Shape(read(path), read(ink), read(width), read(fill), read(opacity), dashed)]

        super().__init__(shapes, layer=layer, clip=clip)


class Dot(Mark):
    """A marker of fixed size. One that glows is a key point, and must stay in its panel."""

    def __init__(
        self,
        at: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        radius: Live[float] = 9.0,
        glow: bool = False,
        ring: Live[bool] = False,
        clip: Live[Box] | None = None,
    ) -> None:
        self.at = Derived(lambda: read_array(at))
        self.radius = radius
        self.glow = glow

        def shapes() -> Iterator[Shape]:
            drawn, swell = self.drawn(), self.swell()
            # It overshoots as it arrives, which draws the eye.
            size = read(radius) * (drawn + 0.9 * np.sin(np.pi * drawn) + 0.4 * swell)
            center, hollow = self.at(), read(ring)
            color: Paint = read(ink)
            if glow or swell:
                strength = 0.25 * (glow + swell)
                yield Shape(paths.circle(center, size * (2.1 + swell)), color, fill=strength)
            yield Shape(paths.circle(center, size + 2), Ink.BACKGROUND, fill=1)
            yield Shape(paths.circle(center, size - hollow), color, 3.0 * hollow, 1 - hollow)

        super().__init__(shapes, layer=Layer.MARKER, clip=clip)

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        return shapes

    @property
    def box(self) -> Box:
        x, y = self.at()
        return Box(x, y, x, y).grown(read(self.radius))


class Arrow(Mark):
    def __init__(
        self,
        start: Live[Any],
        end: Live[Any],
        ink: Live[Paint] = Ink.TEXT,
        *,
        width: float = BOLD,
        clip: Live[Box] | None = None,
    ) -> None:
        def shapes() -> Iterator[Shape]:
            tail = read_array(start)
            step = (read_array(end) - tail) * self.drawn()
            length = float(np.hypot(*step))
            if length > 0.5:
                thickness = width * (1 + 0.6 * self.swell())
                head = step / length * min(4 * thickness, 0.7 * length)
                neck, barb = tail + step - head, 0.48 * head[::-1] * (1, -1)
                yield Shape(paths.segments(tail, neck + 0.1 * head), read(ink), thickness)
                tip = paths.polygon([tail + step, neck + barb, neck - barb])
                yield Shape(tip, read(ink), fill=1)

        super().__init__(shapes, clip=clip)

    def styled(
        self, shapes: Sequence[Shape | Dots], drawn: float, swell: float
    ) -> Sequence[Shape | Dots]:
        return shapes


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
