"""The ready-made running orders."""

from functools import cache

from reglecture.errors import InputError
from reglecture.parameters.presets import preset
from reglecture.parameters.section import Section


class Cut(Section):
    chapters: tuple[str, ...]
    further: tuple[str, ...] = ()
    """Rendered as clips beside the lecture."""
    skip: dict[str, tuple[str, ...]] = {}
    """The beats that each chapter leaves out."""


@cache
def cut_named(name: str) -> Cut:
    try:
        return Cut.model_validate(preset("cut", name))
    except ValueError as error:
        raise InputError(f"cut: {error} (got {name!r})") from error
