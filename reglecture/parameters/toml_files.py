"""Reads a TOML file, within limits, and says what is wrong with one that cannot be read."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from reglecture.errors import InputError

LONGEST_FILE = 250_000
DEEPEST = 20
_CURLY_QUOTES = "“”‘’„«»"
# tomllib takes time and memory in the square of a dotted key's parts.
_KEY_PART = r"""[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*\."""
_ENDLESS_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}){{{2 * DEEPEST}}}", re.MULTILINE)


def read_table(file: Path) -> dict[str, Any]:
    try:
        with file.open(encoding="utf-8-sig") as opened:
            text = opened.read(LONGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text, as TOML must be. Save it as UTF-8.") from error
    if len(text) > LONGEST_FILE:
        raise InputError(f"{file} has more than {LONGEST_FILE:,} characters.")
    too_deep = InputError(f"{file} has tables or lists nested more than {DEEPEST} deep.")
    if _ENDLESS_KEY.search(text):
        raise too_deep
    try:
        table = tomllib.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise InputError(f"{file} is not valid TOML: {error}.{_advice(text, error)}") from error
    _check_sizes(table, (), file)
    return table


def _advice(text: str, error: ValueError) -> str:
    """Names what a word processor or a web page left in the line, which the eye cannot see."""
    place = re.search(r"at line (\d+), column (\d+)", str(error))
    if not place:
        return ""
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2]) - 1
    if "Unescaped" in str(error) or re.search(r"\\[^\\]?$", line[: column + 1]):
        return (
            " Put text that holds a backslash in 'single quotes'."
            " Formulas are Typst, not LaTeX: `frac(a, b)`, `lambda`."
        )
    for character in line[column:] + line[:column]:
        if character in _CURLY_QUOTES:
            return f" That line has the curly quote {character}: use straight quotes."
        if not (character.isprintable() or character == "\t") or character == "−":
            name = unicodedata.name(character, "control character").lower()
            return f" That line has a {name} (U+{ord(character):04X}): retype or delete it."
    return ""


def _check_sizes(value: Any, path: tuple[str, ...], file: Path) -> None:
    if len(path) > DEEPEST:
        raise InputError(f"{file}: {'.'.join(path[:3])} is nested more than {DEEPEST} deep.")
    if isinstance(value, int) and value.bit_length() > 128:
        raise InputError(f"{file}: {'.'.join(path)} is too large a number.")
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_sizes(item, (*path, str(key)), file)
