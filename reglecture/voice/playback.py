"""Turns a user's recording of a beat into timed speech."""

from pathlib import Path

import av
import numpy as np

from reglecture.errors import InputError
from reglecture.narration import Beat, Sentence
from reglecture.voice.loudness import level
from reglecture.voice.pacing import SENTENCE_GAP, Delivery, Span
from reglecture.voice.pauses import estimate_spans, sounding_stretches
from reglecture.voice.reading import word_seconds
from reglecture.voice.speech import RATE, Samples, Speech, Take, join, silence
from reglecture.voice.spoken import Speller

_LONGEST_SECONDS = 300
# How far a speaker's time can lie from our own, as factors, and what a short beat may add to that.
_FASTEST = 1.8
_SLOWEST = 2.0
_SLOWEST_WITH_PAUSES = 4.0
_SLACK_SECONDS = 1.0
_MARGIN = 0.1
"""Seconds kept on either side of the speech, for soft consonants."""


def play_recording(file: Path, beat: Beat, speller: Speller) -> Speech:
    samples = _decode(file)
    spoken = speller.spell(beat.words)
    stretches = sounding_stretches(samples)
    _check_length(file, beat, stretches, expected=sum(map(word_seconds, spoken)))
    return _split_at_pauses(beat, estimate_spans(spoken, stretches), level(samples))


def _check_length(file: Path, beat: Beat, stretches: list[Span], expected: float) -> None:
    """A take of a very different length holds other words than its captions would show."""
    heard = sum(end - start for start, end in stretches)
    lasts = stretches[-1][1] - stretches[0][0] if stretches else 0
    pauses = sum(sentence.pause + _SLACK_SECONDS for sentence in beat.sentences)
    if heard * _FASTEST <= expected:
        fault = f"has {heard:.1f} s of speech, too little"
    elif heard > expected * _SLOWEST + _SLACK_SECONDS:
        fault = f"has {heard:.1f} s of speech, too much"
    elif lasts > expected * _SLOWEST_WITH_PAUSES + pauses:
        fault = f"lasts {lasts:.1f} s from its first sound to its last, too long"
    else:
        return
    raise InputError(
        f"voice.recordings: {file.name} {fault} for words that take about {expected:.1f} s: "
        f'"{beat.text}"'
    )


def _split_at_pauses(beat: Beat, spans: list[Span], samples: Samples) -> Speech:
    """Adds the script's pauses, but only between sentences where the speaker stopped too."""
    passages, takes = [], []
    first = stop = 0
    for sentence in beat.sentences:
        stop += len(sentence.words)
        is_last = stop == len(spans)
        if not is_last and spans[stop][0] - spans[stop - 1][1] < _MARGIN:
            continue
        start = max(0, spans[first][0] - _MARGIN)
        end = spans[-1][1] + _MARGIN if is_last else spans[stop][0] - _MARGIN
        own_spans = [(since - start, until - start) for since, until in spans[first:stop]]
        delivery = Delivery(own_spans, end - start + SENTENCE_GAP * is_last)
        takes.append(Take(delivery, samples[round(start * RATE) : round(end * RATE)]))
        passages.append(Sentence(words=tuple(beat.words[first:stop]), pause=sentence.pause))
        first = stop
    return join(passages, takes)


def _decode(file: Path) -> Samples:
    resampler = av.AudioResampler("flt", "mono", RATE)
    parts, count = [silence(0)], 0
    try:
        with av.open(file.absolute()) as container:
            for frame in container.decode(audio=0):
                for part in resampler.resample(frame):
                    parts.append(part.to_ndarray()[0])
                    count += part.samples
                if count > _LONGEST_SECONDS * RATE:
                    raise InputError(
                        f"voice.recordings: {file.name} is longer than {_LONGEST_SECONDS} s"
                    )
    except (av.FFmpegError, IndexError) as error:
        raise InputError(f"voice.recordings: {file.name} is not readable as sound") from error
    return np.concatenate(parts)
