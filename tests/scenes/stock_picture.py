"""A chapter's picture from Manim's own Camera, with none of our drawing code."""

import numpy as np
from manim import Camera

from reglecture.stage.adapter.camera import DASHES
from reglecture.stage.layout import WIDTH
from reglecture.stage.marks import Dots
from reglecture.stage.units import UNITS_PER_PIXEL


def stock_picture(mobjects):
    """The pixels, and which of them count: Manim knows nothing of dot clouds or text's plates.

    Nor does it clip or dash, so those are set on its Cairo context before it draws each shape.
    """
    camera = Camera()
    ctx = camera.get_cairo_context(camera.pixel_array)
    known = np.ones(camera.pixel_array.shape[:2], bool)
    for mobject in camera.get_mobjects_to_display(mobjects):
        if (shape := getattr(mobject, "shape", None)) is None:
            camera.capture_mobjects([mobject], include_submobjects=False)
        elif isinstance(shape, Dots) or shape.erases_lines:
            left, top, right, bottom = _pixels_of(mobject.extent, camera)
            known[top:bottom, left:right] = False
        else:
            ctx.save()
            if mobject.clip:
                _clip(ctx, *_pixels_of(mobject.clip, camera))
            ctx.set_miter_limit(2)
            ctx.set_dash([length * UNITS_PER_PIXEL for length in DASHES if shape.dashed])
            camera.capture_mobjects([mobject], include_submobjects=False)
            ctx.restore()
    return camera.pixel_array, known


def _pixels_of(box, camera):
    scaled = np.array(box).clip(0) * (camera.pixel_width / WIDTH)
    return np.concatenate([np.floor(scaled[:2]), np.ceil(scaled[2:])]).astype(int)


def _clip(ctx, left, top, right, bottom):
    matrix = ctx.get_matrix()
    ctx.identity_matrix()
    ctx.new_path()
    ctx.rectangle(left, top, right - left, bottom - top)
    ctx.clip()
    ctx.set_matrix(matrix)
