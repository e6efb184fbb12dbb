"""explore.html: the lecture's pictures, for a student to move."""

from typing import Any
from urllib.parse import urlencode

from jinja2 import StrictUndefined, Template

from reglecture.content import ASSETS
from reglecture.course.bundling import bundled
from reglecture.course.explorer_pictures import Picture, picture_of
from reglecture.manifest import Clip, Manifest, Programme
from reglecture.parameters.bowl import LARGEST, SMALLEST, THINNEST
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.simulation import HALF_WIDTH
from reglecture.parameters.tables import read_table
from regmath.simulation import GREATEST_TILT, STEEPEST, WEAK

EXPLORER = "explore.html"
SOURCES = ASSETS / "explorer"
_SHOW_THE_EXAMPLE = ("tangency", "budget", "sweep", "descent", "penalty")
_LINE = {"fit": 1, "strength": 3}
"""For a lecture with no chapter on one coefficient."""


def link_for(clip: Clip) -> str | None:
    """Opens the picture with that chapter's values, if one fits it."""
    picture = picture_of(clip)
    return f"{EXPLORER}#{urlencode(picture)}" if picture else None


def explorer_page(manifest: Manifest) -> str:
    from reglecture.course.explorer_fonts import web_fonts

    lecture = manifest.lecture
    assert lecture
    wording = read_table(SOURCES / "words.toml")
    words = {key: lecture.notation.restate(text) for key, text in wording.items()}
    page = (SOURCES / EXPLORER).read_text(encoding="utf-8")
    return Template(page, autoescape=True, trim_blocks=True, undefined=StrictUndefined).render(
        lecture=lecture,
        words=words,
        values={"words": words, **_values(lecture)},
        fonts=web_fonts(),
        style=(SOURCES / "explore.css").read_text(encoding="utf-8"),
        script=bundled(SOURCES / "scripts" / "main.js"),
    )


def _values(lecture: Programme) -> dict[str, Any]:
    """The `Lecture` of types.d.ts."""
    pictures = {clip.name: it for clip in lecture.clips if (it := picture_of(clip))}
    line = next((it for it in pictures.values() if it["view"] == "one"), _LINE)
    paths = next((clip.table_paths for clip in lecture.clips if clip.table_paths), None)
    return {
        **_example(lecture, pictures),
        "line": {key: line[key] for key in _LINE},
        "paths": paths,
        "squaredBudget": lecture.notation.squared_budget,
        "lossScale": lecture.notation.loss_scale(paths["rows"]) if paths else 1,
        "rain": {"field": HALF_WIDTH, "steepest": STEEPEST, "weak": WEAK, "tilt": GREATEST_TILT},
        "limits": {"smallest": SMALLEST, "largest": LARGEST, "thinnest": THINNEST},
    }


def _example(lecture: Programme, pictures: dict[str, Picture]) -> dict[str, Any]:
    """Each value is from the first chapter that shows it, or else is the default example's."""
    default = Example().model_dump()
    default["x"], default["y"] = default["center"]
    facts = {clip.name: clip.facts for clip in lecture.clips}
    shown = [facts[name] | pictures[name] for name in _SHOW_THE_EXAMPLE if name in pictures]

    def first(key: str) -> Any:
        return next(it[key] for it in [*shown, default] if key in it)

    plane = {key: first(key) for key in ("a", "b", "c", "x", "y", "radius")}
    return {"plane": plane, "names": first("names"), "target": first("target")}
