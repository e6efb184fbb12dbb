"""Manim's cameras, giving the same pixels for less work."""

from contextlib import suppress
from functools import cached_property
from typing import Any, Self
from weakref import WeakKeyDictionary

import cairo
import numpy as np
from manim import Camera, Mobject, ThreeDCamera, VMobject, color_to_int_rgba
from manim.mobject.types.image_mobject import AbstractImageMobject

from reglecture.stage.adapter.images import PlacedImage, Placing
from reglecture.stage.adapter.outlines import trace

_MOST_SHADES = 20_000
_MOST_POINTS_OF_A_FACET = 32


class QuickCamera(Camera):
    def set_cairo_context_path(self, ctx: "cairo.Context[Any]", vmobject: VMobject) -> Self:
        points = self.transform_points_pre_display(vmobject, vmobject.points)
        if not len(points) or len(points) % 4 or vmobject.n_points_per_cubic_curve != 4:
            return super().set_cairo_context_path(ctx, vmobject)
        ctx.new_path()
        trace(ctx, points, vmobject.consider_points_equals_2d)
        return self

    def set_cairo_context_color(
        self, ctx: "cairo.Context[Any]", rgbas: Any, vmobject: VMobject
    ) -> Self:
        if len(rgbas) != 1:
            return super().set_cairo_context_color(ctx, rgbas, vmobject)
        # As Manim's own, but quicker. Its channels are in the opposite order to Cairo's.
        red, green, blue, alpha = np.asarray(rgbas)[0].tolist()
        ctx.set_source_rgba(blue, green, red, alpha)
        return self

    def apply_fill(self, ctx: "cairo.Context[Any]", vmobject: VMobject) -> Self:
        """Most lines have a clear fill, for which Manim would still lay out a gradient."""
        if any(self.get_fill_rgbas(vmobject)[:, 3].tolist()):
            super().apply_fill(ctx, vmobject)
        return self

    def display_image_mobject(
        self, image_mobject: AbstractImageMobject, pixel_array: np.ndarray
    ) -> None:
        rgba = image_mobject.get_pixel_array()
        corners = self.points_to_subpixel_coords(image_mobject, image_mobject.points)
        placing = Placing(
            rgba.tobytes(),
            (rgba.shape[1], rgba.shape[0]),
            image_mobject.resampling_algorithm,
            tuple(map(tuple, corners.tolist())),
            (self.pixel_width, self.pixel_height),
        )
        # An image that is seen edge-on has no perspective.
        with suppress(np.linalg.LinAlgError):
            placed = self._placed.get(image_mobject)
            if placed is None or placed.placing != placing:
                placed = self._placed[image_mobject] = PlacedImage(placing)
            placed.paint(pixel_array)

    def init_background(self) -> None:
        """A whole pixel at a time, since an inset's camera does this in every frame."""
        if self.background_image is not None:
            return super().init_background()
        color = color_to_int_rgba(self.background_color, self.background_opacity)
        row = np.tile(color.astype(self.pixel_array_dtype), (1, int(self.pixel_width), 1))
        self.background = row.repeat(self.pixel_height, axis=0)
        return None

    @cached_property
    def _placed(self) -> WeakKeyDictionary[Mobject, PlacedImage]:
        return WeakKeyDictionary()


class QuickThreeDCamera(ThreeDCamera, QuickCamera):
    def modified_rgbas(self, vmobject: VMobject, rgbas: np.ndarray) -> np.ndarray:
        """Shading depends on the light, and not on the view, so it outlasts a camera's move."""
        is_facet = vmobject.shade_in_3d and len(vmobject.points) <= _MOST_POINTS_OF_A_FACET
        if not (is_facet and self.should_apply_shading):
            return super().modified_rgbas(vmobject, rgbas)
        lit = vmobject.points.tobytes(), self.light_source.points.tobytes(), rgbas.tobytes()
        if lit not in self._shades:
            if len(self._shades) >= _MOST_SHADES:
                self._shades.clear()
            self._shades[lit] = super().modified_rgbas(vmobject, rgbas)
        return self._shades[lit]

    @cached_property
    def _shades(self) -> dict[tuple[bytes, ...], np.ndarray]:
        return {}


def quickened(kind: type) -> tuple[type, ...]:
    """The bases of a quick camera of that kind. Whatever the kind itself overrides comes first."""
    quick = QuickThreeDCamera if issubclass(kind, ThreeDCamera) else QuickCamera
    return (quick,) if issubclass(quick, kind) else (kind, quick)
