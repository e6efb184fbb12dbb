"""Writes a traced frame as SVG. What has the background's colour erases, and does not paint."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from itertools import groupby

import numpy as np
from PIL import Image

from reglecture.parameters.contrast import hex_color
from reglecture.parameters.theme import PAPER
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.vector.tracing import Coat, Photo

POINTS_PER_PIXEL = 0.25
"""A whole frame is then 169 mm wide, and its smallest text 8 points."""
_BLACK = (0, 0, 0, 1)


def svg_document(content: str, view: Box) -> bytes:
    width, height = view.width * POINTS_PER_PIXEL, view.height * POINTS_PER_PIXEL
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}pt" height="{height:g}pt" '
        f'viewBox="{view.left:g} {view.top:g} {view.width:g} {view.height:g}">\n{content}\n</svg>\n'
    ).encode()


def svg_content(drawn: Sequence[Coat | Photo]) -> str:
    erasers = {at: it for at, it in enumerate(drawn) if isinstance(it, Coat) and _erases(it)}
    painted = [
        (it, [eraser for later, eraser in erasers.items() if later > at and _hides(eraser, it)])
        for at, it in enumerate(drawn)
        if at not in erasers
    ]
    writer = _Writer()
    body = [
        writer.group([it for it, _ in run], over)
        for over, run in groupby(painted, lambda pair: pair[1])
    ]
    return "\n".join(["<defs>", *writer.definitions.values(), "</defs>", *body])


def _erases(coat: Coat) -> bool:
    return all(hex_color(*rgba[:3]) == PAPER for rgba in coat.rgbas)


def _hides(eraser: Coat, thing: Coat | Photo) -> bool:
    spared = eraser.is_plate and isinstance(thing, Coat) and thing.shows_through_plates
    return not spared and eraser.box.overlaps(thing.box)


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def group(self, things: Sequence[Coat | Photo], erasers: Sequence[Coat]) -> str:
        elements = "\n".join(map(self._element, things))
        if not erasers:
            return elements
        area = _area(Box.around([it.box.corners for it in things]).grown(4))
        blacked = (self._element(replace(it, rgbas=it.rgbas * _BLACK)) for it in erasers)
        holes = "".join(f'<use xlink:href="#{self._define("g", "", it)}"/>' for it in blacked)
        inside = f'<rect {area} fill="#FFFFFF"/>{holes}'
        mask = self._define("mask", f'maskUnits="userSpaceOnUse" {area}', inside)
        return f'<g mask="url(#{mask})">\n{elements}\n</g>'

    def _element(self, thing: Coat | Photo) -> str:
        element = _image(thing) if isinstance(thing, Photo) else self._path(thing)
        if thing.clip.grown(-1).holds(thing.box.corners).all():
            return element
        clip = self._define("clipPath", "", f"<rect {_area(thing.clip.within(FRAME))}/>")
        return f'<g clip-path="url(#{clip})">{element}</g>'

    def _path(self, coat: Coat) -> str:
        outline = _circles(coat.outline, coat.radius) if coat.radius else _curves(coat.outline)
        paint, opacity = self._paint(coat)
        if not coat.width:
            return f'<path fill="{paint}" fill-opacity="{opacity:.3g}" d="{outline}"/>'
        style = {"width": f"{coat.width:.3g}", "opacity": f"{opacity:.3g}"} | coat.line_style
        stroke = " ".join(f'stroke-{name}="{value}"' for name, value in style.items())
        return f'<path fill="none" stroke="{paint}" {stroke} d="{outline}"/>'

    def _paint(self, coat: Coat) -> tuple[str, float]:
        if coat.along is None or (coat.rgbas == coat.rgbas[0]).all():
            return hex_color(*coat.rgbas[0, :3]), coat.rgbas[0, 3]
        stops = "".join(
            f'<stop offset="{at:.3g}" stop-color="{hex_color(*rgb)}" stop-opacity="{alpha:.3g}"/>'
            for at, (*rgb, alpha) in zip(
                np.linspace(0, 1, len(coat.rgbas)), coat.rgbas, strict=True
            )
        )
        ends = 'x1="{:g}" y1="{:g}" x2="{:g}" y2="{:g}"'.format(*coat.along.ravel())
        name = self._define("linearGradient", f'gradientUnits="userSpaceOnUse" {ends}', stops)
        return f"url(#{name})", 1.0

    def _define(self, tag: str, attributes: str, inside: str) -> str:
        """Named by its contents, so that figures pasted into one page cannot clash."""
        name = tag + sha256(f"{attributes}{inside}".encode()).hexdigest()[:10]
        self.definitions[name] = f'<{tag} id="{name}" {attributes}>{inside}</{tag}>'
        return name


def _area(box: Box) -> str:
    return f'x="{box.left:g}" y="{box.top:g}" width="{box.width:g}" height="{box.height:g}"'


def _curves(outline: np.ndarray) -> str:
    curves = outline.round(2)
    breaks = np.flatnonzero((curves[1:, 0] != curves[:-1, 3]).any(axis=1)) + 1
    return "".join(
        "M{:g} {:g}C".format(*run[0, 0])
        + " ".join(f"{it:g}" for it in run[:, 1:].ravel().tolist())
        + ("Z" if (run[0, 0] == run[-1, 3]).all() else "")
        for run in np.split(curves, breaks)
    )


def _circles(centers: np.ndarray, radius: float) -> str:
    """As one outline, so that where faint dots overlap they are no darker, as in the video."""
    radius = round(radius, 2)
    halves = "".join(f"a{radius:g} {radius:g} 0 0 0 {side * radius:g} 0" for side in (2, -2))
    return "".join(f"M{x - radius:.2f} {y:.2f}{halves}z" for x, y in centers.tolist())


def _image(photo: Photo) -> str:
    png = BytesIO()
    Image.fromarray(photo.pixels).save(png, "PNG")
    origin, right, below, _ = photo.corners
    matrix = " ".join(f"{it:g}" for it in (*right - origin, *below - origin, *origin))
    return (
        f'<image width="1" height="1" preserveAspectRatio="none" transform="matrix({matrix})" '
        f'xlink:href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
    )
