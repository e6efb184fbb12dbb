"""Lays sentences one after another. Synthetic, recorded and silent narration all share this."""

from collections.abc import Sequence
from typing import NamedTuple

from reglecture.narration import Sentence, TimedWord, Timing

SENTENCE_GAP = 0.25
"""Seconds added after a sentence, at speed 1. The default voice leaves about as much itself."""

# A little inside the limits of captions, so that a sentence can always be read in its own time.
_MOST_CHARACTERS_PER_SECOND = 19
_SHORTEST_SENTENCE = 0.9

Span = tuple[float, float]


class Delivery(NamedTuple):
    """How one sentence is said, in seconds from its start."""

    spans: Sequence[Span]
    """The start and end of each written word."""
    seconds: float
    """Includes the gap that follows."""


def sentence_seconds(sentence: Sentence, delivery: Delivery) -> float:
    """The time from this sentence's start to the next one's."""
    reading = len(" ".join(sentence.words)) / _MOST_CHARACTERS_PER_SECOND
    return max(delivery.seconds + sentence.pause, reading, _SHORTEST_SENTENCE)


def lay_out(sentences: Sequence[Sentence], deliveries: Sequence[Delivery]) -> Timing:
    words: list[TimedWord] = []
    clock = 0.0
    for sentence, delivery in zip(sentences, deliveries, strict=True):
        words += [
            TimedWord(text=text, start=round(clock + start, 3), end=round(clock + end, 3))
            for text, (start, end) in zip(sentence.words, delivery.spans, strict=True)
        ]
        clock += sentence_seconds(sentence, delivery)
    return Timing(words=tuple(words), duration=round(clock, 3))
