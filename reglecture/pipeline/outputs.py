"""Writes into the user's folder: whole files only, and never over one that is not ours."""

import re
import shutil
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError

from reglecture.errors import InputError
from reglecture.narration import Frozen
from reglecture.pipeline.keys import file_digest
from reglecture.pipeline.open_files import require_closed

_LEDGER = ".reglecture.json"
_ARRIVING = ".reglecture-part"
_DEEPEST = 2
"""Folders within folders, as in exports/figures/."""


def for_a_file_name(text: str) -> str:
    """With whatever any system would refuse, or read as a folder, escaped as in a URL."""
    return re.sub(r'[\\/:*?"<>|]', lambda found: quote(found[0], safe=""), text)


class _Version(Frozen):
    digest: str
    size: int
    modified: int
    inputs: str


_Ledger = TypeAdapter(dict[str, list[_Version]])


class _Staged(NamedTuple):
    name: str
    file: Path
    inputs: str


class OutputFolder:
    """Files are written in `scratch`, and put in place together by `commit`.

    All of them first come to lie beside their targets, which may be on another file system. What
    is left is renaming, which needs no room and never shows half a file.
    A ledger in the folder records what we wrote, and from which inputs.
    """

    def __init__(self, folder: Path, scratch: Path, report: Callable[[str], None]) -> None:
        self.folder = folder
        self._scratch = scratch
        self._report = report
        self._staged: list[_Staged] = []
        self._numbers = count()
        try:
            self._ledger = _Ledger.validate_json((folder / _LEDGER).read_bytes())
        except (OSError, ValidationError):
            self._ledger = {}
        self._sweep()

    def claim(self, names: Iterable[str]) -> None:
        """Call before long work, to learn at once if a file of the user's is in the way."""
        for name in names:
            path = self.folder / name
            if name not in self._ledger and (path.exists() or path.is_symlink()):
                raise InputError(
                    f"{path} was not written by reglecture, so it is left alone. "
                    "Move it, or choose another folder with --out."
                )

    def is_current(self, name: str, inputs: str) -> bool:
        version = self._version(name)
        return version is not None and version.inputs == inputs

    def stage(self, name: str, write: Callable[[Path], object], inputs: str = "") -> None:
        """`write` is not called if the file is there already, made from the same `inputs`."""
        if inputs and self.is_current(name, inputs):
            return
        self.claim([name])
        file = self._new_file(name)
        write(file)
        self._staged.append(_Staged(name, file, inputs))

    def stage_text(self, name: str, text: Callable[[], str], inputs: str = "") -> None:
        self.stage(name, lambda path: path.write_bytes(text().encode()), inputs)

    def stage_meanwhile(self, name: str, text: str) -> None:
        """What `name` holds while the other files are put in place."""
        self.stage_text(name, lambda: text)
        self._staged.insert(0, self._staged.pop())

    def commit(self) -> None:
        moving, self._staged = self._staged, []
        if not moving:
            return
        try:
            moving = [it._replace(file=self._bring_beside(it.file, it.name)) for it in moving]
            require_closed(self.folder / it.name for it in moving)
            self._record(moving)
            for name, file, _ in moving:
                self._keep_edits(name)
                file.replace(self.folder / name)
        except BaseException:
            self._sweep()
            raise

    def remove_others(self, wanted: Iterable[str], within: str) -> None:
        """Deletes our own unedited files that start with `within` and are no longer wanted."""
        others = {name for name in self._ledger if name.startswith(within)} - set(wanted)
        files = [self.folder / name for name in others if self._version(name)]
        require_closed(files)
        for file in files:
            file.unlink()

    def _version(self, name: str) -> _Version | None:
        path, versions = self.folder / name, self._ledger.get(name, [])
        if not (versions and path.is_file()):
            return None
        status = path.stat()
        for version in versions:
            if (version.size, version.modified) == (status.st_size, status.st_mtime_ns):
                return version
        digest = file_digest(path)
        return next((version for version in versions if version.digest == digest), None)

    def _keep_edits(self, name: str) -> None:
        path = self.folder / name
        if path.exists() and not self._version(name):
            names = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
            kept = path.rename(next(free for free in names if not free.exists()))
            self._report(f"{path} had been changed since we wrote it. It is kept as {kept.name}.")

    def _record(self, moving: list[_Staged]) -> None:
        # The old versions stay listed, in case we are stopped before the new are in place.
        ledger = self._ledger | {
            name: [*filter(None, [self._version(name)])] for name, *_ in moving
        }
        for name, file, inputs in moving:
            status = file.stat()
            new = _Version(
                digest=file_digest(file),
                size=status.st_size,
                modified=status.st_mtime_ns,
                inputs=inputs,
            )
            ledger[name].insert(0, new)
        file = self._new_file(_LEDGER)
        file.write_bytes(_Ledger.dump_json(ledger))
        self._bring_beside(file, _LEDGER).replace(self.folder / _LEDGER)
        self._ledger = ledger

    def _new_file(self, name: str) -> Path:
        return self._scratch / f"{next(self._numbers)}{Path(name).suffix}"

    def _bring_beside(self, file: Path, name: str) -> Path:
        beside = (self.folder / name).with_name(f".{file.stem}{_ARRIVING}")
        beside.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(file, beside)
        return beside

    def _sweep(self) -> None:
        """Deletes the files that never reached their place, in this run or in a killed one."""
        for depth in range(_DEEPEST + 1):  # unlike **, a * enters a linked folder
            for file in self.folder.glob(f"{'*/' * depth}.*{_ARRIVING}"):
                file.unlink()
