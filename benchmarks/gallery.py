"""Manim's example gallery at 1080p30, a scene per command, against `manim`."""

import os
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

GALLERY = "MANIM_GALLERY"
"""This environment variable names docs/source/examples.rst in a checkout of Manim."""
STOCK = ("manim", "-qh", "--fps", "30")
PATIENCE = 40
"""Seconds. Manim takes many minutes over one scene, which would swamp the others in a total."""
_DIRECTIVE = re.compile(r"^\.\. manim:: (\w+)\n(?: +:.*\n)*((?: .*\n|\n)*)", re.MULTILINE)


class Race(NamedTuple):
    seconds: float
    stock_seconds: float
    group: str
    """`animated`; `still` if Manim writes only a PNG, where we write a clip of 3 s; or `given_up`
    if Manim was stopped, so that the true ratio is higher."""


def scenes_in(gallery: Path) -> dict[str, str]:
    """Each scene's name, and the source of a file that holds it."""
    found = _DIRECTIVE.findall(gallery.read_text(encoding="utf-8"))
    return {name: f"from manim import *\n{textwrap.dedent(code)}" for name, code in found}


def seconds_to_run(*arguments: str, folder: str, limit: float | None = None) -> float:
    """Both sides may keep their bytecode, as an installed program does."""
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command, started = [sys.executable, "-m", *arguments], time.perf_counter()
    subprocess.run(
        command, cwd=folder, env=settings, timeout=limit, capture_output=True, check=True
    )
    return time.perf_counter() - started


def race(name: str, source: str) -> Race:
    """Each side starts from a folder that holds only the scene, and keeps its defaults."""
    file = f"{name}.py"
    with TemporaryDirectory() as ours, TemporaryDirectory() as stock:
        for folder in (ours, stock):
            Path(folder, file).write_text(source, encoding="utf-8")
        seconds = seconds_to_run("reglecture", "--silent", file, folder=ours)
        try:
            theirs = seconds_to_run(*STOCK, file, folder=stock, limit=PATIENCE)
        except subprocess.TimeoutExpired:
            return Race(seconds, PATIENCE, "given_up")
        return Race(seconds, theirs, "animated" if any(Path(stock).rglob("*.mp4")) else "still")


def measure() -> dict[str, float]:
    if not os.environ.get(GALLERY):
        print(f"    Skipped: set {GALLERY} to docs/source/examples.rst in a checkout of Manim.")
        return {}
    scenes = scenes_in(Path(os.environ[GALLERY]))
    race(*next(iter(scenes.items())))  # warms the disk's cache for both
    races = {name: race(name, source) for name, source in scenes.items()}
    figures = {name: it.stock_seconds / it.seconds for name, it in races.items()}
    for group in sorted({it.group for it in races.values()}):
        figures |= totals(group, [it for it in races.values() if it.group == group])
    return figures | totals("finished", [it for it in races.values() if it.group != "given_up"])


def totals(group: str, races: list[Race]) -> dict[str, float]:
    ours, stock = sum(it.seconds for it in races), sum(it.stock_seconds for it in races)
    return {
        f"{group}_scenes": len(races),
        f"{group}_seconds": ours,
        f"{group}_stock_seconds": stock,
        f"{group}_ratio": stock / ours,
        f"{group}_least_ratio": min(it.stock_seconds / it.seconds for it in races),
    }
