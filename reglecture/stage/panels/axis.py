"""A chart's scales: what they span, how they zoom, and the round numbers along them."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reglecture.script.markup import Markup
from reglecture.script.numbers import short
from reglecture.stage.motion import blend, by_ratio

MOST_STEPS = 12
_SLACK = 1e-9

Span = tuple[float, float]


def round_step(least: float) -> float:
    """The first of …, 0.5, 1, 2, 5, 10, … that is no smaller."""
    steps = np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(least))
    return float(steps[steps >= least * (1 - _SLACK)][0])


def times_ten(power: int) -> str:
    """For an axis's `unit`."""
    return Markup(f"`times 10^({power})`")


def span_around(*values: ArrayLike) -> Span:
    """From the least to the greatest, with a margin."""
    flat = np.concatenate([np.ravel(it) for it in values])
    margin = 0.1 * np.ptp(flat)
    return flat.min() - margin, flat.max() + margin


class Window(NamedTuple):
    """What a chart shows: from `first` to `last` across, and from `low` to `high` up."""

    first: float
    last: float
    low: float
    high: float

    @classmethod
    def of(cls, first: float, last: float, *values: ArrayLike) -> "Window":
        """These steps and values, with a margin."""
        margin = 0.04 * (last - first)
        return cls(first - margin, last + margin, *span_around(*values))


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    name: str = ""
    ticks: Mapping[float, str] | None = None
    """Values and what to write at them; by default round numbers."""
    log: bool = False
    _: KW_ONLY
    steps: int | None = None
    """The most steps between round numbers; by default as many as there is room for."""
    whole: bool = False
    """For a count, which has no ticks between whole numbers."""
    unit: Callable[[int], str] | None = None
    """Given this, long numbers are counted in a power of ten, which it writes."""
    line: bool = True

    @classmethod
    def unmarked(cls, low: float, high: float, name: str = "") -> "Axis":
        """With no line and no ticks."""
        return cls(low, high, name, ticks={}, line=False)

    def share(self, values: ArrayLike) -> np.ndarray:
        """0 at `low` and 1 at `high`."""
        span = self._scaled(self.high) - self._scaled(self.low)
        return (self._scaled(values) - self._scaled(self.low)) / (span or 1)

    def labelled(self, room: float) -> dict[float, str]:
        """The ticks in view, given room for so many steps."""
        if self.ticks is not None:
            given = self.ticks.items()
            return {at: text for at, text in given if abs(self.share(at) - 0.5) < 0.5 + _SLACK}
        values, unit = self._round_values(room), 10.0 ** self.power(room)
        # A close view needs more digits to tell its ticks apart.
        closeness = max(abs(self.low), abs(self.high)) / (abs(self.high - self.low) or np.inf)
        digits = 3 + int(np.log10(max(closeness, 10)))
        return {value: short(value / unit, digits) for value in values}

    def power(self, room: float) -> int:
        """Of the ten that the ticks are counted in."""
        if self.unit is None or self.ticks is not None:
            return 0
        largest = max(map(abs, self._round_values(room)), default=0) or 1
        return 0 if 0.01 <= largest < 10_000 else 3 * int(np.log10(largest) // 3)

    def between(self, start: Span, end: Span, share: float) -> Span:
        """Part of the way through a zoom, at an even rate of magnification."""
        old, new = self._scaled(start), self._scaled(end)
        before, after = old[1] - old[0], new[1] - new[0]
        if before * after > 0 and abs(after / before - 1) > 1e-3:
            share = (by_ratio(before, after, share) - before) / (after - before)
        ends = blend(old, new, share)
        low, high = np.exp(ends) if self.log else ends
        return low, high

    def _scaled(self, values: ArrayLike) -> np.ndarray:
        return np.log(np.maximum(values, 1e-300)) if self.log else np.asarray(values)

    def _round_values(self, room: float) -> list[float]:
        """A log axis has powers of ten, unless it is too short to hold two."""
        steps = int(np.clip(self.steps or room, 2, MOST_STEPS))
        low, high = sorted((self.low, self.high))
        if self.log:
            powers = _multiples(np.log10(low), np.log10(high), steps, whole=True)
            if len(powers) > 1 or high > 100 * low:
                return [10**power for power in powers]
            if high > 5 * low:
                # Even steps would crowd together at the high end.
                near = np.outer(10 ** (np.floor(np.log10(low)) + np.arange(3)), (1, 2, 5)).ravel()
                return near[(low <= near) & (near <= high)].tolist()
        return _multiples(low, high, steps, whole=self.whole)


def _multiples(low: float, high: float, steps: int, *, whole: bool) -> list[float]:
    step = round_step(max((high - low) / steps, float(whole)) or 1)
    counts = np.arange(np.ceil(low / step - _SLACK), np.floor(high / step + _SLACK) + 1)
    return (step * counts).tolist()
