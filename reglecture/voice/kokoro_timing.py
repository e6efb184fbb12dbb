"""Corrects the times that Kokoro gives for its symbols.

Its sound runs ahead of them, and it counts a pause as part of the symbol before.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from reglecture.voice.pacing import Span
from reglecture.voice.speech import RATE, Samples

_LEAD = 0.05
"""Seconds by which the sound is early, as measured by benchmarks/word_timings.py."""
_STEP = 0.005
_BELOW_LOUDEST = 10 ** (-40 / 20)
_MARGIN = 0.03
"""Seconds kept on either side of the speech, for soft consonants."""
_EARLIEST = 0.11
"""Seconds before the first symbol. Any earlier sound is an "uh", which slow speech opens with."""


def sounding_part(
    sound: Samples, times: NDArray[np.float64]
) -> tuple[Samples, NDArray[np.float64]]:
    """The sound without the silence around it, and where the model's times fall in that."""
    loud = _loud_times(sound)
    start = end = 0.0
    if len(loud):
        start, end = max(0, loud[0] - _MARGIN, times[0] - _EARLIEST), loud[-1] + _MARGIN
    kept = sound[round(start * RATE) : round(end * RATE)]
    kept = kept * np.minimum(np.arange(len(kept), dtype=np.float32) / (_MARGIN * RATE), 1)
    return kept, np.clip(times - _LEAD - start, 0, len(kept) / RATE)


def fit_to_sound(spans: Sequence[Span], samples: Samples) -> list[Span]:
    """Each span without the silence at its ends."""
    loud = _loud_times(samples)
    fitted = []
    for start, end in spans:
        within = loud[(start <= loud) & (loud < end)].tolist()
        fitted.append((within[0], min(end, within[-1] + _STEP)) if within else (start, end))
    return fitted


def _loud_times(samples: Samples) -> NDArray[np.float64]:
    size = round(_STEP * RATE)
    strength = samples[: len(samples) // size * size].reshape(-1, size).std(axis=1)
    is_loud = strength > strength.max(initial=0) * _BELOW_LOUDEST
    return np.flatnonzero(is_loud).astype(np.float64) * _STEP
