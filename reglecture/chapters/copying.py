"""Gives the user a built-in chapter to change."""

import shutil
from pathlib import Path

from reglecture.chapters.source import SCENE, built_in_chapters
from reglecture.errors import InputError, suggestion


def copy_chapter(name: str, folder: Path) -> Path:
    """Returns the copy's scene file."""
    if name not in (built_in := built_in_chapters()):
        raise InputError(f"CHAPTER: unknown chapter {name!r}. {suggestion(name, built_in)}")
    try:
        folder.mkdir(parents=True)
    except FileExistsError as error:
        raise InputError(
            f"{folder} already exists, and is left as it is. Name another folder after the chapter."
        ) from error
    for file in built_in[name].files:
        # Contents alone, because an installed package may be read-only.
        shutil.copyfile(file, folder / file.name)
    return folder / SCENE
