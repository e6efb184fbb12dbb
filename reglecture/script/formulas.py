"""Writes a line of markup as Typst source, in which formulas can name only mathematics."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import typst

from reglecture.errors import InputError, nearest_name
from reglecture.script.latex import latex_advice
from reglecture.script.markup import FORMULA, OPEN, VALUE, Markup, unfenced

EMPTY_ROOT: Any = Path(__file__).with_name("__init__.py")
"""Typst reads only beneath its root, and nothing lies beneath a file.

It is typed as Any because typst's stubs want a root of the same type as the source.
"""
NEVER_ASSIGNED = "\U000efffd"
DEEPEST = 12
MOST_PARTS = 50
"""Typst overflows a stack of 1 MB, as on Windows, at about 90 scripts upon scripts."""
_FUNCTIONS = (
    "abs", "accent", "attach", "bb", "binom", "bold", "cal", "cancel", "cases", "class", "display",
    "frac", "frak", "ink", "inline", "italic", "limits", "lr", "mat", "mid", "mono", "norm", "op",
    "overbrace", "overbracket", "overline", "overparen", "overshell", "part", "root", "round",
    "sans", "scr", "script", "scripts", "serif", "sqrt", "sscript", "stretch", "text",
    "underbrace", "underbracket", "underline", "underparen", "undershell", "upright", "vec",
)  # fmt: skip
_ARGUMENTS = (
    "align|bl|br|cramped|cross|delim|dotless|gap|inline|inverted|limits|reverse|size|style|tl|tr"
    "|weight"
)
# The only code that may follow "#".
_CONSTANT = r"true|false|none|auto|left|center|right|[1-3]?[0-9]{1,2}%|[0-3](?:\.[0-9]{1,2})?em"
_TOKENS = re.compile(
    rf"(?P<value>{VALUE})"
    rf'|(?P<string>"(?:{VALUE}|\\[^{OPEN}]|[^"\\{OPEN}])*")'
    rf"|(?P<escape>\\u\{{[0-9A-Fa-f]+\}}|\\[^\s{OPEN}]?)"
    rf"|(?P<argument>(?:{_ARGUMENTS}):(?: *#(?:{_CONSTANT})(?= *[,)]))?)"
    r"|(?P<name>[A-Za-z][A-Za-z0-9]+)(?P<modifiers>(?:\.[^\W\d_]+)*)"
    r"|(?P<special>[#$]|/(?=[/*])|(?<=\*)/)"
    r"|(?P<other>.)",
    re.DOTALL,
)
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_JOINERS = "^_/√∛∜!'"


def to_typst(line: str) -> str:
    # Kerned digits would make a changing number jitter.
    source = "#set text(kerning: false);" if re.search(f"{OPEN}−?\\d", line) else ""
    for piece in re.finditer(f"({FORMULA})|`?(?:{VALUE}|[^`])+|`", line):
        source += f"${_formula(piece[1][1:-1])}$" if piece[1] else f"#{quoted(piece[0])};"
    return source


def quoted(text: str) -> str:
    """The one place where users' text enters Typst: as a string, which it never interprets."""
    return f'"{_escaped(text)}"'


def _escaped(text: str) -> str:
    printable = (c if c.isprintable() or c == NEVER_ASSIGNED else " " for c in Markup(text).plain)
    return re.sub(r'["\\]', r"\\\g<0>", "".join(printable))


def _formula(formula: str) -> str:
    if advice := latex_advice(re.sub(f'{VALUE}|"[^"]*"', " ", formula)):
        raise InputError(advice)
    tokens = list(_TOKENS.finditer(formula.strip()))
    _check_nesting([token["other"] for token in tokens if token["other"]])
    if len(re.findall(r"\.[^\W\d_]", formula)) > MOST_PARTS:
        raise InputError(f"it has more than {MOST_PARTS} modifiers.")
    return "".join(map(_token, tokens))


def _token(token: re.Match[str]) -> str:
    text = token[0]
    if token["value"]:
        return f"#{quoted(text)};"
    if token["string"]:
        return re.sub(VALUE, lambda value: _escaped(value[0]), text)
    if token["name"]:
        _check_name(token["name"], token["modifiers"])
    if token["special"]:
        return f"\\{text}"
    if token["other"] == '"':
        raise InputError("a quotation mark is not closed.")
    # A last backslash would escape whatever we write next.
    return "\\ " if text == "\\" else unfenced(text)


def _check_name(name: str, modifiers: str) -> None:
    kind = "function" if name in _FUNCTIONS else _symbols().get(name)
    if kind is None:
        fault = f'{name} is no symbol or function of Typst\'s maths. For a word, write "{name}".'
        raise InputError(f"{fault} {nearest_name(name, [*_FUNCTIONS, *_symbols()])}".strip())
    if modifiers and kind != "symbol":
        raise InputError(f"{name}{modifiers}: only a symbol takes a modifier, as in arrow.r.")


@cache
def _symbols() -> dict[str, str]:
    """Typst's symbols, and its operators and spaces, which it calls content."""
    listing = b"#metadata(dictionary(math).pairs().map(((name, it)) => (name, str(type(it)))))"
    found = typst.query(
        listing, "metadata", field="value", one=True, root=EMPTY_ROOT, ignore_system_fonts=True
    )
    return {name: kind for name, kind in json.loads(found) if kind in ("symbol", "content")}


def _check_nesting(characters: list[str]) -> None:
    """Typst recurses on each bracket, script and fraction, and may set its contents twice."""
    awaited: list[str] = []
    parts = 0
    for character in characters:
        opens = unicodedata.category(character) == "Ps" or character in "⌜⌞⎰"
        parts += opens or character in _JOINERS
        if opens:
            awaited.append(_BRACKETS.get(character, chr(ord(character) + 1)))
        elif awaited[-1:] == [character]:
            awaited.pop()
        if len(awaited) > DEEPEST:
            raise InputError(f"brackets are nested more than {DEEPEST} deep.")
    if parts > MOST_PARTS:
        raise InputError(f"it has more than {MOST_PARTS} brackets, scripts and fractions.")
