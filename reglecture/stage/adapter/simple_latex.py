"""Translates simple LaTeX to the markup of our labels, and refuses the rest."""

import re

from reglecture.errors import InputError
from reglecture.script.markup import fenced

_MATRIX_BRACKET = re.compile(r"\\left(\\?.)\s*\\begin\{array\}.*\\right(\\?.)", re.DOTALL)
_SAME_NAME = (
    "alpha|beta|gamma|delta|eta|theta|lambda|mu|pi|rho|sigma|tau|omega|Delta|Sigma|Omega"
    "|sin|cos|tan|exp|log|ln|dots|times|quad"
)
_TOKEN = re.compile(rf"([_^]?)(\\(?:{_SAME_NAME}|cdot|circ)(?![A-Za-z])|\\%|.)", re.DOTALL)
"""A command or a character, with the mark that makes it a subscript or a superscript."""
_RENAMED = {"\\cdot": "dot.op", "\\circ": "∘", "\\%": "%", "/": "\\/", ",": "\\,", "}": ")"}
_SPECIAL_IN_MATHS = set('\\#$%&~"`{')
_SPECIAL_IN_WORDS = set("\\{}%&#~^_")


def from_words(latex: str) -> str:
    """Words alternate with mathematics between dollar signs."""
    pieces = latex.split("$")
    if len(pieces) % 2 == 0 or _SPECIAL_IN_WORDS & set("".join(pieces[::2])):
        raise InputError("It holds a command.")
    return "".join(from_maths(it) if index % 2 else fenced(it) for index, it in enumerate(pieces))


def from_maths(latex: str) -> str:
    if brackets := _MATRIX_BRACKET.fullmatch(latex.strip()):
        # Manim sets each bracket alone, with a dot for the other.
        left, right = brackets.groups()
        bracket = left if right == "." else right
        return f"`stretch(\\{bracket[-1]}, size: #240%)`"
    source = ""
    for script, token in _TOKEN.findall(latex.strip()):
        if script:
            source = (source or '""') + script  # a script needs a base
        elif not _continues_a_number(source, token):
            source += " "  # Typst would read letters side by side as one name
        source += "(" if script and token == "{" else _translated(token)
    return f"`{source}`" if source.strip() else ""


def _continues_a_number(source: str, token: str) -> bool:
    return token in "0123456789." and bool(re.search(r"(^| )[\d.]+$", source))


def _translated(token: str) -> str:
    if token in _RENAMED:
        return _RENAMED[token]
    if token in _SPECIAL_IN_MATHS:
        raise InputError("It holds a command.")
    return token.removeprefix("\\")
