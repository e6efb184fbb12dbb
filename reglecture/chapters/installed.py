"""Tells the files of Python, the libraries and this program from a user's own."""

import os
import sys
import sysconfig
from functools import cache
from pathlib import Path

from reglecture.content import ASSETS, PACKAGE

_FIXED = (sysconfig.get_path("stdlib"), PACKAGE, PACKAGE.parent / "regmath", ASSETS)


def is_installed(path: str) -> bool:
    return is_within(absolute(path), _folders(tuple(sys.path), absolute(".")))


def absolute(path: str | Path) -> str:
    """Links are not followed, as one may come to point elsewhere."""
    return os.path.normpath(Path(path).absolute())


def is_within(path: str, folders: tuple[str, ...]) -> bool:
    """By their names alone, which is quick and touches no file."""
    return any(f"{path}{os.sep}".startswith(f"{folder}{os.sep}") for folder in folders)


@cache
def _folders(search_path: tuple[str, ...], working_folder: str) -> tuple[str, ...]:
    entries = {absolute(entry) for entry in search_path} - {working_folder}
    libraries = (entry for entry in entries if any(Path(entry).glob("*.dist-info")))
    return (*map(str, _FIXED), *libraries)
