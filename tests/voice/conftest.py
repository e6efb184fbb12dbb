import pytest

from reglecture.narration import Beat, Sentence
from reglecture.parameters.sections.voice import Voice


@pytest.fixture(scope="session")
def make_voice():
    return Voice


@pytest.fixture(scope="session")
def make_beat():
    def make(*texts, name="touch", pause=0.0):
        sentences = tuple(Sentence(words=tuple(text.split()), pause=pause) for text in texts)
        return Beat(name=name, sentences=sentences, cues={}, shows="")

    return make
