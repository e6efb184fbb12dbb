"""Notes what a user's scene reads, as it runs.

Python's audit events tell of the files and folders that Python opens. They miss a look for a file,
an import of a loaded package, and what native code opens, so those calls are tapped.
"""

import glob
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from types import CodeType, FrameType
from typing import Any

from reglecture.chapters import installed
from reglecture.chapters.finder import is_chapters, is_helper
from reglecture.pipeline.reads import Kind, Read, Reads, matches, tell_watcher
from reglecture.pipeline.taps import Listener, listening

_NOT_FILES = ("/dev", "/proc", "/sys")
_OURS = {"reglecture", "regmath"}
_IMPORTING = {f"reglecture.chapters.{name}" for name in ("importing", "finder", "modules")}
_HOUSEKEEPING = (
    "importlib._bootstrap",
    "importlib.metadata",
    "tempfile",
    "reglecture.voice",
    installed.__name__,
)


@contextmanager
def recording(reads: Reads, *, ignoring: list[Path]) -> Iterator[None]:
    recorder = _Recorder(reads, ignoring)
    try:
        with listening(recorder, _EVENTS, _TAPS):
            yield
    finally:
        tell_watcher(it for it in reads.stamps.items() if it[0].name not in recorder.written)


class _Recorder:
    """Each method is given the frame that made the call, and the call's arguments."""

    def __init__(self, reads: Reads, ignoring: list[Path]) -> None:
        self._reads = reads
        self._ignored = (*_NOT_FILES, *map(installed.absolute, ignoring))
        self._unopened: set[Read] = set()
        self.written: set[str] = set()

    def opened(self, caller: FrameType, path: Any, mode: Any, flags: int) -> None:
        read = Read(Kind.PATH, _absolute(path))
        if flags & (os.O_TRUNC | os.O_EXCL):
            self.written.add(read.name)
            if read in self._unopened and self._reads.stamps.get(read):
                # The scene replaces it unread, as one does that saves a plot and then shows it.
                self._reads.drop(read)
        elif not flags & os.O_WRONLY:
            self.looked_for(caller, path)
            self._unopened.discard(read)

    def looked_for(self, caller: FrameType, path: Any = None, *_: Any, **options: Any) -> None:
        if options.get("dir_fd") is None:
            self._note(caller, Kind.PATH, path)

    def listed(self, caller: FrameType, path: Any) -> None:
        self._note(caller, Kind.LISTING, path or ".")

    def made_scratch(self, caller: FrameType, path: Any) -> None:
        self._ignored += (_absolute(path),)

    def spelled(self, caller: FrameType, path: PurePath) -> None:
        """A scene turns a path into text to hand it to native code."""
        if is_chapters(_module(caller)):
            self.looked_for(caller, path)

    def opened_media(
        self, caller: FrameType, file: Any = None, mode: str = "r", *_: Any, **__: Any
    ) -> None:
        if mode == "r":
            self.looked_for(caller, file)

    def expanded(self, caller: FrameType, path: Any) -> None:
        """Polars passes here each file, folder or pattern that its native code is to read."""
        if _module(caller).startswith("polars."):
            name = _absolute(Path(path).expanduser())
            pattern = f"{glob.escape(name)}/**" if Path(name).is_dir() else name
            self._note(caller, Kind.MATCHES, pattern)
            for found in (name, *matches(pattern)):
                self.looked_for(caller, found)

    def imported(self, caller: FrameType, name: str, *rest: Any, **options: Any) -> None:
        level = rest[3] if len(rest) > 3 else options.get("level")
        top = name.partition(".")[0]
        if top and not level and is_chapters(_module(caller)):
            known = top in _OURS or top in sys.stdlib_module_names
            if not (known or is_helper(top)):
                self._reads.note(Read(Kind.PACKAGE, top))

    def ran(self, caller: FrameType, code: CodeType) -> None:
        """A file's name may go straight from the source to native code, where no tap sees it."""
        file = Path(code.co_filename)
        if Read(Kind.PATH, str(file)) in self._reads.stamps:
            for text in _strings(code):
                for place in filter(os.path.isfile, (text, f"{file.parent}/{text}")):
                    self._add(Read(Kind.PATH, installed.absolute(place)))

    def _note(self, caller: FrameType, kind: Kind, path: Any) -> None:
        name = _absolute(path)
        if not name or installed.is_within(name, self._ignored):
            return
        if not (installed.is_installed(name) or _is_housekeeping(caller)):
            self._add(Read(kind, name))

    def _add(self, read: Read) -> None:
        if read not in self._reads.stamps and read.name not in self.written:
            self._reads.note(read)
            self._unopened.add(read)


_EVENTS: dict[str, Listener] = {
    "open": _Recorder.opened,
    "os.listdir": _Recorder.listed,
    "os.scandir": _Recorder.listed,
    "sqlite3.connect": _Recorder.looked_for,
    "tempfile.mkdtemp": _Recorder.made_scratch,
    "exec": _Recorder.ran,
}
_TAPS: list[tuple[Any, str, Listener]] = [
    ("os", "stat", _Recorder.looked_for),
    ("os", "lstat", _Recorder.looked_for),
    ("os", "access", _Recorder.looked_for),
    # On Windows these are native, and do not go through os.stat.
    *[("os.path", it, _Recorder.looked_for) for it in ("exists", "lexists", "isfile", "isdir")],
    ("os.path", "expanduser", _Recorder.expanded),
    ("av", "open", _Recorder.opened_media),
    (PurePath, "__str__", _Recorder.spelled),
    (PurePath, "__fspath__", _Recorder.spelled),
    ("builtins", "__import__", _Recorder.imported),
    ("importlib", "import_module", _Recorder.imported),
]


def _is_housekeeping(frame: FrameType | None) -> bool:
    """Whether the reading is a library's own, as it loads or tidies up, and not the chapter's."""
    while frame:
        module = _module(frame)
        if module in _IMPORTING or is_chapters(module):
            return False
        if module.startswith(_HOUSEKEEPING):
            return True
        frame = frame.f_back
    return False


def _strings(constant: Any) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, CodeType):
        yield from _strings(constant.co_consts)
    elif isinstance(constant, tuple):
        for inner in constant:
            yield from _strings(inner)


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _absolute(path: Any) -> str:
    """Empty for what is no path, such as an open file."""
    is_path = isinstance(path, str | bytes | os.PathLike)
    return installed.absolute(os.fsdecode(path)) if is_path else ""
