"""eSpeak, which comes with Piper and gives every voice its phonemes."""

import atexit
import shutil
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

# On macOS eSpeak has 160 bytes for the path and a name that it appends. Past that, it exits.
_LONGEST_PATH = 140


@cache
def data_folder() -> Path:
    """eSpeak's data, or a copy that lasts as long as this process if their path is too long."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    if len(bytes(ESPEAK_DATA_DIR)) <= _LONGEST_PATH:
        return ESPEAK_DATA_DIR
    folder = mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(shutil.copytree(ESPEAK_DATA_DIR, folder, dirs_exist_ok=True))


def to_ipa(text: str, accent: str) -> str:
    """For one thread at a time."""
    return " ".join("".join(sentence).strip() for sentence in _phonemizer().phonemize(accent, text))


@cache
def _phonemizer() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer(data_folder())
