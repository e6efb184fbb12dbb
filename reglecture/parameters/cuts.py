"""The ready-made running orders."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from reglecture.errors import InputError
from reglecture.parameters.presets import preset
from reglecture.parameters.section import Section
from reglecture.parameters.tables import merged


class ChapterCut(Section):
    skip: tuple[str, ...] = ()
    beats: dict[str, str] = {}
    """Words that bridge what is skipped."""

    def under(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """With the user's [script.CHAPTER] on top: to include, reword or add to a beat keeps it."""
        wanted = [name for key in ("include", "beats", "after") for name in _names(changes, key)]
        skip = [name for name in self.skip if name not in wanted] + _names(changes, "skip")
        table = merged({"beats": self.beats}, changes)
        return table | {"skip": skip} if isinstance(table.get("skip", []), list) else table


def _names(changes: Mapping[str, Any], key: str) -> list[str]:
    """What is neither a list nor a table is left for validation to refuse."""
    return list(given) if isinstance(given := changes.get(key), list | dict) else []


WHOLE = ChapterCut()


class Cut(Section):
    chapters: tuple[str, ...]
    further: tuple[str, ...] = ()
    """Rendered as clips beside the lecture."""
    script: dict[str, ChapterCut] = {}


@cache
def cut_named(name: str) -> Cut:
    try:
        return Cut.model_validate(preset("cut", name))
    except ValueError as error:
        raise InputError(f"cut: {error} (got {name!r})") from error
