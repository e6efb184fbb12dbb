"""Pacing without a voice: a model of how long the default voice takes over each word."""

import re
from collections.abc import Sequence

from reglecture.narration import Beat, Timing
from reglecture.parameters.sections.voice import DEFAULT_VOICE, Voice
from reglecture.voice.pacing import SENTENCE_GAP, Delivery, lay_out
from reglecture.voice.spoken import Speller

# Seconds at speed 1, fitted by least squares to the default voice.
_PER_WORD = 0.0334
_PER_LETTER = 0.0442
_PER_SYLLABLE = 0.062
_BEFORE_PUNCTUATION = 0.11
_AFTER_PUNCTUATION = 0.324
_AFTER_SENTENCE = 0.236

# Vowels, in letters or in IPA, but for a silent e; or a letter that stands alone.
_SYLLABLE = re.compile(r"(?!(?<=\w\w)e\b)[aeiouyæɐɑɒɔəɚɛɜɪʊʌ]+|\b[b-z]\b")
_IPA_MARKS = re.compile("[ˈˌː]")


def reading_timing(beat: Beat, voice: Voice) -> Timing:
    speller = Speller(voice.pronunciations, DEFAULT_VOICE)
    deliveries = [_read(speller.spell(sentence.words), voice.speed) for sentence in beat.sentences]
    return lay_out(beat.sentences, deliveries)


def word_seconds(spoken: str) -> float:
    """How long a word's spoken form lasts at speed 1, without any pause after it."""
    sounds = _IPA_MARKS.sub("", spoken.lower())
    return (
        _PER_WORD * len(spoken.split())
        + _PER_LETTER * sum(map(str.isalpha, sounds))
        + _PER_SYLLABLE * len(_SYLLABLE.findall(sounds))
        + _BEFORE_PUNCTUATION * ends_phrase(spoken)
    )


def ends_phrase(spoken: str) -> bool:
    return spoken.endswith(tuple(".,;:!?"))


def _read(spoken: Sequence[str], speed: float) -> Delivery:
    spans = []
    start = end = 0.0
    for word in spoken:
        end = start + word_seconds(word) / speed
        spans.append((start, end))
        start = end + _AFTER_PUNCTUATION * ends_phrase(word) / speed
    return Delivery(spans, end + (_AFTER_SENTENCE + SENTENCE_GAP) / speed)
