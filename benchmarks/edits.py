"""The narrated lecture from cold, and then how long each kind of edit takes to see."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import timed
from reglecture.pipeline.assemble import read_manifest

EDITS = {
    "reworded": "script.tangency.beats.first_touch=That first touch is the answer, because every "
    "[smaller]smaller contour misses the diamond, and every [other]other allowed point lies on a "
    "bigger one. [pause]",
    "label_changed": "script.tangency.labels.better=lower, and allowed",
    "beat_skipped": 'script.tangency.skip=["first_touch"]',
    "descent_changed": "descent.start=0.07",
}
"""Each is made to the default lecture, whose clips stay in the cache."""
DRAFTED = ("sparsity", "tangency", "zoom", "simulation", "recap")
"""One each with a table to fit, the plane, camera moves, clouds of dots, and mostly words."""


def measure() -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        return _lecture_and_edits(folder) | _drafts(folder) | _one_chapter(folder)


def _lecture_and_edits(folder: Path) -> dict[str, float]:
    cold = timed("reglecture", folder=folder)
    manifest = read_manifest(folder / "out/1080p")
    assert manifest and manifest.lecture
    playing = sum(clip.duration for clip in manifest.clips.values())
    figures = {
        "lecture_seconds": manifest.lecture.duration,
        "playing_seconds": playing,
        "cold_seconds": cold.seconds,
        "cold_over_playing": cold.seconds / playing,
        "cold_peak_mb": cold.peak_mb,
        "nothing_changed_seconds": _seconds(folder),
    }
    for name, change in EDITS.items():
        seconds = _seconds(folder, "--set", change)
        figures |= {f"{name}_seconds": seconds, f"{name}_over_cold": seconds / cold.seconds}
    return figures


def _drafts(folder: Path) -> dict[str, float]:
    """Narrated, and each in a folder of its own, so that nothing is cached."""
    shares = {}
    for chapter in DRAFTED:
        seconds = _seconds(folder, "-q", "draft", "-o", chapter, chapter)
        manifest = read_manifest(folder / chapter / "draft")
        assert manifest
        shares[f"{chapter}_draft_over_playing"] = seconds / manifest.clips[chapter].duration
    return shares | {
        "median_draft_over_playing": median(shares.values()),
        "worst_draft_over_playing": max(shares.values()),
    }


def _one_chapter(folder: Path) -> dict[str, float]:
    all_cores = _seconds(folder, "--silent", "-o", "all", "tangency")
    one_worker = _seconds(folder, "--silent", "-o", "one", "-j", "1", "tangency")
    return {
        "one_chapter_seconds": all_cores,
        "one_chapter_one_worker_seconds": one_worker,
        "one_chapter_speed_up": one_worker / all_cores,
        "storyboard_seconds": _seconds(folder, "storyboard", "tangency"),
    }


def _seconds(folder: Path, *arguments: str) -> float:
    return timed("reglecture", *arguments, folder=folder).seconds
