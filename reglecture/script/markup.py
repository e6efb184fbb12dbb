"""Filled text, in which each value is fenced off from the template around it."""

import unicodedata
from typing import Self

OPEN, CLOSE = "\ue000", "\ue001"
"""Private-use characters, which no text of a user's keeps."""
VALUE = f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}"
FORMULA = f"`(?:{VALUE}|[^`{OPEN}])+`"
_NO_FENCES = str.maketrans("", "", OPEN + CLOSE)


class Markup(str):
    """A filled template. Outside its values, `backticks` hold formulas and [brackets] cues."""

    key = ""
    """Where the template is written, for an error to name."""

    def written_at(self, key: str) -> Self:
        self.key = key
        return self

    @property
    def plain(self) -> str:
        return unicodedata.normalize("NFC", unfenced(self))


def fenced(text: str) -> str:
    return OPEN + unfenced(text) + CLOSE


def unfenced(text: str) -> str:
    return text.translate(_NO_FENCES)
