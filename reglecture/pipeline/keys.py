"""Digests of what a clip is known to depend on, taken without loading Manim or a scene."""

import hashlib
import json
import sys
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import cairo

from reglecture.chapters.source import ChapterSource
from reglecture.content import ASSETS, PACKAGE
from reglecture.pipeline.request import Request
from reglecture.preparation import (
    course_shown,
    gives_credits,
    opening_title,
    takes_example_from_data,
)
from reglecture.script.wording import COMMON, COMMON_FILE

_LIBRARIES = (
    "av", "charset-normalizer", "fastexcel", "fonttools", "jinja2", "manim", "num2words", "numpy",
    "onnxruntime", "pillow", "piper-tts", "polars", "pycairo", "scikit-learn",
    "scipy", "typst",
)  # fmt: skip
_NOT_IN_A_CLIP = {"_content", "cli", "course"}
_SPOKEN = {"beats", "after"}


def file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def digest(*inputs: Any) -> str:
    """A path among the inputs stands for its name and contents, wherever it is kept."""

    def contents(path: Path) -> Any:
        if path.is_dir():
            return sorted(file for file in path.iterdir() if file.name != "__pycache__")
        return [path.name, file_digest(path) if path.is_file() else None]

    return hashlib.sha256(json.dumps(inputs, default=contents).encode()).hexdigest()[:24]


class ClipKeys:
    def __init__(self, request: Request) -> None:
        self._request = request

    def of(self, chapter: ChapterSource) -> str:
        changes = self._request.parameters.changes_to(chapter.name)
        return digest(self.wordless(chapter), changes, self._recordings(chapter))

    def wordless(self, chapter: ChapterSource) -> str:
        """All but rewording and recordings, which reach the picture only through their times."""
        parameters = self._request.parameters
        changes = parameters.changes_to(chapter.name)
        return digest(
            self._shared,
            chapter.name,
            _users_files(chapter) if chapter.is_users else chapter.files,
            {name: self._table(chapter, name) for name in chapter.table_names},
            self._examples_data(chapter),
            {name: change for name, change in changes.items() if name not in _SPOKEN},
            [opening_title(chapter, parameters), gives_credits(chapter, parameters)],
            course_shown(chapter, parameters).model_dump(),
        )

    def family(self, chapter: ChapterSource) -> str:
        """Clips of one family make the same video of the same shapes."""
        request = self._request
        return digest(
            self._tools, chapter.name, request.quality, request.parameters.theme.background
        )

    @cached_property
    def _tools(self) -> str:
        code = [
            file
            for package in (PACKAGE, PACKAGE.parent / "regmath")
            for file in sorted(package.rglob("*.py"))
            if file.relative_to(package).parts[0] not in _NOT_IN_A_CLIP
        ]
        return digest(code, sys.version_info[:2], cairo.cairo_version(), *map(version, _LIBRARIES))

    @cached_property
    def _shared(self) -> str:
        request, parameters = self._request, self._request.parameters
        voice = parameters.voice
        return digest(
            self._tools,
            [COMMON_FILE, ASSETS / "pronunciations.toml", parameters.script.get(COMMON)],
            [request.quality, request.silent, request.burn_captions],
            [parameters.theme.model_dump(), parameters.notation.model_dump(), parameters.fonts],
            voice.model_dump(exclude={"recordings", "kokoro_folder"}),
            [] if request.silent else voice.own_files(),
        )

    def _table(self, chapter: ChapterSource, name: str) -> Any:
        """Defaults are in the code, so a chapter whose table is not set need not be loaded."""
        parameters = self._request.parameters
        if name in chapter.own_table_names and name not in parameters.chapter_tables:
            return {}
        table = chapter.table(name, parameters)
        return table.model_dump(exclude_defaults=True) if hasattr(table, "model_dump") else table

    def _examples_data(self, chapter: ChapterSource) -> list[Any]:
        """With `features`, a radius that is typed differs from none, even at the default value."""
        parameters = self._request.parameters
        if not takes_example_from_data(chapter, parameters):
            return []
        return [self._table(chapter, "data"), parameters.example.has_own_radius]

    def _recordings(self, chapter: ChapterSource) -> list[Path]:
        folder = self._request.parameters.voice.recordings
        if self._request.silent or not (folder and folder.is_dir()):
            return []
        return sorted(file for file in folder.iterdir() if file.name.startswith(f"{chapter.name}."))


def _users_files(chapter: ChapterSource) -> list[Any]:
    """The same code reads other files if it is kept, or run, in another folder."""
    return [chapter.main_files, str(chapter.folder.resolve()), str(Path.cwd())]


def published_key(key: str, *read: Any) -> str:
    """It also stands for what the scene read, so outputs made from the clip follow that too."""
    return f"{key}-{digest(*read)[:12]}"


def cache_key(published: str) -> str:
    return published.partition("-")[0]
