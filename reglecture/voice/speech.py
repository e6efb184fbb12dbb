"""Sound with its timing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reglecture.narration import Sentence, Timing
from reglecture.voice.pacing import Delivery, lay_out, sentence_seconds

RATE = 48_000
Samples = NDArray[np.float32]
"""Mono sound at `RATE`, between −1 and 1."""


class Take(NamedTuple):
    """One sentence, said."""

    delivery: Delivery
    samples: Samples


class Speech(NamedTuple):
    """One beat, said. The samples last for `timing.duration`."""

    timing: Timing
    samples: Samples


def join(sentences: Sequence[Sentence], takes: Sequence[Take]) -> Speech:
    timing = lay_out(sentences, [take.delivery for take in takes])
    samples = silence(timing.duration)
    clock = 0.0
    for sentence, take in zip(sentences, takes, strict=True):
        room = samples[round(clock * RATE) :][: len(take.samples)]
        room += take.samples[: len(room)]
        clock += sentence_seconds(sentence, take.delivery)
    return Speech(timing, samples)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)
