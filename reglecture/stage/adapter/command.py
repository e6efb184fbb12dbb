"""Lets `manim FOLDER/scene.py` run a chapter that imports its own modules."""

import sys
from pathlib import Path

from manim import config

from reglecture.chapters.importing import give_package


def adopt_the_scene_being_loaded() -> None:
    """A scene imports the stage before its relative imports, which then have a package."""
    if config.input_file:
        file = Path(config.input_file)
        if module := sys.modules.get(".".join(file.with_suffix("").parts)):
            give_package(module, file.absolute())
