"""Keeps each sentence that has been spoken, so that only changed ones are spoken again."""

import hashlib
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import numpy as np

from reglecture.voice.pacing import Delivery
from reglecture.voice.speech import Take
from reglecture.voice.synthesis import Synthesizer

_LIBRARIES = ("piper-tts", "onnxruntime", "pyloudnorm", "scipy")
_MODULES = (
    *("alignment", "cache", "espeak", "pacing", "session", "soundtrack", "speech", "synthesis"),
    *("kokoro", "kokoro_phonemes", "kokoro_timing", "network", "piper_voice"),
)
_FULL_SCALE = np.float32(2**15)

Spoken = tuple[str, ...]


class SentenceCache:
    def __init__(self, folder: Path, synthesizer: Synthesizer) -> None:
        self._folder = folder
        self._synthesizer = synthesizer
        model = synthesizer.model.resolve()
        self._setting = repr(
            (
                (model, model.stat().st_size, model.stat().st_mtime_ns),
                [
                    (it.name, hashlib.sha256(it.read_bytes()).digest())
                    for it in synthesizer.settings
                ],
                synthesizer.speed,
                [version(library) for library in _LIBRARIES],
                [Path(__file__).with_stem(module).read_bytes() for module in _MODULES],
            )
        )

    def say(self, sentences: Iterable[Spoken], cores: int) -> dict[Spoken, Take]:
        """Takes are read only after the speaking, so that they and the model need not both fit."""
        wanted = dict.fromkeys(sentences)
        if missing := [spoken for spoken in wanted if not self._is_kept(spoken)]:
            self._folder.mkdir(parents=True, exist_ok=True)
            with (
                self._synthesizer.speaking(self._folder, cores) as at_once,
                ThreadPoolExecutor(at_once) as pool,
            ):
                list(pool.map(self._say_and_keep, missing))
        return {spoken: _read(self._file(spoken)) for spoken in wanted}

    def _is_kept(self, spoken: Spoken) -> bool:
        try:
            _read(self._file(spoken))
        except Exception:  # missing, or damaged in any of the many ways that an archive can be
            return False
        return True

    def _say_and_keep(self, spoken: Spoken) -> None:
        _write(self._file(spoken), self._synthesizer.say(spoken))

    def _file(self, spoken: Spoken) -> Path:
        key = hashlib.sha256(repr((self._setting, spoken)).encode()).hexdigest()
        return self._folder / f"{key[:32]}.npz"


def _read(file: Path) -> Take:
    with file.open("rb") as stream, np.load(stream) as saved:
        spans = [(start, end) for start, end in saved["spans"].tolist()]
        take = Take(Delivery(spans, float(saved["seconds"])), saved["samples"] / _FULL_SCALE)
    os.utime(file)  # the cache is pruned by time of last use
    return take


def _write(file: Path, take: Take) -> None:
    partial = file.with_suffix(f".{os.getpid()}.part")
    samples = (take.samples * _FULL_SCALE).round().astype(np.int16)
    try:
        with partial.open("wb") as stream:
            np.savez(
                stream, spans=take.delivery.spans, seconds=take.delivery.seconds, samples=samples
            )
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
