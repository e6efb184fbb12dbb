"""From written forms, as captions show them, to the words that the voice says."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from reglecture.content import ASSETS
from reglecture.voice.numbers import spell_numbers

_SIGNS = {
    "=": "equals",
    "≠": "is not",
    "≈": "is about",
    "≤": "is at most",
    "≥": "is at least",
    "<": "is less than",
    ">": "is greater than",
    "+": "plus",
    "−": "minus",
    "±": "plus or minus",
    "×": "times",
    "·": "times",
    "/": "over",
    "%": "percent",
    "&": "and",
    "#": "number",
    "°": "degrees",
    "√": "the square root of",
    "∞": "infinity",
    "½": "one half",
    "→": "to",
}
# As they are written in the names of columns.
_ABBREVIATIONS = {
    "avg": "average",
    "hrs": "hours",
    "pct": "percent",
    "qty": "quantity",
    "sqft": "square feet",
    "wk": "week",
    "wks": "weeks",
    "yr": "year",
    "yrs": "years",
}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_REWRITES = [
    (r"^(?:--|[–—])$", ","),
    (r"^-$", "−"),
    (r"</?\w+>|-+>", " "),  # markup, whose brackets are no comparisons
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    (r"\|([^|]+)\|", r" the absolute value of \1 "),
    (r"‖([^‖]+)‖([₁₂∞])", r" the L\2 norm of \1 "),
    (r"‖([^‖]+)‖", r" the norm of \1 "),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"(?<=[a-z])/(?=[a-z]{2})", " per "),
    (r"(?<=\d)D\b", " D"),
    # Alone, this letter would be read as the article.
    ("[𝑎𝐴]|(?<![A-Za-z])[aA](?=[\u0302₀-₉ᵢⱼₖ²³\\d]| $)", " eigh "),
    ("\u0302", " hat "),
    ("[₀-₉]+|[ᵢⱼₖ]", r" \g<0> "),
    (r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " "),
]
_PARTS = re.compile(r"""(?P<open>["“‘'(\[]*)(?P<core>.*?)(?P<close>["”’')\].,;:!?…]*)""", re.S)
_GREEK = re.compile("[Α-ΡΣ-Ωα-ω]")
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,;:]")


class Speller:
    """Spells out written words, with the user's pronunciations laid over the built-in ones."""

    def __init__(self, pronunciations: Mapping[str, str], voice: str) -> None:
        built_in = tomllib.loads((ASSETS / "pronunciations.toml").read_text(encoding="utf-8"))
        tuned = built_in.pop("voices").get(PurePath(voice).stem, {})
        self._pronunciations: dict[str, str] = _ABBREVIATIONS | built_in | tuned
        self._pronunciations.update(pronunciations)

    def spell(self, words: Sequence[str]) -> list[str]:
        """What is said for each word: perhaps several words, perhaps nothing."""
        return [self._word(word) for word in words]

    def _word(self, word: str) -> str:
        if word in self._pronunciations:
            return self._pronunciations[word]
        parts = _PARTS.fullmatch(word.replace("’", "'"))
        assert parts
        said = self._listed(parts["core"]) or " ".join(
            self._listed(token) or token for token in plain_words(parts["core"])
        )
        marks = re.findall("[.,;:!?]", parts["close"].replace("…", ","))
        return re.sub(" (?=[,;:])", "", said) + "".join(marks[-1:])

    def _listed(self, word: str) -> str | None:
        stem = word.removesuffix("'s")
        said = self._pronunciations.get(stem) or self._pronunciations.get(stem.lower())
        if not said or stem == word:
            return said
        return f"{said[:-2]}z]]" if said.endswith("]]") else f"{said}'s"


def plain_words(written: str) -> list[str]:
    """Words of letters only. No bracket survives, so none can open a block of phonemes."""
    text = re.sub(r"\w", _without_hat, written)
    text = re.sub(r"(?:\^|\*\*)(-?\d+)(?![.\d])", lambda it: it[1].translate(_SUPERSCRIPTS), text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = spell_numbers(text)
    text = "".join(f" {_SIGNS[sign]} " if sign in _SIGNS else sign for sign in text)
    text = spell_numbers(unicodedata.normalize("NFKC", text))  # subscripts are digits by now
    text = _GREEK.sub(_letter_name, text)
    return _TOKEN.findall(re.sub(r" +'s\b", "'s", text))


def _letter_name(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[0]).split()[-1].lower()
    return f" {name.replace('lamda', 'lambda')} "


def _without_hat(letter: re.Match[str]) -> str:
    """Parts ŵ into w and a combining hat, but leaves the accent of a word such as "rôle"."""
    parted = unicodedata.normalize("NFD", letter[0])
    in_a_word = re.search("[A-Za-z]{2}", letter.string)
    return parted if parted.endswith("\u0302") and not in_a_word else letter[0]
