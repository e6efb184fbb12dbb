"""Runs a Piper model on one thread, in memory that does not grow with the sentence.

Run whole, the model takes 25 MB for each second of sound. Nearly all of that is in its last
part, the vocoder, whose convolutions see only their neighbourhood. So the model is cut in two,
and the vocoder runs on overlapping windows, which gives the same sound.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from piper import PiperVoice

from reglecture.voice.graphs import cut_in_two
from reglecture.voice.session import open_session

# In frames of about 12 ms. The overlap is more than the vocoder's reach.
_WINDOW = 128
_OVERLAP = 12


class AlignedVoice(PiperVoice):
    """Piper passes over a phoneme that the model lacks, and then times none of its sentence."""

    def phonemize(self, text: str) -> list[list[str]]:
        known = self.config.phoneme_id_map
        return [[it for it in sentence if it in known] for sentence in super().phonemize(text)]


class WindowedSession:
    """Stands in for the session of a `PiperVoice`, and also reports each phoneme's length."""

    def __init__(self, model: Path) -> None:
        encoder, vocoder = cut_in_two(model)
        # Optimizing the encoder's thousands of small steps takes half a second, and gains nothing.
        self._encoder = open_session(encoder, optimize=False)
        self._vocoder = open_session(vocoder, reuse_memory=True)

    def run(self, _outputs: None, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        frames, lengths = self._encoder.run(None, inputs)
        name = self._vocoder.get_inputs()[0].name
        parts = []
        for first in range(0, frames.shape[-1], _WINDOW):
            before = min(first, _OVERLAP)
            window = frames[..., np.newaxis, first - before : first + _WINDOW + _OVERLAP]
            sound = self._vocoder.run(None, {name: window})[0].reshape(window.shape[-1], -1)
            parts.append(sound[before : before + _WINDOW].ravel())
        return [np.concatenate(parts), lengths]
