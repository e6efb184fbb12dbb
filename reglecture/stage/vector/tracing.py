"""What a camera sees, as outlines in pixels instead of the pixels themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from manim import CapStyleType, LineJointType, Mobject, PMobject, ThreeDCamera, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject, ImageMobjectFromCamera

from reglecture.stage import paths
from reglecture.stage.adapter.camera import DASHES, RING_SHARE, PanelCamera, with_panels
from reglecture.stage.adapter.mobjects import ShapeMobject
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.marks import Dots, Shape
from reglecture.stage.units import UNITS_PER_PIXEL, UNITS_PER_STROKE_WIDTH, from_manim


@dataclass(frozen=True, eq=False)
class Coat:
    """One fill or one stroke."""

    outline: np.ndarray
    """Cubic curves; or with a `radius`, the centres of circles."""
    rgbas: np.ndarray
    """Several make a gradient, which runs `along` two points."""
    clip: Box
    width: float = 0.0
    """Of the stroke; 0 for a fill."""
    radius: float = 0.0
    along: np.ndarray | None = None
    line_style: dict[str, str] = field(default_factory=dict)
    """SVG's attributes."""
    is_themed: bool = False
    """Whether it is a mark's, and so painted in inks."""
    is_plate: bool = False
    shows_through_plates: bool = False

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline).grown(self.radius + self.width).within(self.clip)


@dataclass(frozen=True, eq=False)
class Photo:
    """An image that the scene itself shows."""

    pixels: np.ndarray
    corners: np.ndarray
    """Top left, top right, bottom left, bottom right."""
    clip: Box

    @cached_property
    def box(self) -> Box:
        return Box.around(self.corners).within(self.clip)


def traced(
    camera: PanelCamera, mobjects: Sequence[Mobject], into: Box = FRAME
) -> list[Coat | Photo]:
    """Lowest first. The camera's whole view fills the box."""
    if isinstance(camera, ThreeDCamera):
        camera.reset_rotation_matrix()
    view = _View(camera, into)
    found: list[Coat | Photo] = []
    for mobject in camera.get_mobjects_to_display(mobjects):
        if isinstance(mobject, ImageMobjectFromCamera):
            found += view.inset(mobject, [it for it in mobjects if it is not mobject])
        elif isinstance(mobject, AbstractImageMobject):
            found.append(Photo(mobject.get_pixel_array().copy(), view.place(mobject), into))
        elif isinstance(mobject, PMobject):
            found += view.points(mobject)
        elif isinstance(mobject, ShapeMobject) and mobject.shape is not None:
            found += view.shape(mobject)
        elif isinstance(mobject, VMobject):
            found += view.curves(mobject)
    return [it for it in found if it.box.width > 0 and it.box.height > 0]


class _View:
    def __init__(self, camera: PanelCamera, into: Box) -> None:
        self._camera, self._into = camera, into
        self._zoom = np.divide((into.width, into.height), (camera.pixel_width, camera.pixel_height))
        self._tints = set(camera.tints())

    def place(self, mobject: Mobject, points: Any = None) -> np.ndarray:
        points = mobject.points if points is None else np.array(points)
        if self._stays_put(mobject):
            return from_manim(points)
        return self._camera.points_to_subpixel_coords(mobject, points) * self._zoom + self._into[:2]

    def inset(self, display: Any, others: Sequence[Mobject]) -> list[Coat | Photo]:
        camera, box = with_panels(display.camera), Box.around(self.place(display))
        camera.is_inset = True
        backing = np.array([[*camera.background_color.to_rgb(), camera.background_opacity]])
        return [Coat(paths.rectangle(box), backing, self._into), *traced(camera, others, box)]

    def points(self, cloud: PMobject) -> Iterator[Coat]:
        centers, radius = self.place(cloud), cloud.stroke_width / 2
        rgbas, kinds = np.unique(cloud.rgbas.round(2), axis=0, return_inverse=True)
        for kind, rgba in enumerate(rgbas):
            yield Coat(centers[kinds == kind], rgba[None], self._into, radius=radius)

    def shape(self, mobject: ShapeMobject) -> Iterator[Coat]:
        if mobject.pinned and self._camera.is_inset:
            return
        clip, shape = self._into, mobject.shape
        if mobject.clip:
            corners = np.reshape(self._camera.seen(mobject.clip, mobject), (2, 2))
            clip = Box(*(corners * self._zoom + clip[:2]).ravel())
        scale = self._pixels_per_unit(mobject) * UNITS_PER_PIXEL
        if isinstance(shape, Dots):
            centers, radius = self.place(mobject, mobject.dot_centers), shape.radius * scale
            width = shape.ring * (1 - RING_SHARE) * radius
            if len(centers := centers[clip.grown(radius).holds(centers)]):
                rgbas = mobject.fill_rgbas.copy()
                yield Coat(centers, rgbas, clip, width, radius - width / 2, is_themed=True)
        elif isinstance(shape, Shape):
            dashes = " ".join(f"{length * scale:.1f}" for length in DASHES)
            style = {"miterlimit": "2"} | ({"dasharray": dashes} if shape.dashed else {})
            for coat in self.curves(mobject):
                yield replace(
                    coat,
                    clip=clip,
                    line_style=style,
                    is_themed=True,
                    is_plate=shape.erases_lines,
                    shows_through_plates=mobject in self._tints
                    and (shape.is_bold or not coat.width),
                )

    def curves(self, mobject: VMobject) -> Iterator[Coat]:
        camera, points = self._camera, self.place(mobject)
        outline = points[: len(points) // 4 * 4].reshape(-1, 4, 2)
        scale = self._pixels_per_unit(mobject) * UNITS_PER_STROKE_WIDTH
        behind, over = mobject.get_stroke_width(background=True), mobject.get_stroke_width()
        layers = [(camera.get_fill_rgbas(mobject), 0.0)]
        if behind:
            layers.insert(0, (camera.get_stroke_rgbas(mobject, background=True), behind * scale))
        if over:
            layers.append((camera.get_stroke_rgbas(mobject), over * scale))
        for rgbas, width in layers:
            if len(outline) and rgbas[:, 3].any():
                ends = mobject.get_gradient_start_and_end_points() if len(rgbas) > 1 else None
                along = self.place(mobject, ends) if ends else None
                style = _line_style(mobject)
                yield Coat(outline, rgbas.copy(), self._into, width, along=along, line_style=style)

    def _stays_put(self, mobject: Mobject) -> bool:
        is_mark = isinstance(mobject, ShapeMobject) and mobject.shape is not None
        return is_mark and not self._camera.travels_over(mobject)  # type: ignore[arg-type]

    def _pixels_per_unit(self, mobject: Mobject) -> float:
        if self._stays_put(mobject):
            return 1 / UNITS_PER_PIXEL
        return self._into.width / self._camera.frame_width


def _line_style(line: VMobject) -> dict[str, str]:
    style = {"miterlimit": "10"}
    if line.joint_type != LineJointType.AUTO:
        style["linejoin"] = line.joint_type.name.lower()
    if line.cap_style != CapStyleType.AUTO:
        style["linecap"] = line.cap_style.name.lower()
    return style
