"""Gives each beat of a chapter its sound: the user's recording, or else the synthetic voice."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from reglecture.narration import Beat
from reglecture.parameters.sections.voice import Voice
from reglecture.voice.cache import SentenceCache, Spoken
from reglecture.voice.download import fetch_voice
from reglecture.voice.playback import play_recording
from reglecture.voice.recordings import find_recordings
from reglecture.voice.speech import Speech, join
from reglecture.voice.spoken import Speller

Speeches = dict[str, Callable[[], Speech]]
"""By the names of beats. Each waits until its beat has been spoken, and then reads it from disk."""


class Narrator:
    """Speaks in the background, in the order asked, and loads the voice at most once."""

    def __init__(self, voice: Voice, cache: Path, threads: int = 1) -> None:
        self._voice = voice
        self._speller = Speller(voice.pronunciations, voice.name)
        self._synthesizer = fetch_voice(voice)
        self._cache = SentenceCache(cache, self._synthesizer)
        self._threads = ThreadPoolExecutor(min(threads, self._synthesizer.most_at_once))
        self._asked: dict[Spoken, Future[None]] = {}

    def begin(self, chapter: str, beats: Sequence[Beat]) -> Speeches:
        recordings = find_recordings(chapter, beats, self._voice)
        speeches: Speeches = {}
        for beat in beats:
            if file := recordings.get(beat.name):
                speeches[beat.name] = partial(play_recording, file, beat, self._speller)
            else:
                sentences = [self._ask_for(sentence.words) for sentence in beat.sentences]
                speeches[beat.name] = partial(self._speech, beat, sentences)
        return speeches

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _ask_for(self, words: Sequence[str]) -> Spoken:
        spoken = tuple(self._speller.spell(words))
        for word, said in zip(words, spoken, strict=True):
            self._synthesizer.check_phonemes(word, said)
        if spoken not in self._asked:
            self._asked[spoken] = self._threads.submit(self._cache.say_unless_kept, spoken)
        return spoken

    def _speech(self, beat: Beat, sentences: Sequence[Spoken]) -> Speech:
        for spoken in sentences:
            self._asked[spoken].result()
        return join(beat.sentences, [self._cache.read(spoken) for spoken in sentences])
