"""The narrated lecture from cold, and then how long each kind of edit takes to see."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import timed
from reglecture.parameters.load import load_parameters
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


def measure() -> dict[str, float]:
    chapters = load_parameters().chapters
    with TemporaryDirectory() as scratch:

        def seconds(*arguments: str) -> float:
            return timed("reglecture", *arguments, folder=Path(scratch)).seconds

        cold = timed("reglecture", folder=Path(scratch))
        manifest = read_manifest(Path(scratch, "out/1080p"))
        assert manifest and manifest.lecture
        playing = sum(clip.duration for clip in manifest.clips.values())
        unchanged = seconds()
        edits = {name: seconds("--set", change) for name, change in EDITS.items()}
        storyboards = sorted(seconds("storyboard", chapter) for chapter in chapters)
        drafts = sorted(seconds("-q", "draft", chapter) for chapter in chapters)
        one_worker = seconds("-o", "one", "--silent", "-j", "1", "tangency")
        return {
            "lecture_seconds": manifest.lecture.duration,
            "playing_seconds": playing,
            "cold_seconds": cold.seconds,
            "cold_over_playing": cold.seconds / playing,
            "cold_peak_mb": cold.peak_mb,
            "nothing_changed_seconds": unchanged,
            **{f"{name}_seconds": taken for name, taken in edits.items()},
            **{f"{name}_over_cold": taken / cold.seconds for name, taken in edits.items()},
            "one_chapter_seconds": seconds("-o", "all", "--silent", "tangency"),
            "one_chapter_one_worker_seconds": one_worker,
            "median_storyboard_seconds": storyboards[len(chapters) // 2],
            "slowest_storyboard_seconds": storyboards[-1],
            "median_draft_seconds": drafts[len(chapters) // 2],
            "slowest_draft_seconds": drafts[-1],
            "first_ever_draft_seconds": seconds("-q", "draft", "-o", "new", "tangency"),
        }
