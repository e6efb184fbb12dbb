"""The course's logo, name and author, across the top of the title card and the credits."""

from pathlib import Path

import numpy as np
from manim import ImageMobject, config
from PIL import Image

from reglecture.parameters.logo import logo_on
from reglecture.parameters.sections.course import Course
from reglecture.stage.ink import Ink, Size
from reglecture.stage.layout import HEIGHT, SAFE
from reglecture.stage.lettering.text import LEADING, Text
from reglecture.stage.lettering.typesetting import literal
from reglecture.stage.marks import Group
from reglecture.stage.theming import color_of
from reglecture.stage.units import UNITS_PER_PIXEL, to_manim

BANNER = SAFE._replace(bottom=SAFE.top + 216)
_LOGO_ROOM = 520, 170
_GAP = 44


def course_banner(course: Course) -> Group:
    """Centred as a whole; empty if the course is not set."""
    logo = _logo(course.logo) if course.logo else None
    logo_width = logo.width / UNITS_PER_PIXEL if logo else 0
    indent = logo_width + _GAP * bool(logo and (course.name or course.author))
    middle, level = BANNER.center
    places: dict[str, tuple[float, float]] = {}

    def line(key: str, words: str, ink: Ink, size: Size) -> Text:
        return Text(
            literal(words).written_at(key),
            lambda: places[key],
            ink,
            size=size,
            align="left" if logo else "center",
            max_width=BANNER.width - indent,
            lines=2,
        )

    wording = (
        ("course.name", course.name, Ink.TEXT, Size.BODY),
        ("course.author", course.author, Ink.QUIET, Size.LABEL),
    )
    lines = {key: line(key, words, ink, size) for key, words, ink, size in wording if words}
    left = middle - (indent + max((it.block().box.width for it in lines.values()), default=0)) / 2
    top = level - sum(map(_height, lines.values())) / 2
    for key, text in lines.items():
        places[key] = left + indent if logo else middle, top + _height(text) / 2
        top += _height(text)
    logos = [logo.move_to(to_manim((left + logo_width / 2, level)))] if logo else []
    return Group(*logos, *lines.values())


def _height(text: Text) -> float:
    """Of its whole lines, whatever letters they have."""
    _, size, box = text.block()
    return size * LEADING * (1 if box.height < 1.4 * size else 2)


def _logo(file: Path) -> ImageMobject:
    picture = logo_on(color_of(Ink.BACKGROUND).to_hex(), file)
    size = np.multiply(picture.size, np.divide(_LOGO_ROOM, picture.size).min())
    # Manim would shrink it without smoothing.
    width, height = (size * config.pixel_height / HEIGHT).round().clip(min=2).astype(int)
    logo = ImageMobject(np.array(picture.resize((width, height), Image.Resampling.LANCZOS)))
    return logo.scale_to_fit_height(height * config.frame_height / config.pixel_height)
