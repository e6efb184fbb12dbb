"""Swaps the lecture's nouns for a course's own, with their plurals, articles and capitals."""

import re
from collections.abc import Mapping

_KEYS = {
    "coefficient": "coefficient_word",
    "strength": "strength_word",
    "budget": "budget_word",
    "learning rate": "rate_word",
    "rate": "rate_word",
    "loss": "loss_word",
    "ridge regression": "ridge_word",
    "ridge": "ridge_word",
}
_NAMES = re.compile(
    r"(?<![\w'’.\[])(?P<letter>[tr])(?![^\W_]|['’:])"
    # A cue, such as [loss], is not a word, and may stand between an article and its noun.
    r"|(?<!\[)\b(?i:(?P<article>an? (?P<cue>\[\w+\])?)?"
    rf"(?P<noun>{'|'.join(_KEYS)})(?P<plural>e?s)?)\b(?!\])"
)


def renamed(text: str, letters: Mapping[str, str], words: Mapping[str, str]) -> str:
    """`letters` replaces t and r. `words` has the nouns that change, by their [notation] keys."""

    def replacement(found: re.Match[str]) -> str:
        if found["letter"]:
            return letters[found["letter"]]
        word = words.get(_KEYS[found["noun"].lower()])
        if word is None:
            return found[0]
        word = _plural(word) if found["plural"] else word
        phrase = f"{_article(word)} {found['cue'] or ''}{word}" if found["article"] else word
        return phrase[0].upper() + phrase[1:] if found[0][0].isupper() else phrase

    return _NAMES.sub(replacement, text)


def _plural(word: str) -> str:
    if word.isupper():
        return f"{word} values"
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if re.search(r"(s|x|z|ch|sh)$", word) else f"{word}s"


def _article(word: str) -> str:
    is_spelt_out = word[:2].isupper()
    return "an" if word[0] in ("AEFHILMNORSX" if is_spelt_out else "aeiouAEIOU") else "a"
