"""Matches the names that a user types to a table's own, and lists them in messages."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from reglecture.errors import InputError, nearest_name


def folded(text: str) -> str:
    return re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", text)).strip().casefold()


def listing(items: Iterable[object], most: int = 60) -> str:
    shown = [repr(item) for item in items]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most:,} more" if shown[most:] else "")


def matching(typed: str, names: Collection[str]) -> list[str]:
    """The name itself, or else those that differ from it in case or spacing."""
    if typed in names:
        return [typed]
    return [name for name in names if folded(name) == folded(typed)]


def only_match(typed: str, matches: list[str], key: str) -> str:
    if len(matches) > 1:
        raise InputError(f"{key}: {typed!r} could be any of {listing(matches)}.")
    return matches[0]


def no_such(kind: str, typed: str, names: Collection[str]) -> str:
    """`kind` is "column" or "feature"."""
    sentences = (
        f"there is no {kind} {typed!r}.",
        nearest_name(typed, names),
        f"The {kind}s are {listing(names)}.",
    )
    return " ".join(filter(None, sentences))
