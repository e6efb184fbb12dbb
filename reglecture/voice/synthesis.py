"""Speaks one sentence with Piper."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np

from reglecture.errors import InputError
from reglecture.voice.alignment import word_spans
from reglecture.voice.pacing import SENTENCE_GAP, Delivery
from reglecture.voice.soundtrack import level
from reglecture.voice.speech import RATE, Take, silence

if TYPE_CHECKING:
    from piper import PiperVoice


_IPA = re.compile(r"\[\[(.*?)\]\]")
_STAND_IN = "zoomp"
_AUDIBLE = 0.01
_STRETCH = {"en_US-john-medium": 1.15}
"""For voices that would hurry a lecture. The default's gives about 150 words a minute."""


class Synthesizer:
    """Loads its model for the first sentence that needs it."""

    def __init__(self, model: Path, speed: float) -> None:
        self.model = model
        self.speed = speed
        self._loading = Lock()

    def check_phonemes(self, written: str, spoken: str) -> None:
        """Refuses a pronunciation that this voice cannot make."""
        for phoneme in "".join(_IPA.findall(spoken)):
            with self._reading_the_model():
                is_known = phoneme in self._settings["phoneme_id_map"]
            if not is_known:
                raise InputError(
                    f"voice.pronunciations: {written!r} is to be said as {spoken}, but the voice "
                    f"has no phoneme {phoneme!r}. Use a respelling, or the symbols that are listed "
                    f"under phoneme_id_map in {self.model}.json."
                )

    def say(self, spoken: Sequence[str]) -> Take:
        """A levelled take, with a span for each item of `spoken`."""
        with self._loading:
            from piper import SynthesisConfig
            from scipy.signal import resample_poly

            piper = self._piper
        rate = piper.config.sample_rate
        stretch = _STRETCH.get(self.model.stem, 1) / self.speed
        manner = SynthesisConfig(
            length_scale=piper.config.length_scale * stretch,
            noise_scale=0,  # without noise, a sentence sounds the same every time
            noise_w_scale=0,
        )
        text = self._in_context(" ".join(spoken))
        chunks = list(piper.synthesize(text, manner, include_alignments=True))
        heard = [phoneme for chunk in chunks for phoneme in chunk.phoneme_alignments or ()]
        if not all(chunk.phoneme_alignments for chunk in chunks):
            raise InputError(f"voice.name: {self.model} gives no timings for its phonemes.")
        spans = word_spans(
            [self._phonemes(word) for word in spoken],
            [phoneme.phoneme for phoneme in heard],
            [int(phoneme.num_samples) / rate for phoneme in heard],
        )
        sound = np.concatenate([silence(0), *(chunk.audio_float_array for chunk in chunks)])
        samples = level(resample_poly(sound, RATE, rate).astype(np.float32))
        if samples.any():  # a voice may begin to speak within the mark that opens a sentence
            onset = float(np.argmax(np.abs(samples) > _AUDIBLE)) / RATE
            spans[0] = (min(spans[0][0], onset), spans[0][1])
        return Take(Delivery(spans, len(samples) / RATE + SENTENCE_GAP / self.speed), samples)

    def _in_context(self, text: str) -> str:
        """A sentence with blocks of IPA, as one block.

        Piper would read the words between blocks as fragments: "a [[…]]" with the letter A.
        """
        if not (blocks := _IPA.findall(text)):
            return text
        phonemes = self._phonemes(_IPA.sub(_STAND_IN, text))
        stand_in = self._phonemes(_STAND_IN)
        for block in blocks:
            phonemes = phonemes.replace(stand_in, block, 1)
        return f"[[{phonemes}]]"

    def _phonemes(self, text: str) -> str:
        return " ".join("".join(sentence) for sentence in self._piper.phonemize(text))

    @cached_property
    def _piper(self) -> "PiperVoice":
        from piper import PiperConfig

        from reglecture.voice.network import AlignedVoice, WindowedSession

        with self._reading_the_model():
            return AlignedVoice(WindowedSession(self.model), PiperConfig.from_dict(self._settings))

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return json.loads(Path(f"{self.model}.json").read_bytes())

    @contextmanager
    def _reading_the_model(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            raise
        except Exception as error:  # JSON, protobuf and ONNX Runtime share no narrower class
            raise InputError(f"voice.name: {self.model} is not a Piper voice: {error}") from error
