"""Draws only what has changed since the last frame."""

import math
from collections.abc import Collection, Hashable, Sequence
from typing import Any

import numpy as np
from manim import Mobject, PMobject, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject

from reglecture.stage.adapter.camera import PanelCamera
from reglecture.stage.adapter.mobjects import ShapeMobject
from reglecture.stage.adapter.outlines import PixelBox, clip_to
from reglecture.stage.layout import Box
from reglecture.stage.marks import Dots
from reglecture.stage.units import UNITS_PER_STROKE_WIDTH

Versions = dict[VMobject, Hashable]
"""Shapes, lowest first, each with something that differs whenever it would be drawn differently."""
Drawn = dict[VMobject, tuple[Hashable, PixelBox]]
# Cairo lets a sharp corner reach this many stroke widths beyond its point.
_LONGEST_MITRE = 5
# A ValueTracker has a point too.
_VISIBLE = (VMobject, PMobject, AbstractImageMobject)


class Repainter:
    """Keeps the frame, and under it a backdrop of the lowest shapes that are standing still."""

    def __init__(self, camera: PanelCamera) -> None:
        self._camera = camera
        self._whole = (0, 0, camera.pixel_width, camera.pixel_height)
        self._backdrop = camera.pixel_array.copy()
        self._background: Any = None
        self._in_backdrop: Drawn | None = None
        self._in_frame: Drawn | None = None
        self.shapes: Versions | None = None
        """The `plain_shapes` of the last frame."""

    def repaint(self, mobjects: Sequence[Mobject], still: set[Mobject]) -> list[PixelBox] | None:
        """Returns the boxes that changed, or None for all of the frame."""
        camera = self._camera
        self.shapes = shapes = plain_shapes(camera, mobjects)
        if shapes is None:
            self.forget()
            camera.reset().capture_mobjects(mobjects)
            return None
        if camera.background is not self._background:
            self._background, self._in_backdrop, self._in_frame = camera.background, None, None
        now = self._states(shapes)
        changed = self._differences(self._in_frame, now)
        if changed:
            lowest = backdrop_size(shapes, still)
            self._update_backdrop(dict(list(now.items())[:lowest]))
            moving = dict(list(now.items())[lowest:])
            self._paint(camera.pixel_array, self._backdrop, moving, changed)
        self._in_frame = now
        return changed

    def forget(self) -> None:
        """For when something else has drawn on the frame."""
        self._in_frame = None

    def start_afresh(self) -> None:
        """The next frame owes nothing to those before it."""
        self._in_backdrop = self._in_frame = None

    def _states(self, shapes: Versions) -> Drawn:
        known, states = self._in_frame or {}, {}
        for shape, version in shapes.items():
            if (state := known.get(shape)) is None or state[0] != version:
                state = version, self._box(shape)
            states[shape] = state
        return states

    def _box(self, shape: VMobject) -> PixelBox:
        if isinstance(shape, ShapeMobject) and not shape.lent:
            return self._camera.to_pixels(shape.extent)
        is_cloud = isinstance(shape, ShapeMobject) and isinstance(shape.shape, Dots)
        around = Box.around(shape.points[:, :2])
        if is_cloud or not math.isfinite(around.width + around.height):
            return self._whole
        width = max(shape.get_stroke_width(), shape.get_stroke_width(background=True))
        low_x, low_y, high_x, high_y = around.grown(_LONGEST_MITRE * UNITS_PER_STROKE_WIDTH * width)
        to_pixels = self._camera.get_cairo_context(self._camera.pixel_array).user_to_device
        (left, top), (right, bottom) = to_pixels(low_x, high_y), to_pixels(high_x, low_y)
        box = Box(left - 1, top - 1, right + 2, bottom + 2).within(Box(*self._whole))
        return int(box.left), int(box.top), int(box.right), int(box.bottom)

    def _differences(self, before: Drawn | None, after: Drawn) -> list[PixelBox]:
        if before is None:
            return [self._whole]
        boxes = [box for shape, (_, box) in before.items() if shape not in after]
        for shape, state in after.items():
            if (earlier := before.get(shape, state)) != state or shape not in before:
                boxes += [earlier[1], state[1]]
        orders = [it for it in before if it in after], [it for it in after if it in before]
        boxes += [after[new][1] for old, new in zip(*orders, strict=True) if old is not new]
        return _merged(boxes)

    def _update_backdrop(self, shapes: Drawn) -> None:
        if changed := self._differences(self._in_backdrop, shapes):
            self._paint(self._backdrop, self._background, shapes, changed)
            self._in_backdrop = shapes

    def _paint(
        self, pixels: np.ndarray, under: np.ndarray, shapes: Drawn, boxes: list[PixelBox]
    ) -> None:
        ctx = self._camera.get_cairo_context(pixels)
        for box in boxes:
            left, top, right, bottom = box
            pixels[top:bottom, left:right] = under[top:bottom, left:right]
            ctx.save()
            clip_to(ctx, box)
            for shape, (_, extent) in shapes.items():
                if _meet(box, extent):
                    self._camera.display_vectorized(shape, ctx)
            ctx.restore()


def plain_shapes(camera: PanelCamera, mobjects: Sequence[Mobject]) -> Versions | None:
    """What it would draw; None unless their looks alone decide the picture."""
    # Other cameras move, and other mobjects are not drawn by Cairo.
    if type(camera) is not PanelCamera or camera.afterimage:
        return None
    shapes = [it for it in camera.get_mobjects_to_display(mobjects) if isinstance(it, _VISIBLE)]
    vectors = [it for it in shapes if isinstance(it, VMobject) and not it.get_background_image()]
    return {it: version_of(it) for it in vectors} if len(vectors) == len(shapes) else None


def backdrop_size(shapes: Collection[Mobject], still: set[Mobject]) -> int:
    return next((place for place, shape in enumerate(shapes) if shape not in still), len(shapes))


def version_of(shape: VMobject) -> Hashable:
    counted = isinstance(shape, ShapeMobject) and not shape.lent
    return shape.revision if counted else _look_of(shape)


def _look_of(shape: VMobject) -> tuple[Hashable, ...]:
    """All that decides how it is drawn, since a mobject does not say when it changes."""
    return (
        shape.points.tobytes(),
        shape.get_fill_rgbas().tobytes(),
        shape.get_stroke_rgbas().tobytes(),
        shape.get_stroke_rgbas(background=True).tobytes(),
        shape.get_sheen_direction().tobytes(),
        float(shape.stroke_width),
        float(shape.background_stroke_width),
        shape.joint_type.value,
        shape.cap_style.value,
    )


def _meet(one: PixelBox, other: PixelBox) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _merged(boxes: list[PixelBox]) -> list[PixelBox]:
    """Boxes that do not overlap, and that cover the given ones."""
    result: list[PixelBox] = []
    for box in sorted({box for box in boxes if box[0] < box[2] and box[1] < box[3]}):
        while met := [other for other in result if _meet(box, other)]:
            result = [other for other in result if other not in met]
            lefts, tops, rights, bottoms = zip(box, *met, strict=True)
            box = min(lefts), min(tops), max(rights), max(bottoms)
        result.append(box)
    return result
