"""Which of the explorer's pictures goes with a chapter, and the chapter's values for it."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from reglecture.manifest import Clip
from regmath import L1, Quadratic, penalized

EXPLORER = "explore.html"
Picture = dict[str, Any]
"""The keys are those of the explorer's links."""


def link_for(clip: Clip) -> str | None:
    """Opens the picture with that chapter's values, if one fits it."""
    picture = picture_of(clip)
    return f"{EXPLORER}#{urlencode(picture)}" if picture else None


def picture_of(clip: Clip) -> Picture | None:
    if clip.table_paths:
        return {"view": "data", "norm": "l1", "strength": clip.table_paths["strength"]}
    try:
        return _PICTURES[clip.name](clip.facts)
    except (KeyError, IndexError, TypeError):
        # Also a user's chapter that has the name of one of ours, and other facts.
        return None


def _line(best_fit: float, strength: float) -> Picture:
    return {"view": "one", "norm": "l1", "fit": best_fit, "strength": strength}


def _plane(loss: dict[str, Any], **settings: Any) -> Picture:
    ((a, half_c), (_, b)), (x, y) = loss["matrix"], loss["center"]
    bowl = {"a": a, "b": b, "c": 2 * half_c, "x": x, "y": y}
    return {"view": "two", "norm": "l1", "show": "contact", **bowl, **settings}


def _budget(facts: Any, **settings: Any) -> Picture:
    return _plane(facts["loss"], radius=facts["radius"], **settings)


def _rain(facts: Any) -> Picture:
    return {"view": "two", "norm": "l1", "show": "rain", "radius": facts["radius"]}


def _descent(facts: Any) -> Picture:
    fits = facts["fits"]
    (x, y), strength = fits["start"], fits["l1"]["strength"]
    run = {"start_x": x, "start_y": y, "rate": fits["rate"]}
    return _plane(facts["loss"], show="descent", strength=strength, **run)


def _collinear(facts: Any) -> Picture:
    first_sample = {part: values[0] for part, values in facts["featured"].items()}
    return _plane(first_sample, radius=facts["total"], mix=facts["l1_share"], named="no")


def _recap(facts: Any) -> Picture:
    """The closing problem, at a strength short of its answer, which the student can then find."""
    problem = facts["problem"]
    loss = {"matrix": [[1, 0], [0, 1]], "center": problem["best_fits"]}
    short = penalized(Quadratic(loss["matrix"], loss["center"]), L1(), problem["strength"] / 2)
    return _plane(loss, show="wedges", radius=float(short.radius), named="no")


_PICTURES: dict[str, Callable[[Any], Picture]] = {
    "tangency": _budget,
    "budget": _budget,
    "sweep": lambda facts: _budget(facts, show="wedges"),
    "penalty": lambda facts: _plane(facts["loss"], strength=facts["l1"]["strength"]),
    "zoom": lambda facts: _plane(
        facts["probe"]["loss"], radius=facts["probe"]["tip"]["radius"], named="no"
    ),
    "max_norm": lambda facts: _budget(facts, norm="max", show="wedges", named="no"),
    "descent": _descent,
    "collinear": _collinear,
    "recap": _recap,
    "simulation": _rain,
    "false_zeros": _rain,
    "threshold": lambda facts: _line(facts["best_fit"], facts["strength"]),
    "priors": lambda facts: _line(facts["best_fit"], facts["l1_strength"]),
}
