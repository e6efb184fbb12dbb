"""The whole lecture at 1080p30 without a voice, against one stock Manim per core."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import av
import numpy as np
from loky import cpu_count

from benchmarks.picture import QUALITY, errors
from benchmarks.timing import Timed, timed
from reglecture.chapters.selection import select
from reglecture.chapters.source import ChapterSource
from reglecture.parameters.load import load_parameters
from reglecture.video.h264 import Encoder

GHOST_LEVELS = 3
"""The most that an empty background may stray."""


def stock(chapter: ChapterSource, folder: Path) -> Timed:
    """Our scenes turn Manim's cache off, so its hashing never counts against it."""
    options = ["-qh", "--fps", "30", "--media_dir", chapter.name, "-o", "clip"]
    return timed("manim", *options, chapter.scene_file, folder=folder)


def our_clip(chapter: ChapterSource, folder: Path) -> Path:
    return folder / f"out/1080p/clips/{chapter.name}.mp4"


def stock_clip(chapter: ChapterSource, folder: Path) -> Path:
    return next((folder / chapter.name).rglob("clip.mp4"))


def measure() -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        return speed(Path(scratch)) | picture(Path(scratch))


def speed(folder: Path) -> dict[str, float]:
    ours = timed("reglecture", "--silent", folder=folder)
    chapters = select(load_parameters())
    largest_first = sorted(chapters, key=lambda it: -our_clip(it, folder).stat().st_size)
    started = time.perf_counter()
    with ThreadPoolExecutor(cpu_count()) as pool:
        runs = list(pool.map(stock, largest_first, [folder] * len(chapters)))
    stock_seconds = time.perf_counter() - started
    return {
        "seconds": ours.seconds,
        "peak_mb": ours.peak_mb,
        "stock_seconds": stock_seconds,
        "stock_peak_mb": max(run.peak_mb for run in runs),
        "ratio": stock_seconds / ours.seconds,
    }


def picture(folder: Path) -> dict[str, float]:
    chapters = select(load_parameters())
    ours = [our_clip(chapter, folder) for chapter in chapters]
    theirs = [stock_clip(chapter, folder) for chapter in chapters]
    with ProcessPoolExecutor(cpu_count()) as pool:
        found = list(pool.map(errors, chapters, zip(ours, theirs, strict=True)))
        frames, moving, encoding = np.sum(list(pool.map(encoder_alone, ours)), axis=0)
    sizes = [sum(file.stat().st_size for file in files) for files in (ours, theirs)]
    squared, ghosts = [it.squared for it in found], np.concatenate([it.ghost for it in found])
    return {
        **psnr("psnr", squared, np.mean),
        **psnr("worst_frame_psnr", squared, np.max),
        "worst_ghost_levels": ghosts[:, 0].max(),
        "share_of_frames_with_a_ghost": np.mean(ghosts[:, 0] > GHOST_LEVELS),
        "stock_worst_ghost_levels": ghosts[:, 1].max(),
        "stock_share_with_a_ghost": np.mean(ghosts[:, 1] > GHOST_LEVELS),
        "megabytes": sizes[0] / 1e6,
        "size_over_stock": sizes[0] / sizes[1],
        "frames": frames,
        "moving_frames": moving,
        "x264_floor_seconds": encoding / cpu_count(),
    }


def psnr(name: str, squared: Sequence[np.ndarray], summary: Callable[..., Any]) -> dict[str, float]:
    """Of the frames' errors as `summary` takes them together: in all, and chapter by chapter."""

    def decibels(frames: np.ndarray) -> Any:
        return 10 * np.log10(255**2 / summary(frames, axis=0))

    ours, theirs = decibels(np.concatenate(squared))
    return {
        f"{name}_db": ours,
        f"stock_{name}_db": theirs,
        f"least_chapter_{name}_gain_db": min(a - b for a, b in map(decibels, squared)),
    }


def encoder_alone(clip: Path) -> tuple[int, int, float]:
    """All frames, those that move, and the processor time that x264 needs for the latter."""
    moving, seconds = 0, 0.0
    with av.open(clip) as source, av.open(BytesIO(), "w", "mp4") as nowhere:
        encoder, before = Encoder(nowhere, *QUALITY), b""
        for frame in source.decode(video=0):
            if (luma := bytes(frame.planes[0])) != before:
                started = time.thread_time()
                frame.time_base = nowhere.streams.video[0].codec_context.time_base
                encoder.add(frame, 1)
                moving, seconds = moving + 1, seconds + time.thread_time() - started
            before = luma
        return source.streams.video[0].frames, moving, seconds
