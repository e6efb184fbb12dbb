from contextlib import closing

from reglecture.voice.narrator import Narrator


def narrate(chapter, beats, voice, cache):
    with closing(Narrator(voice, cache)) as narrator:
        return {name: speech() for name, speech in narrator.begin(chapter, beats).items()}
