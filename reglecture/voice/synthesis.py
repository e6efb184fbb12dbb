"""Speaks one sentence: what every kind of voice has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reglecture.errors import InputError
from reglecture.voice.speech import Take

_IPA = re.compile(r"\[\[(.*?)\]\]")
_STAND_IN = "zoomp"


class Synthesizer(ABC):
    """Loads its model for the first sentence that needs it."""

    most_at_once = 1
    """How many threads may call `say`."""

    def __init__(self, model: Path, settings: Sequence[Path], speed: float) -> None:
        self.model = model
        self.settings = settings
        """The small files that also decide its sound. The first lists its phonemes."""
        self.speed = speed

    @abstractmethod
    def say(self, spoken: Sequence[str]) -> Take:
        """A levelled take, with a span for each item of `spoken`."""

    @abstractmethod
    def _phonemes(self, text: str) -> str: ...

    @abstractmethod
    def _lacks(self, ipa: str) -> list[str]: ...

    def check_phonemes(self, written: str, spoken: str) -> None:
        """Refuses a pronunciation that this voice cannot make."""
        for block in _IPA.findall(spoken):
            if lacking := self._lacks(block):
                raise InputError(
                    f"voice.pronunciations: {written!r} is to be said as {spoken}, but the voice "
                    f"has no phoneme {lacking[0]!r}. Use a respelling, or the symbols that are "
                    f"listed in {self.settings[0]}."
                )

    def _in_context(self, text: str) -> str:
        """The phonemes of text that may hold blocks of IPA.

        eSpeak would read the words between blocks as fragments: "a [[…]]" with the letter A.
        """
        phonemes = self._phonemes(_IPA.sub(_STAND_IN, text))
        for block in _IPA.findall(text):
            phonemes = phonemes.replace(self._phonemes(_STAND_IN), block, 1)
        return phonemes


@contextmanager
def reading_the_model(file: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (OSError, MemoryError):
        raise
    except Exception as error:  # JSON, protobuf and ONNX Runtime share no narrower class
        raise InputError(f"voice.name: {file} is not {kind}: {error}") from error
