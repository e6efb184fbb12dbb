"""explore.html: the lecture's pictures, for a student to move."""

from typing import Any

from reglecture.course.bundling import bundled
from reglecture.course.explorer_pictures import EXPLORER, Picture, picture_of
from reglecture.course.markup import EXPLORER_SOURCES, filled
from reglecture.course.snippets import explorer_frame
from reglecture.course.web_fonts import web_fonts
from reglecture.facts.descent_limits import FARTHEST, NOTICEABLE, SLOWEST
from reglecture.manifest import Manifest, Programme
from reglecture.parameters.bowl import LARGEST, SMALLEST, THINNEST
from reglecture.parameters.sections.example import LONGEST_NAME, Example
from reglecture.parameters.sections.simulation import HALF_WIDTH
from reglecture.parameters.toml_files import read_table
from regmath.simulation import GREATEST_TILT, STEEPEST, WEAK

_SHOW_THE_EXAMPLE = ("tangency", "budget", "sweep", "descent", "penalty")
_LINE = {"fit": 1, "strength": 3}
"""For a lecture with no chapter on one coefficient."""
_LIMITS = {"smallest": SMALLEST, "largest": LARGEST, "thinnest": THINNEST, "name": LONGEST_NAME}
_DESCENT_LIMITS = {"noticeable": NOTICEABLE, "farthest": FARTHEST, "slowest": SLOWEST}


def explorer_page(manifest: Manifest) -> str:
    lecture = manifest.lecture
    assert lecture
    wording = read_table(EXPLORER_SOURCES / "words.toml")
    words = {key: lecture.notation.restate(text) for key, text in wording.items()}
    return filled(
        EXPLORER,
        lecture=lecture,
        words=words,
        values={"words": words, **_values(lecture)},
        fonts=web_fonts(),
        script=bundled(EXPLORER_SOURCES / "scripts" / "main.js"),
    )


def _values(lecture: Programme) -> dict[str, Any]:
    """The `Lecture` of types.d.ts."""
    clips = [*lecture.clips, *lecture.further]
    pictures = {clip.name: it for clip in clips if (it := picture_of(clip))}
    line = next((it for it in pictures.values() if it["view"] == "one"), _LINE)
    paths = next((clip.table_paths for clip in clips if clip.table_paths), None)
    return {
        **_example({clip.name: clip.facts for clip in clips}, pictures),
        "line": {key: line[key] for key in _LINE},
        "paths": paths,
        "squaredBudget": lecture.notation.squared_budget,
        "lossScale": lecture.notation.loss_scale(paths["rows"]) if paths else 1,
        "rain": {"field": HALF_WIDTH, "steepest": STEEPEST, "weak": WEAK, "tilt": GREATEST_TILT},
        "limits": {**_LIMITS, "descent": _DESCENT_LIMITS},
        "frame": explorer_frame("\0"),
    }


def _example(facts: dict[str, Any], pictures: dict[str, Picture]) -> dict[str, Any]:
    """Each value is from the first chapter that shows it. Names that none shows are not guessed."""
    default = Example().model_dump(include={"a", "b", "c", "radius"})
    default["x"], default["y"] = Example().center
    shown = [facts[name] | pictures[name] for name in _SHOW_THE_EXAMPLE if name in pictures]

    def first(key: str) -> Any:
        return next((it[key] for it in [*shown, default] if key in it), None)

    return {
        "plane": {key: first(key) for key in default},
        "names": first("names"),
        "target": first("target"),
        "isStandardized": bool(first("sample") or first("is_from_data")),
        "features": (first("sample") or {}).get("features"),
    }
