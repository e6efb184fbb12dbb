"""Speaks one sentence with Kokoro."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from reglecture.errors import InputError
from reglecture.voice.alignment import word_spans
from reglecture.voice.espeak import to_ipa
from reglecture.voice.filters import resampled
from reglecture.voice.kokoro_phonemes import accent_of, from_ipa, pieces
from reglecture.voice.kokoro_timing import fit_to_sound, sounding_part
from reglecture.voice.loudness import level
from reglecture.voice.pacing import SENTENCE_GAP, Delivery
from reglecture.voice.speech import RATE, Samples, Take, silence
from reglecture.voice.synthesis import Synthesizer, reading_the_model

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

_RATE = 24_000
_LENGTHS = "/encoder/Clip_output_0"
"""The value inside the model that holds each symbol's length, in frames."""
_FRAME = 600 / _RATE
_STYLES = (510, 256)
"""A voice has a style for each length of sentence that the model accepts."""
_MOST_SYMBOLS = 160
"""At speed 1 this is ten seconds, and each second of a piece takes 75 MB."""
_THREADS = 4
_PACE = 0.85
"""Brings af_heart to about 150 words a minute."""
# Seconds of silence after a piece, at speed 1.
_AFTER_PHRASE = 0.2
_AFTER_WORD = 0.03


class Kokoro(Synthesizer):
    def __init__(self, model: Path, symbols: Path, styles: Path, speed: float) -> None:
        super().__init__(model, [symbols, styles], speed)
        self._accent = accent_of(styles.stem)
        with reading_the_model(symbols, "Kokoro's tokenizer"):
            self._ids: dict[str, int] = dict(json.loads(symbols.read_bytes())["model"]["vocab"])
        self._styles = _read_styles(styles)

    def say(self, spoken: Sequence[str]) -> Take:
        phonemes = self._symbols(" ".join(spoken))
        sounds, seconds = [silence(0)], []
        for piece in pieces(phonemes, round(_MOST_SYMBOLS * min(self.speed, 1))):
            sound, lengths = self._say_piece(piece)
            sounds.append(sound)
            seconds += lengths.tolist()
        samples = level(np.concatenate(sounds))
        spans = word_spans([self._symbols(word) for word in spoken], list(phonemes), seconds)
        gap = SENTENCE_GAP / self.speed
        return Take(Delivery(fit_to_sound(spans, samples), len(samples) / RATE + gap), samples)

    def _say_piece(self, piece: str) -> tuple[Samples, NDArray[np.float64]]:
        """Its sound, and the seconds of each symbol, which add up to the length of the sound."""
        if not any(map(str.isalpha, piece)):  # the model would invent a sound
            return silence(0), np.zeros(len(piece))
        # A space that ends a piece is not given to the model, and stands for the silence after it.
        symbols = piece.removesuffix(" ")
        inputs = {
            "input_ids": np.array([[0, *(self._ids[it] for it in symbols), 0]], np.int64),
            "style": self._styles[[len(symbols) - 1]],
            "speed": np.array([_PACE * self.speed], np.float32),
        }
        wave, frames = self._session.run(None, inputs)
        sound = resampled(wave.ravel(), _RATE)
        edges = np.cumsum(frames.ravel(), dtype=float)[: len(piece) + 1] * _FRAME
        sound, edges = sounding_part(sound, edges)
        rest = _AFTER_PHRASE if symbols[-1] in ".,;:!?" else _AFTER_WORD
        sound = np.concatenate([sound, silence(rest / self.speed)])
        edges[0], edges[-1] = 0, len(sound) / RATE
        return sound, np.diff(edges)

    def _symbols(self, text: str) -> str:
        symbols = from_ipa(self._in_context(text), self._accent)
        return "".join(it for it in symbols if it in self._ids)

    def _phonemes(self, text: str) -> str:
        return to_ipa(text, self._accent)

    def _lacks(self, ipa: str) -> list[str]:
        return [it for it in from_ipa(ipa, self._accent) if it not in self._ids]

    @cached_property
    def _session(self) -> "InferenceSession":
        from reglecture.voice.graphs import with_output
        from reglecture.voice.session import open_session

        with reading_the_model(self.model, "Kokoro's model"):
            return open_session(with_output(self.model, _LENGTHS), threads=_THREADS)


def _read_styles(file: Path) -> NDArray[np.float32]:
    expected = np.prod(_STYLES) * np.dtype("<f4").itemsize
    if (size := file.stat().st_size) != expected:
        raise InputError(
            f"voice.name: {file} is not a Kokoro voice: it has {size:,} bytes, and a voice has "
            f"{expected:,}. Download it again."
        )
    styles = np.fromfile(file, "<f4").reshape(_STYLES)
    if not np.isfinite(styles).all():
        raise InputError(f"voice.name: {file} is damaged. Download it again.")
    return styles
