"""Manim's example gallery at 1080p30, a scene per command, against `manim`."""

import os
import re
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.timing import timed

GALLERY = "MANIM_GALLERY"
"""This environment variable names docs/source/examples.rst in a checkout of Manim."""
_DIRECTIVE = re.compile(r"^\.\. manim:: (\w+)\n(?: +:.*\n)*((?: .*\n|\n)*)", re.MULTILINE)


class Race(NamedTuple):
    seconds: float
    stock_seconds: float
    is_still: bool
    """The scene plays nothing, so `manim` writes a PNG, where we write a clip of 3 s."""


def scenes_in(gallery: Path) -> dict[str, str]:
    """Each scene's name, and the source of a file that holds it."""
    found = _DIRECTIVE.findall(gallery.read_text(encoding="utf-8"))
    return {name: f"from manim import *\n{textwrap.dedent(code)}" for name, code in found}


def race(name: str, source: str) -> Race:
    """Each side starts from a folder that holds only the scene, and keeps its defaults."""
    with TemporaryDirectory() as ours, TemporaryDirectory() as stock:
        for folder in (ours, stock):
            Path(folder, file := f"{name}.py").write_text(source, encoding="utf-8")
        return Race(
            timed("reglecture", "--silent", file, folder=Path(ours)).seconds,
            timed("manim", "-qh", "--fps", "30", file, folder=Path(stock)).seconds,
            is_still=not any(Path(stock).rglob("*.mp4")),
        )


def measure() -> dict[str, float]:
    if not os.environ.get(GALLERY):
        print(f"    Skipped: set {GALLERY} to docs/source/examples.rst in a checkout of Manim.")
        return {}
    scenes = scenes_in(Path(os.environ[GALLERY]))
    races = {name: race(name, source) for name, source in scenes.items()}
    return {
        **{name: it.stock_seconds / it.seconds for name, it in races.items()},
        **totals("animated", [it for it in races.values() if not it.is_still]),
        **totals("still", [it for it in races.values() if it.is_still]),
        **totals("all", list(races.values())),
    }


def totals(group: str, races: list[Race]) -> dict[str, float]:
    ours, stock = sum(it.seconds for it in races), sum(it.stock_seconds for it in races)
    return {
        f"{group}_scenes": len(races),
        f"{group}_seconds": ours,
        f"{group}_stock_seconds": stock,
        f"{group}_ratio": stock / ours,
        f"{group}_least_ratio": min(it.stock_seconds / it.seconds for it in races),
    }
