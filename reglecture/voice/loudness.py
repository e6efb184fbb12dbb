"""Brings speech to the lecture's loudness."""

import numpy as np

from reglecture.voice.filters import k_weighted
from reglecture.voice.speech import RATE, Samples

_LUFS = -16.0
_NEAR_ENOUGH = 0.4
_MOST_ROUNDS = 5
_CEILING = 10 ** (-2.5 / 20)  # leaves room for the overshoot of AAC
_LIMITER_WINDOW = RATE // 100 + 1

# From ITU-R BS.1770.
_BLOCK = round(0.4 * RATE)
_STEP = _BLOCK // 4
_FULL_SCALE_LUFS = -0.691
_SILENT_POWER = 10 ** ((-70 - _FULL_SCALE_LUFS) / 10)
_QUIET_SHARE = 0.1


def level(samples: Samples) -> Samples:
    """The sound at the lecture's loudness, with its peaks held under the ceiling."""
    for _ in range(_MOST_ROUNDS):  # limiting takes back a part of each gain
        shortfall = _LUFS - loudness(samples)
        if not np.isfinite(shortfall):
            break
        samples = _limit(samples * np.float32(10 ** (shortfall / 20)))
        if abs(shortfall) < _NEAR_ENOUGH:
            break
    return samples


def loudness(samples: Samples) -> float:
    """In LUFS: the mean power of the blocks that are neither silent nor quiet, if there are any."""
    heard = k_weighted(np.pad(samples, (0, max(0, _BLOCK - len(samples)))))
    starts = _STEP * np.arange(round((len(heard) - _BLOCK) / _STEP) + 1)
    powers = np.array([np.square(heard[start : start + _BLOCK]).sum() / _BLOCK for start in starts])
    sounding = powers[powers > _SILENT_POWER]
    if not len(sounding):
        return -np.inf
    loud = sounding[sounding > _QUIET_SHARE * sounding.mean()]
    return _FULL_SCALE_LUFS + 10 * float(np.log10(loud.mean()))


def _limit(samples: Samples) -> Samples:
    """Eases the gain down around each peak, which is inaudible where clipping would crackle."""
    most: Samples = np.divide(_CEILING, np.maximum(np.abs(samples), _CEILING))
    return np.multiply(samples, _mean_nearby(_least_nearby(most)))


def _least_nearby(gains: Samples) -> Samples:
    """Each step doubles the stretch that a value is the least of, until it fills the window."""
    least, stretch = np.pad(gains, _LIMITER_WINDOW // 2, "symmetric"), 1
    while step := min(stretch, _LIMITER_WINDOW - stretch):
        least, stretch = np.minimum(least[:-step], least[step:]), stretch + step
    return least


def _mean_nearby(gains: Samples) -> Samples:
    reach = _LIMITER_WINDOW // 2
    sums = np.pad(gains, (reach + 1, reach), "symmetric").cumsum(dtype=float)
    return ((sums[_LIMITER_WINDOW:] - sums[:-_LIMITER_WINDOW]) / _LIMITER_WINDOW).astype(np.float32)
