"""The narrated lecture from cold, and then how long each kind of edit takes to see."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import timed
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.assemble import read_manifest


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
        one_value = seconds("--set", "descent.start=0.07")
        storyboards = sorted(seconds("storyboard", chapter) for chapter in chapters)
        drafts = sorted(seconds("-q", "draft", chapter) for chapter in chapters)
        return {
            "lecture_seconds": manifest.lecture.duration,
            "playing_seconds": playing,
            "cold_seconds": cold.seconds,
            "cold_over_playing": cold.seconds / playing,
            "cold_peak_mb": cold.peak_mb,
            "nothing_changed_seconds": unchanged,
            "descent_changed_seconds": one_value,
            "descent_changed_over_cold": one_value / cold.seconds,
            "median_storyboard_seconds": storyboards[len(chapters) // 2],
            "slowest_storyboard_seconds": storyboards[-1],
            "median_draft_seconds": drafts[len(chapters) // 2],
            "slowest_draft_seconds": drafts[-1],
            "first_ever_draft_seconds": seconds("-q", "draft", "-o", "new", "tangency"),
        }
