"""Gives each beat of a chapter its sound: the user's recording, or else the synthetic voice."""

from collections.abc import Sequence
from pathlib import Path

from reglecture.narration import Beat
from reglecture.parameters.sections.voice import Voice
from reglecture.voice.cache import SentenceCache
from reglecture.voice.download import fetch_voice
from reglecture.voice.playback import play_recording
from reglecture.voice.recordings import find_recordings
from reglecture.voice.speech import Speech, join
from reglecture.voice.spoken import Speller


def narrate(
    chapter: str, beats: Sequence[Beat], voice: Voice, cache: Path, threads: int = 1
) -> dict[str, Speech]:
    """Each beat's speech, by its name."""
    speller = Speller(voice.pronunciations, voice.name)
    recordings = find_recordings(chapter, beats, voice)
    synthesizer = fetch_voice(voice)
    spelt = {
        sentence.words: tuple(speller.spell(sentence.words))
        for beat in beats
        if beat.name not in recordings
        for sentence in beat.sentences
    }
    for words, spoken in spelt.items():
        for word, said in zip(words, spoken, strict=True):
            synthesizer.check_phonemes(word, said)
    takes = SentenceCache(cache, synthesizer).say(spelt.values(), threads)

    def speak(beat: Beat) -> Speech:
        if beat.name in recordings:
            return play_recording(recordings[beat.name], beat, speller)
        return join(beat.sentences, [takes[spelt[it.words]] for it in beat.sentences])

    return {beat.name: speak(beat) for beat in beats}
