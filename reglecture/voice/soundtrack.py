"""Lays speech on a clip's track."""

from collections.abc import Iterable, Iterator

import numpy as np

from reglecture.voice.speech import RATE, Samples, Speech, silence


def mix(placed: Iterable[tuple[float, Speech]]) -> Iterator[Samples]:
    """A clip's track, a beat at a time, from each beat's start time and speech, earliest first.

    Speech comes levelled and loudness ignores silence, so the track is not levelled again.
    """
    given, rest = 0, silence(0)
    for start, speech in placed:
        lead = round(start * RATE) - given
        end = lead + len(speech.samples)
        track = np.pad(rest, (0, max(0, end - len(rest))))
        track[lead:end] += speech.samples
        yield track[:lead]
        given, rest = given + lead, track[lead:]
    yield rest
