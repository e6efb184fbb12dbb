"""What the rest of the lecture holds, for chapters that promise it or sum it up."""

from collections.abc import Iterable

from reglecture.chapters.source import chapter_name


class RunningOrder:
    def __init__(self, chapters: Iterable[str], skipped: Iterable[str]) -> None:
        # A user's copy of one of our chapters counts as that chapter.
        self._chapters = set(map(chapter_name, chapters))
        self._skipped = set(skipped)

    def plays(self, *beats: str) -> bool:
        """Whether any of these is played. Each is written "chapter.beat"."""
        return any(
            beat.partition(".")[0] in self._chapters and beat not in self._skipped for beat in beats
        )
