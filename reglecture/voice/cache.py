"""Keeps each sentence that has been spoken, so that only changed ones are spoken again."""

import hashlib
import os
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import numpy as np

from reglecture.voice.pacing import Delivery
from reglecture.voice.speech import Take
from reglecture.voice.synthesis import Synthesizer

_LIBRARIES = ("av", "numpy", "onnxruntime", "piper-tts")
_MODULES = (
    "alignment", "cache", "espeak", "filters", "graphs", "kokoro", "kokoro_phonemes",
    "kokoro_timing", "loudness", "network", "pacing", "piper_voice", "session", "speech",
    "synthesis",
)  # fmt: skip
_FULL_SCALE = np.float32(2**15)

Spoken = tuple[str, ...]


class SentenceCache:
    def __init__(self, folder: Path, synthesizer: Synthesizer) -> None:
        self._folder = folder
        self._synthesizer = synthesizer
        self._setting = _digest(_all_that_decides_the_sound(synthesizer))
        folder.mkdir(parents=True, exist_ok=True)

    def say_unless_kept(self, spoken: Spoken) -> None:
        with suppress(Exception):  # missing, or damaged in any of the ways that an archive can be
            self.read(spoken)
            return
        _write(self._file(spoken), self._synthesizer.say(spoken))

    def read(self, spoken: Spoken) -> Take:
        file = self._file(spoken)
        with file.open("rb") as stream, np.load(stream) as saved:
            spans = [(start, end) for start, end in saved["spans"].tolist()]
            take = Take(Delivery(spans, float(saved["seconds"])), saved["samples"] / _FULL_SCALE)
        os.utime(file)  # the cache is pruned by time of last use
        return take

    def _file(self, spoken: Spoken) -> Path:
        return self._folder / f"{_digest((self._setting, spoken))}.npz"


def _all_that_decides_the_sound(synthesizer: Synthesizer) -> object:
    model = synthesizer.model.resolve()
    return (
        (model, model.stat().st_size, model.stat().st_mtime_ns),
        [(file.name, file.read_bytes()) for file in synthesizer.settings],
        synthesizer.speed,
        [version(library) for library in _LIBRARIES],
        [Path(__file__).with_stem(module).read_bytes() for module in _MODULES],
    )


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:32]


def _write(file: Path, take: Take) -> None:
    """A file that is left unfinished reads as damaged."""
    samples = (take.samples * _FULL_SCALE).round().astype(np.int16)
    np.savez(file, spans=take.delivery.spans, seconds=take.delivery.seconds, samples=samples)
