"""The errors that are reported as a message, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class LectureError(Exception):
    """Something outside the program stopped the run: a full disk, no network, a dead worker."""

    exit_code = 1


class InputError(LectureError):
    """The user's parameters, script or data are at fault; the message names the key or cell."""

    exit_code = 2


def nearest_name(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name; empty if none is near."""
    by_lower_case = {name.lower(): name for name in known}
    close = get_close_matches(typed.lower(), by_lower_case, n=1)
    return f"Did you mean {by_lower_case[close[0]]!r}?" if close else ""


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists them all."""
    names = list(dict.fromkeys(known))
    return nearest_name(typed, names) or f"Choose from: {', '.join(names)}."
