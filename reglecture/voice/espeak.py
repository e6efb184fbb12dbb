"""eSpeak, which comes with Piper and gives every voice its phonemes."""

import atexit
import ctypes
import shutil
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

from reglecture.errors import LectureError

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

# On macOS eSpeak has 160 bytes for the path and a name that it appends. Past that, it exits.
_LONGEST_PATH = 140


@cache
def data_folder() -> Path:
    """eSpeak's data, or a copy that lasts as long as this process if it cannot open their path."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    if usable := _usable_name(ESPEAK_DATA_DIR):
        return usable
    folder = Path(mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    if not (usable := _usable_name(folder)):
        raise LectureError(
            f"The voice cannot read its data from {ESPEAK_DATA_DIR}, nor from {folder.parent}. "
            "Set the environment variable TMPDIR to a folder with a short path, in plain letters."
        )
    return Path(shutil.copytree(ESPEAK_DATA_DIR, usable, dirs_exist_ok=True))


def _usable_name(folder: Path) -> Path | None:
    if sys.platform == "win32":
        # There eSpeak opens only ASCII paths. On most drives, every folder has a short one.
        short = ctypes.create_unicode_buffer(_LONGEST_PATH + 1)
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
        return Path(short.value) if short.value and short.value.isascii() else None
    return folder if len(bytes(folder)) <= _LONGEST_PATH else None


def to_ipa(text: str, accent: str) -> str:
    """For one thread at a time."""
    return " ".join("".join(sentence).strip() for sentence in _phonemizer().phonemize(accent, text))


@cache
def _phonemizer() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer(data_folder())
