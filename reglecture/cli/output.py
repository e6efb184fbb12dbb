"""Messages go to standard error, so that standard output holds only what was asked for."""

import sys
from io import TextIOWrapper


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def allow_any_text() -> None:
    """A console shows escapes for the characters that it lacks. A file or a pipe gets UTF-8."""
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, TextIOWrapper):
            if stream.isatty():
                stream.reconfigure(errors="backslashreplace")
            else:
                stream.reconfigure(encoding="utf-8", errors=errors)
