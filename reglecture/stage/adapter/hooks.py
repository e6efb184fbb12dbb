"""All our changes to Manim's own classes. Short of taking marks, they behave as before."""

from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numpy as np
from manim import Animation, ComplexValueTracker, Mobject, ValueTracker, VMobject
from manim.mobject.text import tex_mobject

from reglecture.parameters.theme import Theme
from reglecture.stage.adapter import without_latex
from reglecture.stage.adapter.mobjects import as_mobject
from reglecture.stage.lettering.typesetting import use_fonts
from reglecture.stage.marks import Group, Mark
from reglecture.stage.theming import use_theme
from reglecture.stage.values import watched, watches


def set_up_manim(theme: Theme, fonts: Path | None) -> None:
    _install_hooks()
    use_theme(theme)
    use_fonts(fonts)
    watches.clear()


@cache
def _install_hooks() -> None:
    tex_mobject.tex_to_svg_file = without_latex.tex_to_svg_file
    boundary = _all_at_once(VMobject.get_points_defining_boundary)
    VMobject.get_points_defining_boundary = boundary  # type: ignore[method-assign,assignment]
    for animation in _family(Animation):
        if "__init__" in vars(animation):
            animation.__init__ = _taking_marks(animation.__init__)  # type: ignore[misc]
    # Every `get_center`, `get_top` and the like goes through `get_critical_point`.
    for owner, getter in (
        (ValueTracker, "get_value"),
        (ComplexValueTracker, "get_value"),
        (Mobject, "get_critical_point"),
    ):
        setattr(owner, getter, _followed_by_marks(getattr(owner, getter)))


def for_manim(argument: Any) -> Any:
    return as_mobject(argument) if isinstance(argument, Mark | Group) else argument


def _family(parent: type) -> set[type]:
    return {parent}.union(*map(_family, parent.__subclasses__()))


def _taking_marks(initialise: Callable[..., None]) -> Callable[..., None]:
    @wraps(initialise)
    def taking_marks(*arguments: Any, **named: Any) -> None:
        initialise(*map(for_manim, arguments), **{key: for_manim(it) for key, it in named.items()})

    return taking_marks


def _followed_by_marks(getter: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(getter)
    def followed(mobject: Mobject, *arguments: Any, **named: Any) -> Any:
        key = id(mobject), np.array([*arguments, *named.values()]).tobytes()
        return watched(key, lambda: getter(mobject, *arguments, **named))

    return followed


def _all_at_once(one_by_one: Callable[[VMobject], np.ndarray]) -> Callable[[VMobject], np.ndarray]:
    """Manim gathers a family's anchors in Python for every measurement of it."""

    @wraps(one_by_one)
    def anchors(vmobject: VMobject) -> np.ndarray:
        outlines = [it.points for it in vmobject.get_family() if len(it.points)]
        if not outlines or any(len(points) % 4 for points in outlines):
            return one_by_one(vmobject)
        return np.concatenate(outlines).reshape(-1, 4, 3)[:, ::3].reshape(-1, 3)

    return anchors
