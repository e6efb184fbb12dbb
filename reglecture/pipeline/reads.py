"""What a user's scene has read, and whether it is still the same."""

import glob
import json
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from reglecture.pipeline.keys import digest, file_digest

WATCH_LOG = "REGLECTURE_WATCH_LOG"
"""Under `--watch`, this environment variable names a folder where each process logs its reads."""
_LARGEST_HASHED = 16 * 2**20
_BYTECODE = "__pycache__"


class Kind(StrEnum):
    PATH = "path"
    """A file's contents, or that there is a folder or nothing by that name."""
    LISTING = "listing"
    MATCHES = "matches"
    """The names that fit a pattern."""
    PACKAGE = "package"


class Read(NamedTuple):
    kind: str
    name: str

    def stamp(self) -> str:
        """Quick to take, and changed by any save. It is empty if there is nothing to read."""
        path = Path(self.name)
        try:
            if self.kind == Kind.PACKAGE:
                return digest([_file_stamp(file) for file in _package_files(self.name)])
            if self.kind == Kind.MATCHES:
                return digest(matches(self.name))
            if self.kind == Kind.LISTING:
                return digest(sorted({it.name for it in path.iterdir()} - {_BYTECODE}))
            if path.is_dir():
                return str(path.resolve())
            return f"{_file_stamp(path)} {path.stat().st_ctime_ns}"
        except (OSError, ValueError):
            return ""

    def state(self) -> str:
        """As the stamp, but a file of modest size counts by its contents."""
        path = Path(self.name)
        try:
            if self.kind == Kind.PATH and path.is_file() and path.stat().st_size <= _LARGEST_HASHED:
                return file_digest(path)
        except OSError:
            return ""
        return self.stamp()


States = list[tuple[str, str, str]]
"""The kind, name and state of each thing read."""


@dataclass
class Reads:
    """Each as it was when it was first read."""

    stamps: dict[Read, str] = field(default_factory=dict)
    _states: dict[Read, str] = field(default_factory=dict)

    def note(self, read: Read) -> None:
        if read not in self.stamps:
            self.stamps[read] = read.stamp()
            self._states[read] = read.state()

    def drop(self, read: Read) -> None:
        del self.stamps[read], self._states[read]

    def settled(self) -> States | None:
        """None if anything has been saved since: the scene may have seen either version."""
        states = sorted((*read, state) for read, state in self._states.items())
        unsaved = all(read.stamp() == stamp for read, stamp in self.stamps.items())
        return states if unsaved and are_current(states) else None


def are_current(states: States) -> bool:
    reads = {Read(kind, name): state for kind, name, state in states}
    tell_watcher((read, read.stamp()) for read in reads)
    return all(read.state() == state for read, state in reads.items())


def tell_watcher(stamps: Iterable[tuple[Read, str]]) -> None:
    if log := os.environ.get(WATCH_LOG):
        # Not one file for all: on Windows, two processes that append may overwrite each other.
        with Path(log, f"{time.time_ns()}-{os.getpid()}").open("ab", buffering=0) as stream:
            stream.write(f"{json.dumps(list(stamps))}\n".encode())


def told_to_watcher(log: Path) -> dict[Read, str]:
    """The earliest stamp of each, so that a save made during the run shows."""
    lines = (line for file in sorted(log.iterdir()) for line in file.read_bytes().splitlines())
    told = [pair for line in lines for pair in json.loads(line)]
    return {Read(*read): stamp for read, stamp in reversed(told)}


def matches(pattern: str) -> list[str]:
    return sorted(glob.glob(pattern, recursive=True))  # noqa: PTH207 - the pattern is absolute


def _file_stamp(file: Path) -> str:
    status = file.stat()
    return f"{file} {status.st_size} {status.st_mtime_ns}"


def _package_files(name: str) -> list[Path]:
    if (spec := find_spec(name)) is None:
        return []
    if not spec.submodule_search_locations:
        return [Path(str(spec.origin))]
    found = (it for root in spec.submodule_search_locations for it in Path(root).rglob("*"))
    return sorted(it for it in found if _BYTECODE not in it.parts and it.is_file())
