"""Shorten long names for a chart, so that what tells them apart stays."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

PART = re.compile(r"(?:\d+|[A-Z]?[a-z]+|[^\W\d_]+|.)[\W_]*", re.DOTALL)
"""A word or a number, with the spaces and marks that follow it."""
ALIKE = 8
"""A cut in the middle keeps about this many of a name's first letters."""


def shortened(names: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    """Each name that is too long and starts as another does, with "…" for the words left out.

    Other names are returned whole: they stay distinct when a chart cuts them in the middle.
    """
    short = []
    for name in names:
        alike = [other for other in names if other != name and other[:ALIKE] == name[:ALIKE]]
        short.append(_elided(name, alike, fits) if alike and not fits(name) else name)
    return short


def cut(name: str, most: int) -> str:
    """At most `most` letters: its opening words, or its ends if it has no spaces to cut at."""
    if len(name) <= most:
        return name
    opening = name[:most].rpartition(" ")[0]
    return f"{opening}…" if len(opening) > most / 2 else f"{name[: most - 9]}…{name[-8:]}"


def within_letters(names: Sequence[str], most: int) -> list[str]:
    return [cut(name, most) for name in shortened(names, lambda name: len(name) <= most)]


def _elided(name: str, alike: list[str], fits: Callable[[str], bool]) -> str:
    parts = PART.findall(name)
    kept = {_first_difference(parts, PART.findall(other)) for other in alike}
    last = max(kept)
    # As room allows: the opening word, the words leading up to what differs, and those after it.
    for run in ([0], range(last - 1, 0, -1), range(last + 1, len(parts))):
        for index in run:
            if not fits(_joined(parts, kept | {index})):
                break
            kept.add(index)
    return _joined(parts, kept)


def _first_difference(parts: list[str], others: list[str]) -> int:
    """The last part, if the other name only adds to this one."""
    pairs = enumerate(zip_longest(parts, others))
    return min(next(index for index, (ours, theirs) in pairs if ours != theirs), len(parts) - 1)


def _joined(parts: list[str], kept: set[int]) -> str:
    text = "".join(part if index in kept else "…" for index, part in enumerate(parts))
    text = re.sub(r"[\s_,:(]*…+", "…", text)
    return text.removesuffix("…") if text.count("…") > 1 else text  # one mark shows that it is cut
