"""Lays the user's file, then their overrides, over the defaults."""

import os
import tomllib
from collections.abc import Callable, Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from reglecture.content import ASSETS
from reglecture.errors import InputError
from reglecture.parameters.lecture import Parameters
from reglecture.parameters.migration import from_format_1
from reglecture.parameters.tables import merged, nested, validated
from reglecture.parameters.toml_files import read_table

USUAL_FILE = Path("lecture.toml")
DEFAULTS_FILE = ASSETS / USUAL_FILE
_PATH_KEYS = ("fonts", "file", "recordings", "kokoro_folder", "logo")
_PATH_ENDINGS = {"chapters": ".py", "name": ".onnx"}


def usual_file() -> Path | None:
    return USUAL_FILE if USUAL_FILE.exists() else None


def load_parameters(
    file: Path | None = None,
    overrides: Mapping[str, Any] | None = None,
    report: Callable[[str], None] = lambda message: None,
) -> Parameters:
    """`overrides` has dotted keys. Paths in a file are relative to it, others to this folder."""
    layers = []
    if file:
        layers.append(_anchored(read_table(file), file.absolute().parent))
    for key, value in (overrides or {}).items():
        layers.append(_anchored(nested(key, value), Path.cwd()))
    defaults = read_table(DEFAULTS_FILE)
    for layer in (defaults, *layers):
        # So that theme = "light" in the file and --set theme.l1=... add up.
        for key in ("theme", "notation"):
            if key in layer and not isinstance(layer[key], dict):
                layer[key] = {"base": layer[key]}
    given: dict[str, Any] = reduce(merged, layers, {})
    if given and given.get("format", 1) == 1:
        given = from_format_1(given, report)
    parameters = validated(Parameters, merged(defaults, given))
    for note in parameters.theme.faint_colors():
        report(note)
    return parameters


def parse_override(assignment: str) -> tuple[str, Any]:
    """KEY=VALUE, where the value is TOML or bare text."""
    key, equals, text = (part.strip() for part in assignment.partition("="))
    if not (key and equals):
        raise InputError(f"--set {assignment}: expected KEY=VALUE, such as example.radius=3.")
    try:
        # Within an array, a trailing "# 1" is an error, and so is kept as text, not dropped.
        (value,) = tomllib.loads(f"value = [{text}]")["value"]
    except (ValueError, RecursionError):
        return key, text
    is_wording = key == "title" or key.startswith(("script.", "course."))
    return key, text if is_wording and not _is_setting(key, value) else value


def _is_setting(key: str, value: Any) -> bool:
    """Wording that happens to read as TOML, such as 1984 or [pause], is still text."""
    return isinstance(value, str | dict | bool) or key.endswith((".skip", ".include", ".choices"))


def _anchored(layer: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """With the paths at its top level, and in its tables, made absolute."""
    anchored = {}
    for key, value in layer.items():
        if isinstance(value, Mapping) and key != "script":
            anchored[key] = {name: _absolute(name, item, folder) for name, item in value.items()}
        else:
            anchored[key] = _absolute(key, value, folder)
    return anchored


def _absolute(key: str, value: Any, folder: Path) -> Any:
    """A value that is no path stays as it is."""
    ending = _PATH_ENDINGS.get(key)
    if ending and isinstance(value, list | tuple):
        return [_absolute(key, item, folder) for item in value]
    is_path = key in _PATH_KEYS or (ending and str(value).endswith(ending))
    if is_path and isinstance(value, str | Path):
        # Path.expanduser raises on a name such as ~$book.xlsx.
        return str(folder / os.path.expanduser(value))  # noqa: PTH111
    return value
