"""Gives an outline to Cairo, and keeps what can be used again."""

import operator
from collections.abc import Callable
from typing import Any

import cairo
import numpy as np

PixelBox = tuple[int, int, int, int]


class Stencil:
    """What a filled outline covers of a box. Text that stays put is rasterised only once."""

    def __init__(self, points: np.ndarray, to_pixels: cairo.Matrix, box: PixelBox) -> None:
        self.points, self.box = points, box
        left, top, right, bottom = box
        self.mask = cairo.ImageSurface(cairo.FORMAT_A8, right - left, bottom - top)
        ctx = cairo.Context(self.mask)
        ctx.translate(-left, -top)
        ctx.transform(to_pixels)
        trace(ctx, points)
        ctx.fill()


def trace(
    ctx: "cairo.Context[Any]", points: np.ndarray, meet: Callable[[Any, Any], bool] = operator.eq
) -> None:
    """As Manim's own, on Python floats, which is several times quicker than on NumPy's.

    A curve goes on from the last, and a run of curves is closed, where their ends `meet`.
    """
    curve_to = ctx.curve_to
    first = last_x, last_y = tuple(points[0, :2].tolist())
    ctx.move_to(*first)
    # One flat list, read eight at a time, is quicker to make than a list for each curve.
    numbers = iter(points[:, :2].ravel().tolist())
    for x0, y0, x1, y1, x2, y2, x3, y3 in zip(*[numbers] * 8, strict=True):
        if (x0 != last_x or y0 != last_y) and not meet((last_x, last_y), (x0, y0)):
            if meet(first, (last_x, last_y)):
                ctx.close_path()
            first = x0, y0
            ctx.move_to(*first)
        curve_to(x1, y1, x2, y2, x3, y3)
        last_x, last_y = x3, y3
    if meet(first, (last_x, last_y)):
        ctx.close_path()


def clip_to(ctx: "cairo.Context[Any]", box: PixelBox) -> None:
    """Whole pixels, for which Cairo needs no mask."""
    left, top, right, bottom = box
    matrix = ctx.get_matrix()
    ctx.identity_matrix()
    ctx.new_path()
    ctx.rectangle(left, top, right - left, bottom - top)
    ctx.clip()
    ctx.set_matrix(matrix)
