"""Manim's configuration while we render."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from manim import tempconfig


@contextmanager
def manim_settings(width: int, height: int, fps: int, background: str) -> Iterator[None]:
    """Overrides any manim.cfg, and gives Manim a scratch folder that no other process uses."""
    with TemporaryDirectory(prefix="reglecture-") as scratch:
        settings = {
            "renderer": "cairo",
            "pixel_width": width,
            "pixel_height": height,
            "frame_height": 8.0,
            "frame_width": 8.0 * 16 / 9,
            "frame_rate": fps,
            "background_color": background,
            "background_opacity": 1.0,
            "media_dir": scratch,
            "log_to_file": False,
            "verbosity": "ERROR",
            "seed": 0,
        }
        with tempconfig(settings):
            yield
