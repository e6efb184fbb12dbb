"""What the rest of the lecture holds, for chapters that promise it or sum it up."""

from collections.abc import Iterable

from reglecture.chapters.source import chapter_name


def chapter_names(chapters: Iterable[str]) -> set[str]:
    """A user's copy of one of our chapters counts as that chapter."""
    return set(map(chapter_name, chapters))
