"""Finished clips and spoken sentences, kept between runs. One run holds the folder at a time."""

import json
import re
import shutil
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout

from reglecture.errors import InputError
from reglecture.manifest import Clip
from reglecture.pipeline.keys import cache_key
from reglecture.pipeline.pieces import Piece, PieceList
from reglecture.pipeline.reads import States, are_current

SPARE_CLIP_BYTES = 300 * 2**20
SPARE_CLIPS = 60
SPEECH_BYTES = 500 * 2**20
_CLIPS_COPIED_FROM = 4
_CHECKS, _PIECES = "checks.json", "pieces.json"


@dataclass(frozen=True)
class Entry:
    folder: Path

    @property
    def video(self) -> Path:
        return self.folder / "clip.mp4"

    @property
    def poster(self) -> Path:
        return self.folder / "poster.png"

    @property
    def clip(self) -> Clip:
        return Clip.model_validate_json((self.folder / "clip.json").read_bytes())

    @property
    def notes(self) -> list[str]:
        return json.loads((self.folder / "notes.json").read_bytes())

    @property
    def pieces(self) -> PieceList | None:
        try:
            return PieceList.model_validate_json((self.folder / _PIECES).read_bytes())
        except (OSError, ValueError):
            return None

    def list_pieces(self, pieces: PieceList) -> None:
        (self.folder / _PIECES).write_text(pieces.as_json())

    def seal(self, clip: Clip, notes: list[str], reads: States | None) -> None:
        """With `None` for what its scene read, it is never reused."""
        (self.folder / "reads.json").write_text(json.dumps(reads))
        (self.folder / "clip.json").write_text(clip.model_dump_json(), encoding="utf-8")
        (self.folder / "notes.json").write_text(json.dumps(notes))
        (self.folder / _CHECKS).write_text(json.dumps(self._checksums()))

    def is_sound(self) -> bool:
        try:
            return json.loads((self.folder / _CHECKS).read_bytes()) == self._checksums()
        except (OSError, ValueError):
            return False

    def is_current(self) -> bool:
        reads = json.loads((self.folder / "reads.json").read_bytes())
        return reads is not None and are_current(reads)

    def _checksums(self) -> dict[str, int]:
        records = ("clip.json", "notes.json", "reads.json", _PIECES)
        names = (self.video.name, self.poster.name, *records)
        return {name: _checksum(self.folder / name) for name in names}


class Cache:
    def __init__(self, out: Path) -> None:
        # A folder of our own within .cache, because `out` may be one that already has a .cache.
        self.root = out.absolute() / ".cache" / "reglecture"
        self.speech = self.root / "speech"
        self._clips = self.root / "clips"
        self._scratch = self.root / "scratch"

    @contextmanager
    def held(self, report: Callable[[str], None]) -> Iterator["Cache"]:
        try:
            self.root.mkdir(parents=True, exist_ok=True)
        except (NotADirectoryError, FileExistsError, PermissionError) as error:
            raise InputError(f"--out: cannot make {self.root}: {error.strerror}.") from error
        lock = FileLock(self.root / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            report("Another run is using this folder. Waiting for it to finish.")
            lock.acquire()
        try:
            shutil.rmtree(self._scratch, ignore_errors=True)
            for folder in (self.speech, self._clips, self._scratch):
                folder.mkdir(exist_ok=True)
            yield self
        finally:
            shutil.rmtree(self._scratch, ignore_errors=True)
            lock.release()

    def new_scratch(self) -> Path:
        return Path(mkdtemp(dir=self._scratch))

    def find(self, key: str) -> Entry | None:
        entry = Entry(self._clips / key)
        if not (entry.is_sound() and entry.is_current()):
            return None
        entry.folder.touch()
        return entry

    def pieces_of(self, family: str) -> list[Piece]:
        """Those in the family's most recently used clips."""
        entries = map(Entry, _newest_first(self._clips.iterdir()))
        lists = (
            listed.within(entry.video)
            for entry in entries
            if (listed := entry.pieces) and listed.family == family
            if entry.is_sound() and entry.is_current()
        )
        return [piece for pieces in islice(lists, _CLIPS_COPIED_FROM) for piece in pieces]

    def has_in_other_words(self, wordless_key: str) -> bool:
        lists = (Entry(folder).pieces for folder in self._clips.iterdir())
        return any(listed and listed.wordless_key == wordless_key for listed in lists)

    def keep(self, finished: Entry) -> Entry:
        folder = self._clips / cache_key(finished.clip.key)
        shutil.rmtree(folder, ignore_errors=True)
        return Entry(finished.folder.rename(folder))

    def prune(self, in_use: Collection[str]) -> None:
        """Beyond the clips in use, the most recently used stay, so that undoing an edit is free."""
        ours = (it for it in self._clips.iterdir() if re.fullmatch("[0-9a-f]{24}", it.name))
        kept = set(map(cache_key, in_use))
        spare = _newest_first(it for it in ours if it.name not in kept)
        for folder in {*spare[SPARE_CLIPS:], *_beyond(spare, SPARE_CLIP_BYTES)}:
            shutil.rmtree(folder)
        for file in _beyond(_newest_first(self.speech.iterdir()), SPEECH_BYTES):
            file.unlink()


def _checksum(file: Path) -> int:
    """It only has to reveal damage, and is three times as quick as a digest."""
    checksum = 0
    with file.open("rb") as stream:
        while block := stream.read(2**18):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _newest_first(paths: Iterator[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def _beyond(paths: list[Path], allowance: int) -> Iterator[Path]:
    for path in paths:
        allowance -= sum(
            file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path])
        )
        if allowance < 0:
            yield path
