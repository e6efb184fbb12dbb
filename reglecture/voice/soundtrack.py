"""Brings speech to the lecture's loudness, and lays it on a clip's track."""

from collections.abc import Sequence

import numpy as np

from reglecture.voice.speech import RATE, Samples, Speech, add, silence

_LUFS = -16.0
_TOLERANCE = 0.2
_MOST_ROUNDS = 5
_CEILING = 10 ** (-2.5 / 20)  # leaves room for the overshoot of AAC
_LIMITER_WINDOW = RATE // 100 + 1


def mix(placed: Sequence[tuple[float, Speech]], seconds: float) -> Samples:
    """A clip's track, from each beat's start time and speech.

    Speech comes levelled and loudness ignores silence, so the track is not levelled again, which
    would take ten times its memory.
    """
    track = silence(seconds)
    for start, speech in placed:
        add(track, speech.samples, at=start)
    return track


def level(samples: Samples) -> Samples:
    """The sound at the lecture's loudness, with its peaks held under the ceiling."""
    for _ in range(_MOST_ROUNDS):  # limiting takes back a part of each gain
        shortfall = _LUFS - loudness(samples)
        if not np.isfinite(shortfall):
            break
        samples = _limit(samples * np.float32(10 ** (shortfall / 20)))
        if abs(shortfall) < 2 * _TOLERANCE:
            break
    return samples


def loudness(samples: Samples) -> float:
    """Integrated loudness in LUFS; minus infinity for silence."""
    from pyloudnorm import Meter

    meter = Meter(RATE)
    missing = max(0, round(meter.block_size * RATE) + 1 - len(samples))
    return float(meter.integrated_loudness(np.pad(samples, (0, missing))))


def _limit(samples: Samples) -> Samples:
    """Eases the gain down around each peak, which is inaudible where clipping would crackle."""
    from scipy.ndimage import minimum_filter1d, uniform_filter1d

    gain = _CEILING / np.maximum(np.abs(samples), _CEILING)
    return samples * uniform_filter1d(minimum_filter1d(gain, _LIMITER_WINDOW), _LIMITER_WINDOW)
