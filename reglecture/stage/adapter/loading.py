"""Loads a chapter's scene, for us or for the `manim` command."""

import sys
from pathlib import Path

from manim import Scene, config

from reglecture.chapters.importing import give_package
from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError


def scene_class(source: ChapterSource) -> type[Scene]:
    module = source.load_scene()
    classes = [it for it in vars(module).values() if isinstance(it, type) and issubclass(it, Scene)]
    own = [it for it in classes if it.__module__ == module.__name__]
    if len(own) != 1:
        raise InputError(f"{source.scene_file} must define one scene, not {len(own)}.")
    return own[0]


def adopt_the_scene_being_loaded() -> None:
    """Under `manim`, a scene imports the stage first, which lets its relative imports work."""
    if config.input_file:
        file = Path(config.input_file)
        if module := sys.modules.get(".".join(file.with_suffix("").parts)):
            give_package(module, file.absolute())
