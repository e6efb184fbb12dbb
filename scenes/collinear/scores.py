"""Bars over the two lanes, on one scale: how far each method misses, and how much it varies."""

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Live,
    Mix,
    Text,
    Value,
    paths,
    read,
)

from .facts import Facts, first_variance, squared_miss
from .race import Lane

_WORDS, _TOP, _BOTTOM = 162, 205, 241
_LENGTH = 640


class Scores:
    """As `shrunk` rises, each variance goes from that of least squares to the method's own."""

    def __init__(self, labels: Labels, facts: Facts, lanes: list[Lane]) -> None:
        self._labels, self._facts = labels, facts
        self.shrunk = Value(0.0)
        self.misses = [self._miss(lane) for lane in lanes]
        self.variances = [self._variance(lane) for lane in lanes]
        self.own_variances = [
            _words(lane, labels("variance", value=first_variance(lane.fits())), Ink.VARIANCE)
            for lane in lanes
        ]

    def _miss(self, lane: Lane) -> Group:
        contests = self._facts.alike, self._facts.lone
        most = max(squared_miss(fits, it.truth) for it in contests for fits in (it.lasso, it.ridge))
        return Group(
            _bar(lane, lambda: lane.miss() / most, lane.ink, 1),
            _words(lane, lambda: self._labels("mean_miss", value=lane.miss())),
        )

    def _variance(self, lane: Lane) -> Group:
        free, own = first_variance(self._facts.least_squares), first_variance(lane.fits())
        most = max(self._facts.variances.values())
        now = Derived(lambda: free + self.shrunk() * (own - free))
        name = self._labels("free_variance", name=self._labels("least_squares"), value=free)
        end = lane.room.center[0] + _LENGTH / 2
        return Group(
            _bar(lane, free / most, Ink.QUIET, 0),
            _bar(
                lane, lambda: now() / most, lambda: Mix(Ink.QUIET, Ink.VARIANCE, self.shrunk()), 1
            ),
            Text(name, (end, _BOTTOM + 40), size=44, align="right"),
        )


def _bar(lane: Lane, share: Live[float], ink: Live[Ink | Mix], fill: float) -> Figure:
    left = lane.room.center[0] - _LENGTH / 2
    return Figure(
        lambda: paths.rectangle(Box(left, _TOP, left + _LENGTH * min(read(share), 1), _BOTTOM)),
        ink,
        width=3,
        fill=fill,
    )


def _words(lane: Lane, words: Live[str], ink: Ink = Ink.TEXT) -> Text:
    return Text(words, (lane.room.center[0], _WORDS), ink, size=52, max_width=lane.room.width)
