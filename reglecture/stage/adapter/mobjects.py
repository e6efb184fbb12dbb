"""Mirrors marks as Manim mobjects."""

from copy import deepcopy
from functools import cached_property
from typing import Any, Self

import manim
import numpy as np
from manim import Mobject, VGroup, VMobject

from reglecture.stage.layout import Box
from reglecture.stage.marks import Dots, Mark, Part, Picture, Shape, members_of
from reglecture.stage.theming import rgb
from reglecture.stage.units import UNITS_PER_PIXEL, UNITS_PER_STROKE_WIDTH, to_manim
from reglecture.stage.values import read

_NO_OUTLINE = np.zeros((0, 2))
_PIXELS_PER_POINT = 100
"""Cairo paints about this many pixels through a mask in the time that it spends on one point."""


class ShapeMobject(VMobject):
    """One shape. `revision` goes up whenever its mark would draw it differently."""

    def __init__(self, z_index: float = 0, pinned: bool = False) -> None:
        super().__init__(z_index=z_index)
        self.pinned = pinned
        self.lent = False
        """Once Manim has it, it may change in ways that `revision` does not count."""
        self.shape: Shape | Dots | None = None
        self.outline = _NO_OUTLINE
        self.clip: Box | None = None
        self.revision = 0
        self.camera_cache: Any = None
        self.style: tuple[float, ...] = ()
        """With its outline, all that decides how it is drawn until it is lent."""
        self._mirrored: tuple[Shape | Dots, float, Box | None] | None = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # Cairo's paths cannot be copied.
        self.camera_cache = self._mirrored = None
        memo[id(self.shape)] = self.shape
        copy = super().__deepcopy__(memo)
        copy.lend()
        return copy

    def lend(self) -> None:
        if isinstance(self.shape, Dots) and not self.lent:
            # Manim takes points four at a time, as curves.
            self.points = self.points.repeat(4, axis=0)
        self.lent = True

    @property
    def dot_centers(self) -> np.ndarray:
        return self.points[::4] if self.lent else self.points

    def mirror(self, shape: Shape | Dots, picture: Picture) -> None:
        opacity, clip = shape.opacity * picture.opacity, picture.clip
        if (shape, opacity, clip) == self._mirrored:
            return
        self._mirrored = shape, opacity, clip
        if isinstance(shape, Dots):
            outline, width, fill, pad = shape.centers, 0.0, 1.0, shape.radius
            manner: tuple[float, ...] = (shape.radius, shape.ring)
        else:
            outline, width, fill, pad = shape.path, shape.width, shape.fill, shape.width
            manner = (width, fill, shape.dashed, shape.erases_lines, shape.is_bold)
        red, green, blue = rgb(shape.ink).tolist()
        style = (red, green, blue, opacity, *manner, *(clip or ()))
        outline = outline.reshape(-1, 2) if opacity > 0 else _NO_OUTLINE
        moved = outline.tobytes() != self.outline.tobytes()
        if not moved and style == self.style:
            return
        if moved:
            self.outline, self.points = outline, to_manim(outline)
            self.__dict__.pop("_bounds", None)
        self.shape, self.clip, self.style, self._pad = shape, clip, style, pad
        self.fill_rgbas = np.array([[red, green, blue, min(fill * opacity, 1)]])
        self.stroke_rgbas = np.array([[red, green, blue, opacity]])
        self.stroke_width = width * UNITS_PER_PIXEL / UNITS_PER_STROKE_WIDTH
        self.revision += 1
        self.__dict__.pop("extent", None)

    @cached_property
    def extent(self) -> Box:
        """The pixels that it may touch."""
        return self._bounds.grown(self._pad + 1).within(self.clip)

    @cached_property
    def _bounds(self) -> Box:
        return Box.around(self.outline)

    @property
    def is_intricate_fill(self) -> bool:
        """Whether its outline costs more to draw than its area does, as with text."""
        if not isinstance(self.shape, Shape) or self.shape.width or self.shape.erases_lines:
            return False
        return self._bounds.width * self._bounds.height < _PIXELS_PER_POINT * len(self.outline)

    def hide(self) -> None:
        self.points, self.outline, self._mirrored = self.points[:0], _NO_OUTLINE, None


class MarkMobject(VMobject):
    def __init__(self, mark: Mark) -> None:
        # Our layers lie between Manim's z-indices -1 and 0.
        super().__init__(z_index=mark.layer / 1_000 - 0.5)
        self.mark = mark
        self.held = False
        """While one of Manim's animations moves it, it does not follow its mark."""
        self.empty()

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        """A copy is a picture of the mark as it is, and follows nothing."""
        self.lend()
        return VGroup(*deepcopy(self.submobjects, memo), z_index=self.z_index)

    @property
    def tints(self) -> list[ShapeMobject]:
        """What shows through a plate: fills and bold lines."""
        return [
            part
            for part in self._parts
            if len(part.outline) and isinstance(part.shape, Shape)
            if part.shape.fill or part.shape.is_bold
        ]

    def get_family(self, recurse: bool = True) -> list[Mobject]:
        """Asked for on every frame. Until Manim has had it, it holds only its own shapes."""
        return super().get_family() if self._lent else [self, *self.submobjects]

    def empty(self) -> None:
        self._shown: Picture | None = None
        self._parts: list[ShapeMobject] = []
        self._lent = False
        self.submobjects = []

    def refresh(self) -> None:
        if not self.held and (picture := self.mark.picture()) is not self._shown:
            self._show(picture)
            self._shown = picture

    def lend(self) -> Self:
        """Makes it ready for Manim to read and change. An unseen mark is given in full."""
        self.refresh()
        if not (self.held or self.mark.opacity()):
            self._show(Picture(self.mark.shapes(), 1.0, read(self.mark.clip)))
        self._lent = True
        for part in self._parts:
            part.lend()
        return self

    def _show(self, picture: Picture) -> None:
        if self._lent:
            self.empty()
        missing = len(picture.shapes) - len(self._parts)
        self._parts += [ShapeMobject(self.z_index, self.mark.pinned) for _ in range(missing)]
        for part, shape in zip(self._parts, picture.shapes, strict=False):
            part.mirror(shape, picture)
        for part in self._parts[len(picture.shapes) :]:
            part.hide()
        self.submobjects = list(self._parts[: len(picture.shapes)])


def mirror_of(mark: Mark) -> MarkMobject:
    if mark.mirror is None:
        mark.mirror = MarkMobject(mark)
    return mark.mirror


def as_mobject(part: Part) -> Mobject:
    """Marks for Manim to measure or move, as in `Brace(as_mobject(text))`."""
    members = [mirror_of(it).lend() if isinstance(it, Mark) else it for it in members_of(part)]
    if len(members) == 1:
        return members[0]
    vectors = [it for it in members if isinstance(it, VMobject)]
    return VGroup(*vectors) if len(vectors) == len(members) else manim.Group(*members)


def mirrors_in(mobjects: list[Mobject]) -> list[MarkMobject]:
    mirrors: list[MarkMobject] = []
    for mobject in mobjects:
        mirrors += (
            [mobject] if isinstance(mobject, MarkMobject) else mirrors_in(mobject.submobjects)
        )
    return mirrors
