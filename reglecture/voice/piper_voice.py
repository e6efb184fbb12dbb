"""Speaks one sentence with Piper."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np

from reglecture.errors import InputError
from reglecture.voice.alignment import word_spans
from reglecture.voice.espeak import data_folder
from reglecture.voice.filters import resampled
from reglecture.voice.loudness import level
from reglecture.voice.pacing import SENTENCE_GAP, Delivery
from reglecture.voice.speech import RATE, Take, silence
from reglecture.voice.synthesis import Synthesizer, reading_the_model

if TYPE_CHECKING:
    from piper import PiperVoice


_AUDIBLE = 0.01
_STRETCH = {"en_US-john-medium": 1.15}
"""For voices that would hurry a lecture. The default's gives about 150 words a minute."""


class Piper(Synthesizer):
    """A sentence takes one thread, so always sounds the same."""

    most_at_once = 4  # each takes about 50 MB

    def __init__(self, model: Path, speed: float) -> None:
        super().__init__(model, [Path(f"{model}.json")], speed)
        self._loading = Lock()

    def say(self, spoken: Sequence[str]) -> Take:
        with self._loading:
            from piper import SynthesisConfig

            piper = self._piper
        rate = piper.config.sample_rate
        stretch = _STRETCH.get(self.model.stem, 1) / self.speed
        manner = SynthesisConfig(
            length_scale=piper.config.length_scale * stretch,
            noise_scale=0,  # without noise, a sentence sounds the same every time
            noise_w_scale=0,
        )
        text = " ".join(spoken)
        if "[[" in text:
            text = f"[[{self._in_context(text)}]]"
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
        samples = level(resampled(sound, rate))
        if samples.any():  # a voice may begin to speak within the mark that opens a sentence
            onset = float(np.argmax(np.abs(samples) > _AUDIBLE)) / RATE
            spans[0] = (min(spans[0][0], onset), spans[0][1])
        return Take(Delivery(spans, len(samples) / RATE + SENTENCE_GAP / self.speed), samples)

    def _phonemes(self, text: str) -> str:
        return " ".join("".join(sentence) for sentence in self._piper.phonemize(text))

    def _lacks(self, ipa: str) -> list[str]:
        with reading_the_model(self.model, "a Piper voice"):
            return [it for it in ipa if it not in self._config["phoneme_id_map"]]

    @cached_property
    def _piper(self) -> "PiperVoice":
        from piper import PiperConfig

        from reglecture.voice.network import AlignedVoice, WindowedSession

        with reading_the_model(self.model, "a Piper voice"):
            config = PiperConfig.from_dict(self._config)
            return AlignedVoice(WindowedSession(self.model), config, espeak_data_dir=data_folder())

    @cached_property
    def _config(self) -> dict[str, Any]:
        return json.loads(self.settings[0].read_bytes())
