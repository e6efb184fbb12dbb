"""The whole lecture at 1080p30 without a voice, against the same scenes under stock Manim."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from io import BytesIO
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import av
import numpy as np
from loky import cpu_count

from benchmarks.timing import Timed, timed
from reglecture.chapters.selection import select
from reglecture.chapters.source import ChapterSource
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.performance import staged
from reglecture.pipeline.quality import QUALITIES
from reglecture.preparation import prepare
from reglecture.video.h264 import Encoder
from reglecture.video.reader import ACCURATE

QUALITY = QUALITIES["1080p"]
PSNR_STRIDE = 7
"""Frames; short enough to land in every fade and camera move."""


def stock(chapter: ChapterSource, folder: Path) -> Timed:
    """Our scenes turn Manim's cache off, so its hashing never counts against it."""
    options = ["-qh", "--fps", "30", "--media_dir", chapter.name, "-o", "clip"]
    return timed("manim", *options, chapter.scene_file, folder=folder)


def stock_clip(chapter: ChapterSource, folder: Path) -> Path:
    return next((folder / chapter.name).rglob("clip.mp4"))


def measure() -> dict[str, float]:
    chapters = select(load_parameters())
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ours = timed("reglecture", "--silent", folder=folder)
        in_turn = {chapter: stock(chapter, folder) for chapter in chapters}
        (apart := folder / "parallel").mkdir()
        longest_first = sorted(chapters, key=lambda chapter: -in_turn[chapter].seconds)
        started = time.perf_counter()
        with ThreadPoolExecutor(cpu_count()) as pool:
            list(pool.map(stock, longest_first, [apart] * len(chapters)))
        best = time.perf_counter() - started
        stock_seconds = sum(run.seconds for run in in_turn.values())
        return {
            "seconds": ours.seconds,
            "peak_mb": ours.peak_mb,
            "stock_seconds": stock_seconds,
            "stock_peak_mb": max(run.peak_mb for run in in_turn.values()),
            "ratio": stock_seconds / ours.seconds,
            "stock_at_its_best_seconds": best,
            "ratio_to_stock_at_its_best": best / ours.seconds,
            **quality(chapters, folder),
        }


def quality(chapters: Sequence[ChapterSource], folder: Path) -> dict[str, float]:
    ours = [folder / f"out/1080p/clips/{chapter.name}.mp4" for chapter in chapters]
    theirs = [stock_clip(chapter, folder) for chapter in chapters]
    with ProcessPoolExecutor(cpu_count()) as pool:
        errors = list(pool.map(squared_errors, chapters, zip(ours, theirs, strict=True)))
        frames, moving, encoding = np.sum(list(pool.map(encoder_alone, ours)), axis=0)
    sizes = [sum(file.stat().st_size for file in files) for files in (ours, theirs)]
    return {
        **psnr("psnr", errors, np.mean),
        **psnr("worst_frame_psnr", errors, np.max),
        "megabytes": sizes[0] / 1e6,
        "size_over_stock": sizes[0] / sizes[1],
        "frames": frames,
        "moving_frames": moving,
        "x264_floor_seconds": encoding / cpu_count(),
    }


def psnr(name: str, errors: Sequence[np.ndarray], summary: Callable[..., Any]) -> dict[str, float]:
    """Of the frames' errors as `summary` takes them together: in all, and chapter by chapter."""

    def decibels(frames: np.ndarray) -> Any:
        return 10 * np.log10(255**2 / summary(frames, axis=0))

    ours, theirs = decibels(np.concatenate(errors))
    return {
        f"{name}_db": ours,
        f"stock_{name}_db": theirs,
        f"least_chapter_{name}_gain_db": min(a - b for a, b in map(decibels, errors)),
    }


def squared_errors(chapter: ChapterSource, clips: Sequence[Path]) -> np.ndarray:
    """Against the raw frames, in RGB: a row per sampled frame, and a column per clip."""

    def sampled(clip: Path) -> Iterator[np.ndarray]:
        with av.open(clip) as container:
            for frame in islice(container.decode(video=0), 0, None, PSNR_STRIDE):
                yield frame.to_ndarray(format="rgb24", interpolation=ACCURATE)

    decoded = [sampled(clip) for clip in clips]
    rows: list[list[Any]] = []

    class Comparer:
        def write(self, pixels: np.ndarray, changed: Any = None, repeat: int = 1) -> None:
            raw = pixels[..., :3].astype(np.float32)
            rows.extend([np.mean((next(it) - raw) ** 2) for it in decoded] for _ in range(repeat))

    it = prepare(chapter, load_parameters())
    with staged(chapter, it, it.reading_timings, QUALITY, Comparer(), PSNR_STRIDE) as show:
        show.run()
    return np.array(rows)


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
