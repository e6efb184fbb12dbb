"""Puts a filled template into the course's notation, leaving its values and cues as they are."""

import re

from reglecture.parameters.notation import Notation
from reglecture.script.markup import FORMULA, VALUE, Markup

_NOT_PROSE = re.compile(rf"({FORMULA}|{VALUE})")
# The first argument of ink or part is a name, which is never shown.
_NOT_SHOWN = re.compile(rf'({VALUE}|\b(?:ink|part)\("[^"]*"|"loss")')


def restated(text: Markup, notation: Notation) -> Markup:
    def in_formula(piece: str) -> str:
        if piece == '"loss"':
            return notation.loss if len(notation.loss) == 1 else f'"{notation.loss}"'
        return piece if _NOT_SHOWN.fullmatch(piece) else notation.with_words(piece)

    def in_line(piece: str) -> str:
        if re.fullmatch(FORMULA, piece):
            return "".join(map(in_formula, _NOT_SHOWN.split(piece)))
        return piece if _NOT_PROSE.fullmatch(piece) else notation.with_words(piece)

    return Markup("".join(map(in_line, _NOT_PROSE.split(text)))).written_at(text.key)
