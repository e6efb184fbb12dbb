"""Gives the inks their colours, and makes Manim's default colours follow the theme."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from types import FunctionType
from typing import Any

import manim.utils.color
import numpy as np
from manim import BLACK, PURE_YELLOW, WHITE, YELLOW, ManimColor
from manim.mobject.text.numbers import string_to_mob_map

from reglecture.parameters.contrast import FOR_TEXT, contrast, hex_color
from reglecture.parameters.theme import Theme
from reglecture.stage.ink import Ink, Mix, Paint

_MANIM_PACKAGES = ("manim.mobject.", "manim.animation.", "manim.scene.", "manim.camera.")
_colors: dict[Paint, np.ndarray] = {}


def use_theme(theme: Theme) -> None:
    """Only defaults change: a colour that a scene names, even WHITE, stays that colour."""
    colors = {ink: ManimColor(getattr(theme, ink)) for ink in Ink}
    _colors.update({ink: color.to_rgb() for ink, color in colors.items()})
    # Manim looks a string up here, and an ink is a string: so `Square(color=Ink.L1)` works.
    manim.utils.color._all_color_dict.update({ink.upper(): it for ink, it in colors.items()})
    themed = {id(WHITE): colors[Ink.TEXT], id(BLACK): colors[Ink.BACKGROUND]}
    if rgb(Ink.BACKGROUND).mean() > 0.5:
        themed |= {id(yellow): yellow.darker(0.45) for yellow in (YELLOW, PURE_YELLOW)}
    for put, original in _defaults():
        put(_recoloured(original, themed))
    string_to_mob_map.clear()


def rgb(paint: Paint) -> np.ndarray:
    if isinstance(paint, Mix):
        return (1 - paint.share) * rgb(paint.first) + paint.share * rgb(paint.second)
    return _colors[paint]


def readable_opacity(paint: Paint, wanted: float) -> float:
    """That opacity, or the least above it at which text in this paint keeps its contrast."""
    background = hex_color(*rgb(Ink.BACKGROUND))
    for opacity in np.linspace(wanted, 1, 11).tolist():
        if contrast(hex_color(*rgb(Mix(Ink.BACKGROUND, paint, opacity))), background) >= FOR_TEXT:
            return opacity
    return 1.0


def color_of(paint: Paint) -> ManimColor:
    return ManimColor.from_rgb(rgb(paint))


def _recoloured(default: Any, themed: dict[int, ManimColor]) -> Any:
    if type(default) is tuple:
        return tuple(themed.get(id(it), it) for it in default)
    if type(default) is dict:
        return {key: themed.get(id(it), it) for key, it in default.items()}
    return themed.get(id(default), default)


@cache
def _defaults() -> list[tuple[Callable[[Any], None], Any]]:
    """Each place where Manim keeps a default colour: how to set it, and what it first held."""
    modules = [it for name, it in list(sys.modules.items()) if name.startswith(_MANIM_PACKAGES)]
    places: list[tuple[Any, str]] = []
    for module in modules:
        # Not BLACK, by which Manim knows the glyphs of a formula that have no colour yet.
        places += [(module, "WHITE")] if "WHITE" in vars(module) else []
        for function in _methods(module):
            places += [(function, "__defaults__"), (function, "__kwdefaults__")]
    return [(partial(setattr, *place), getattr(*place)) for place in places if getattr(*place)]


def _methods(module: Any) -> Iterator[FunctionType]:
    for owner in vars(module).values():
        if isinstance(owner, type) and owner.__module__ == module.__name__:
            for member in vars(owner).values():
                method = getattr(member, "__wrapped__", member)
                if isinstance(method, FunctionType):
                    yield method
