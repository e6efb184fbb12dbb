"""Opens format 1, whose lecture had other beats. The user's file is never changed."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from reglecture.content import ASSETS
from reglecture.parameters.tables import merged, nested
from reglecture.parameters.toml_files import read_table

Table = dict[str, Any]
_CHANGES_FILE = ASSETS / "format_1.toml"
_EXPRESSION = re.compile(r"\{.*?\}(?!\[)", re.DOTALL)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def from_format_1(given: Table, report: Callable[[str], None]) -> Table:
    """Every setting is carried over, or else reported by name."""
    changes, table = read_table(_CHANGES_FILE), deepcopy(given)
    own = _own_chapters(table)
    retired = [key for key in changes["retired"] if _owner(key) not in own]
    for key in retired:
        if _take(table, key) is not None:
            report(f"{key} is not used: that part of the lecture is gone.")
    for chapter in (chapter for chapter in changes["placeholders"] if chapter not in own):
        _drop_wording_that_cannot_be_filled(table, chapter, changes, report)
    moves = {old: new for old, new in changes["moved"].items() if _owner(old) not in own}
    for old, new in moves.items():
        if (value := _take(table, old)) is not None:
            table = merged(nested(new, value), table)
            report(f"{old} is read as {new}{_if_left_out(table, _owner(new))}.")
    for key, beat in list(_mentions_of_beats(table)):
        if f"script.{_owner(key)}.beats.{beat}" in (*retired, *moves):
            _take(table, key)
            report(f"{key} is not used: the beat {beat!r} has left its chapter.")
    return table


def _drop_wording_that_cannot_be_filled(
    table: Table, chapter: str, changes: Table, report: Callable[[str], None]
) -> None:
    for key, text in list(_wording(table, "beats", "labels", "questions", "title")):
        is_chapters = _owner(changes["moved"].get(key, key)) == chapter
        if is_chapters and (gone := _used(changes["placeholders"][chapter], text)):
            _take(table, key)
            report(f"{key} is not used: {chapter} no longer has the placeholder {{{gone[0]}}}.")


def _used(placeholders: list[str], text: Any) -> list[str]:
    if isinstance(text, dict | list):
        parts = text.values() if isinstance(text, dict) else text
        return [name for part in parts for name in _used(placeholders, part)]
    code = _QUOTED.sub("", " ".join(_EXPRESSION.findall(str(text))))
    return [name for name in placeholders if re.search(rf"(?<![\w.|]){re.escape(name)}\b", code)]


def _mentions_of_beats(table: Table) -> Iterator[tuple[str, Any]]:
    for key, entry in _wording(table, "poster", "key_motion", "questions"):
        yield key, entry.get("before") if isinstance(entry, dict) else entry


def _wording(table: Table, *kinds: str) -> Iterator[tuple[str, Any]]:
    for chapter, script in _items(table.get("script")):
        for kind, entries in (pair for pair in _items(script) if pair[0] in kinds):
            if isinstance(entries, str):
                yield f"script.{chapter}.{kind}", entries
            for name, entry in _items(entries):
                yield f"script.{chapter}.{kind}.{name}", entry


def _items(table: Any) -> list[tuple[str, Any]]:
    """What is not a table is left for validation to refuse."""
    return list(table.items()) if isinstance(table, dict) else []


def _take(table: Table, key: str) -> Any:
    """Removes the value at a dotted key, and the tables that this empties."""
    first, _, rest = key.partition(".")
    if not rest:
        return table.pop(first, None)
    if not isinstance(inner := table.get(first), dict):
        return None
    value = _take(inner, rest)
    if not inner:
        del table[first]
    return value


def _owner(key: str) -> str:
    return key.removeprefix("script.").partition(".")[0]


def _own_chapters(table: Table) -> set[str]:
    """A user's chapter may have the name of one of ours, and its wording has not changed."""
    entries = table.get("chapters")
    files = [Path(str(it)) for it in entries] if isinstance(entries, list) else []
    return {it.parent.name if it.stem == "scene" else it.stem for it in files if it.suffix == ".py"}


def _if_left_out(table: Table, chapter: str) -> str:
    entries = table.get("chapters")
    is_left_out = isinstance(entries, list) and chapter not in (*entries, "common")
    return f"; add {chapter!r} to `chapters` to use it" if is_left_out else ""
