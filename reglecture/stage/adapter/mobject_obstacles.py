"""Manim's mobjects as obstacles, for labels to avoid and for the layout checks."""

from collections.abc import Iterator, Sequence
from typing import Any

import manim
import numpy as np
from manim import Mobject, MovingCamera, Scene, ThreeDCamera, VMobject

from reglecture.stage import paths
from reglecture.stage.adapter.mobjects import MarkMobject
from reglecture.stage.layout import FRAME, SAFE
from reglecture.stage.lettering.formula import FormulaPart
from reglecture.stage.lettering.obstacles import Lettering, Obstacles
from reglecture.stage.marks import Mark
from reglecture.stage.units import (
    UNITS_PER_PIXEL,
    UNITS_PER_STROKE_WIDTH,
    box_of,
    from_manim,
)

# Each kind of text, with the attribute that has its words and the pixels in one of its points.
_TEXTS: dict[type, tuple[str, float]] = {
    manim.Text: ("original_text", 1.875),
    manim.MarkupText: ("original_text", 1.875),
    manim.SingleStringMathTex: ("tex_string", 1.406),
    manim.Typst: ("typst_code", 1.406),
    manim.DecimalNumber: ("number", 1.406),
}
_WHOLES = (FormulaPart, manim.Dot, *_TEXTS)


def mobject_obstacles(scene: Scene, mobjects: Sequence[Mobject]) -> Obstacles:
    found = Obstacles({}, [])
    bold = [found.bold]
    for mobject in dict.fromkeys(_things(_flat(scene.camera, mobjects))):
        if not isinstance(mobject, _WHOLES):
            bold += _along_if_bold(mobject)
        elif _opacity(mobject) > 0.2 and (box := box_of(mobject)).overlaps(FRAME):
            if isinstance(mobject, manim.Dot):
                found.markers.append(box)
            else:
                found.texts[_lettering(mobject)] = box
    return found._replace(bold=np.concatenate(bold))


def as_seen(
    camera: Any, marks: Sequence[Mark], mobjects: Sequence[Mobject]
) -> tuple[Sequence[Mark], Sequence[Mobject]]:
    """Once the camera has moved: the marks that stay put, and copies of the mobjects in place."""
    if not isinstance(camera, MovingCamera) or np.allclose(box_of(camera.frame), FRAME, atol=4):
        return marks, mobjects
    center, zoom = camera.frame.get_center(), FRAME.height / box_of(camera.frame).height
    copies = (it.copy() for it in mobjects if not isinstance(it, MarkMobject))
    placed = [it.shift(-center).scale(zoom, about_point=manim.ORIGIN) for it in copies]
    return [mark for mark in marks if mark.pinned], placed


def _flat(camera: Any, mobjects: Sequence[Mobject]) -> Sequence[Mobject]:
    if isinstance(camera, ThreeDCamera):
        return [it for it in mobjects if it in camera.fixed_in_frame_mobjects]
    return mobjects


def _things(mobjects: Sequence[Mobject]) -> Iterator[VMobject]:
    for mobject in (it for it in mobjects if not isinstance(it, MarkMobject)):
        if isinstance(mobject, VMobject):
            yield mobject
        if not isinstance(mobject, _WHOLES):
            yield from _things(mobject.submobjects)


def _opacity(mobject: VMobject) -> float:
    return max((it.get_fill_opacity() for it in mobject.family_members_with_points()), default=0)


def _lettering(text: Any) -> Lettering:
    if isinstance(text, FormulaPart):
        size = text.source.size * text.width / text.first_width
        return Lettering(text.source.words, round(size, 3), text.source)
    words, pixels = next(it for kind, it in _TEXTS.items() if isinstance(text, kind))
    return Lettering(str(getattr(text, words)), text.font_size * pixels, text)


def _along_if_bold(curve: VMobject) -> list[np.ndarray]:
    width = curve.get_stroke_width() * UNITS_PER_STROKE_WIDTH / UNITS_PER_PIXEL
    if width < 3 or curve.get_stroke_opacity() <= 0.6 or curve.get_num_curves() == 0:
        return []
    outline = from_manim(curve.points[: 4 * curve.get_num_curves()]).reshape(-1, 4, 2)
    points = paths.sampled(paths.tamed(outline, FRAME), 8)
    return [points[SAFE.holds(points)]]
