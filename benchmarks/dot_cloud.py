"""A cloud of dots appearing: our stage and encoder, against stock Manim's group of `Dot`s."""

import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import av
import manim
import numpy as np

from reglecture.parameters.load import load_parameters
from reglecture.parameters.theme import Theme
from reglecture.pipeline.quality import QUALITIES
from reglecture.stage import NOT_ZERO_DOT, PANELS, ZERO_DOT, Plane, Value, View, fade_in, together
from reglecture.stage.adapter.clock import Clocked
from reglecture.stage.adapter.hooks import set_up_manim
from reglecture.stage.adapter.renderer import FrameRenderer
from reglecture.stage.adapter.settings import manim_settings
from reglecture.stage.layout import HEIGHT, WIDTH
from reglecture.stage.theming import color_of, use_theme
from reglecture.video import VideoWriter
from regmath import L1, Simulation, simulate

DOTS, SECONDS = 5000, 8
QUALITY = QUALITIES["1080p"]
FRAMES = SECONDS * QUALITY.fps
FIELD = View(0, 0, 10, 10)

Render = Callable[[Simulation, Theme, Path], Path]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_mb: float
    file_mb: float


def render_ours(trials: Simulation, theme: Theme, folder: Path) -> Path:
    video, plane, shown = folder / "cloud.mp4", Plane(PANELS, FIELD), Value(0.0)

    def so_far(chosen: np.ndarray) -> Callable[[], np.ndarray]:
        return lambda: trials.centers[np.flatnonzero(chosen[: int(shown())])]

    clouds = [
        plane.cloud(so_far(~trials.zero), NOT_ZERO_DOT),
        plane.cloud(so_far(trials.zero), ZERO_DOT),
    ]
    motion = together(fade_in(clouds).during(0, 0), shown.to(len(trials.centers), manim.smooth))
    with manim_settings(*QUALITY, theme.background), VideoWriter(video, *QUALITY) as writer:
        set_up_manim(theme, None)
        FrameRenderer(scene := Clocked(), writer)
        scene.run_frames(FRAMES, motion)
    return video


def render_stock(trials: Simulation, theme: Theme, folder: Path) -> Path:
    """The same dots, in the same places and at the same pace, with Manim's default settings."""
    unit = manim.config.frame_height / HEIGHT
    pixels = Plane(PANELS, FIELD).to_screen(trials.centers)
    places = (pixels - (WIDTH / 2, HEIGHT / 2)) * (unit, -unit)
    use_theme(theme)
    styles = [ZERO_DOT if zero else NOT_ZERO_DOT for zero in trials.zero]

    class Cloud(manim.Scene):
        def construct(self) -> None:
            dots = (
                manim.Dot((x, y, 0), radius=radius * unit, color=color_of(ink))
                for (x, y), (ink, radius, _) in zip(places, styles, strict=True)
            )
            self.play(manim.ShowIncreasingSubsets(manim.VGroup(*dots)), run_time=SECONDS)

    settings = {
        "pixel_width": QUALITY.width,
        "pixel_height": QUALITY.height,
        "frame_rate": QUALITY.fps,
        "background_color": theme.background,
        "media_dir": str(folder),
        "progress_bar": "none",
        "verbosity": "ERROR",
    }
    with manim.tempconfig(settings):
        Cloud().render()
    return next(folder.rglob("Cloud.mp4"))


def timed(render: Render, dots: int) -> Cost:
    trials, theme = simulate("round", L1(), dots), load_parameters().theme
    with TemporaryDirectory() as folder:
        start, processor_start = time.perf_counter(), time.process_time()
        video = render(trials, theme, Path(folder))
        seconds, processor = time.perf_counter() - start, time.process_time() - processor_start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        with av.open(video) as container:
            if (frames := container.streams.video[0].frames) != FRAMES:
                raise RuntimeError(f"{render.__name__} made {frames} frames, not {FRAMES}")
        peak_bytes = peak if sys.platform == "darwin" else 1024 * peak
        return Cost(seconds, processor, peak_bytes / 1e6, video.stat().st_size / 1e6)


def cold(render: Render, dots: int) -> Cost:
    """In a new process, whose imports are over before the clock starts."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(timed, render, dots).result()


def measure(dots: int = DOTS) -> dict[str, float]:
    ours, stock = cold(render_ours, dots), cold(render_stock, dots)
    return {
        "dots": dots,
        **{f"our_{name}": value for name, value in ours._asdict().items()},
        **{f"stock_{name}": value for name, value in stock._asdict().items()},
        "ratio": stock.seconds / ours.seconds,
    }
