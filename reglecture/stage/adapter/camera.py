"""Any of Manim's cameras, taught to clip to panels, to dash, and to draw clouds of dots."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Self

import cairo
import numpy as np
from manim import Camera, Mobject, MovingCamera, ThreeDCamera, VMobject

from reglecture.stage.adapter.mobjects import ShapeMobject
from reglecture.stage.adapter.outlines import PixelBox, Stencil, clip_to, trace
from reglecture.stage.adapter.quick_cameras import QuickCamera, quickened
from reglecture.stage.adapter.stipple import Stipple
from reglecture.stage.layout import FRAME, HEIGHT, WIDTH, Box
from reglecture.stage.marks import Dots, Shape
from reglecture.stage.units import UNITS_PER_PIXEL, from_manim, to_manim

DASHES = (16, 12)
RING_SHARE = 0.62


class PanelCamera(QuickCamera):
    """A moving camera travels over marks as over mobjects. A 3D one leaves them flat on screen."""

    tints: Callable[[], list[ShapeMobject]] = list
    """The filled shapes that text can lie over, lowest first."""
    afterimage: tuple[np.ndarray, Callable[[], float]] | None = None
    """An earlier frame that lies over this one, and its opacity."""
    is_inset = False

    def to_pixels(self, box: Box) -> PixelBox:
        """The smallest box of whole device pixels that covers it."""
        across, down = self.pixel_width / WIDTH, self.pixel_height / HEIGHT
        return (
            math.floor(max(box.left, 0) * across),
            math.floor(max(box.top, 0) * down),
            math.ceil(min(box.right, WIDTH) * across),
            math.ceil(min(box.bottom, HEIGHT) * down),
        )

    def capture_mobjects(self, mobjects: Iterable[Mobject], **settings: Any) -> None:
        for inset in getattr(self, "image_mobjects_from_cameras", ()):
            with_panels(inset.camera).is_inset = True
        super().capture_mobjects(mobjects, **settings)
        if self.afterimage:
            pixels, opacity = self.afterimage
            ctx = cairo.Context(_surface(self.pixel_array))
            ctx.set_source_surface(_surface(pixels))
            ctx.paint_with_alpha(opacity())

    def display_vectorized(self, vmobject: VMobject, ctx: "cairo.Context[Any]") -> Self:
        if not isinstance(vmobject, ShapeMobject) or vmobject.shape is None:
            return super().display_vectorized(vmobject, ctx)
        if vmobject.pinned and self.is_inset:
            return self
        ctx.save()
        if isinstance(self, MovingCamera | ThreeDCamera) and not self.travels_over(vmobject):
            scale = self.pixel_width / (WIDTH * UNITS_PER_PIXEL)
            center = self.pixel_width / 2, self.pixel_height / 2
            ctx.set_matrix(cairo.Matrix(scale, 0, 0, -scale, *center))
        if isinstance(vmobject.shape, Dots):
            self._display_dots(vmobject, vmobject.shape, ctx)
        elif vmobject.is_intricate_fill and not (vmobject.lent or self.travels_over(vmobject)):
            self._display_through_stencil(vmobject, ctx)
        else:
            self._display_outline(vmobject, vmobject.shape, ctx)
        ctx.restore()
        return self

    def set_cairo_context_path(self, ctx: "cairo.Context[Any]", vmobject: VMobject) -> Self:
        if not isinstance(vmobject, ShapeMobject):
            return super().set_cairo_context_path(ctx, vmobject)
        ctx.new_path()
        cached = vmobject.camera_cache
        if vmobject.lent or self.travels_over(vmobject):
            trace(ctx, vmobject.points)
        elif isinstance(cached, tuple) and cached[0] is vmobject.points:
            ctx.append_path(cached[1])
        else:
            trace(ctx, vmobject.points)
            vmobject.camera_cache = (vmobject.points, ctx.copy_path())
        return self

    def travels_over(self, shape: ShapeMobject) -> bool:
        return isinstance(self, MovingCamera) and not shape.pinned

    def seen(self, box: Box, shape: ShapeMobject) -> PixelBox:
        if not self.travels_over(shape):
            return self.to_pixels(box)
        corners = self.points_to_subpixel_coords(shape, to_manim(box.corners))
        size = self.pixel_width, self.pixel_height
        left, top, right, bottom = map(round, Box.around(corners.clip(0, size)))
        return left, top, right, bottom

    def _display_outline(
        self, mobject: ShapeMobject, shape: Shape, ctx: "cairo.Context[Any]"
    ) -> None:
        if mobject.clip:
            clip_to(ctx, self.seen(mobject.clip, mobject))
        self._set_line_style(mobject, ctx)
        super().display_vectorized(mobject, ctx)
        if shape.erases_lines:
            self._restore_tints(mobject, ctx)

    def _display_through_stencil(self, mobject: ShapeMobject, ctx: "cairo.Context[Any]") -> None:
        box = left, top, right, bottom = self.to_pixels(mobject.extent)
        if left >= right or top >= bottom:
            return
        kept = mobject.camera_cache
        if not (isinstance(kept, Stencil) and kept.points is mobject.points and kept.box == box):
            kept = mobject.camera_cache = Stencil(mobject.points, ctx.get_matrix(), box)
        self.set_cairo_context_color(ctx, mobject.fill_rgbas, mobject)
        ctx.identity_matrix()
        ctx.mask_surface(kept.mask, left, top)

    def _restore_tints(self, plate: ShapeMobject, ctx: "cairo.Context[Any]") -> None:
        ctx.clip()
        for tint in (tint for tint in self.tints() if tint.extent.overlaps(plate.extent)):
            ctx.save()
            clip_to(ctx, self.seen(tint.extent, tint))
            self.set_cairo_context_path(ctx, tint)
            color = tint.fill_rgbas * (1, 1, 1, plate.fill_rgbas[0, 3])
            self.set_cairo_context_color(ctx, color, tint)
            ctx.fill_preserve()
            if isinstance(tint.shape, Shape) and tint.shape.is_bold:
                self._set_line_style(tint, ctx)
                color = tint.stroke_rgbas * (1, 1, 1, plate.fill_rgbas[0, 3])
                self.set_cairo_context_color(ctx, color, tint)
                ctx.set_line_width(tint.stroke_width * self.cairo_line_width_multiple)
                ctx.stroke()
            ctx.new_path()
            ctx.restore()

    def _set_line_style(self, line: ShapeMobject, ctx: "cairo.Context[Any]") -> None:
        ctx.set_miter_limit(2)
        if isinstance(line.shape, Shape) and line.shape.dashed:
            ctx.set_dash([length * UNITS_PER_PIXEL for length in DASHES])

    def _display_dots(self, mobject: ShapeMobject, dots: Dots, ctx: "cairo.Context[Any]") -> None:
        box = left, top, right, bottom = self.seen(mobject.clip or FRAME, mobject)
        if left >= right or top >= bottom:
            return
        if not (isinstance(mobject.camera_cache, dict) and box in mobject.camera_cache):
            mobject.camera_cache = {box: Stipple(right - left, bottom - top)}
        if self.travels_over(mobject):
            scale = self.pixel_height / self.frame_height * UNITS_PER_PIXEL
            centers = self.points_to_subpixel_coords(mobject, mobject.dot_centers)
        else:
            scale = self.pixel_height / HEIGHT
            centers = from_manim(mobject.dot_centers) if mobject.lent else dots.centers
            # A frame of whole pixels, such as 854×480, may not be exactly 16:9.
            centers = centers * (self.pixel_width / WIDTH, scale)
        stipple, radius = mobject.camera_cache[box], dots.radius * scale
        stipple.show(centers - (left, top), radius, dots.ring * RING_SHARE * radius)
        height, width = stipple.mask.shape
        mask = cairo.ImageSurface.create_for_data(stipple.mask.data, cairo.FORMAT_A8, width, height)
        self.set_cairo_context_color(ctx, mobject.fill_rgbas, mobject)
        clip_to(ctx, box)
        ctx.identity_matrix()
        ctx.mask_surface(mask, left, top)


def with_panels(camera: Any) -> PanelCamera:
    """The same camera, since the scene that made it may have set it up already."""
    if not isinstance(camera, PanelCamera):
        camera.__class__ = _mixed(camera.__class__)
    return camera


@cache
def _mixed(kind: type) -> type:
    if kind is Camera:
        return PanelCamera
    return type(kind.__name__, (PanelCamera, *quickened(kind)), {})


def _surface(pixels: np.ndarray) -> cairo.ImageSurface:
    height, width, _ = pixels.shape
    return cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32, width, height)
