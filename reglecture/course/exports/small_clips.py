"""Compresses clips until together they fit. The copies are kept, so the next export reuses them."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from reglecture.course.exports.job import ExportJob
from reglecture.manifest import Clip
from reglecture.pipeline.keys import digest
from reglecture.video.copies import write_small_copy

_FOLDER = "exports/small-clips/"
_USUAL_RATES = {29: 52_000, 32: 41_000, 35: 33_000, 38: 27_000}
"""Quantizers, down to the coarsest that is legible, and the bytes that a second takes at each."""


def clips_within(job: ExportJob, room: int) -> dict[str, Path]:
    """Each clip's video by its name: the best that fit in `room` bytes, or else the smallest."""
    videos = {clip.name: job.video(clip) for clip in job.clips}
    if _size(videos) <= room:
        job.output.remove_others((), _FOLDER)
        return videos
    # The guess only saves attempts that are bound to fail.
    seconds = sum(clip.duration for clip in job.clips)
    promising = [it for it, rate in _USUAL_RATES.items() if rate * seconds <= room]
    for quantizer in promising or [max(_USUAL_RATES)]:
        videos = _small_copies(job, quantizer)
        if _size(videos) <= room:
            break
    return videos


def _size(videos: dict[str, Path]) -> int:
    return sum(it.stat().st_size for it in videos.values())


def _small_copies(job: ExportJob, quantizer: int) -> dict[str, Path]:
    names = {clip.name: f"{_FOLDER}{clip.name}.mp4" for clip in job.clips}
    inputs = {clip.name: digest(clip.key, quantizer) for clip in job.clips}
    job.output.claim(names.values())
    job.output.remove_others(names.values(), _FOLDER)
    stale = [it for it in job.clips if not job.output.is_current(names[it.name], inputs[it.name])]
    stale.sort(key=lambda clip: -clip.frames)
    if stale:
        job.request.report("Compressing the video to fit the package.")
    with job.threads() as threads:
        copies = threads.map(partial(_small_copy, job, quantizer), stale)
        for number, clip in enumerate(stale, 1):
            job.stage_bytes(names[clip.name], next(copies), inputs[clip.name])
            job.output.commit()  # one by one, so that a run that is stopped loses little
            job.request.report(f"Compressed {clip.name} ({number} of {len(stale)}).")
    return {clip: job.output.folder / name for clip, name in names.items()}


def _small_copy(job: ExportJob, quantizer: int, clip: Clip) -> bytes:
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "small.mp4"
        write_small_copy(copy, job.video(clip), clip.fps, quantizer, clip.title)
        return copy.read_bytes()
