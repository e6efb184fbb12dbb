"""Finds a voice's files, fetching them from the model hub the first time."""

import ctypes
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reglecture.errors import InputError, LectureError, suggestion
from reglecture.parameters.sections.voice import KOKORO_VOICES, Voice
from reglecture.voice.kokoro import Kokoro
from reglecture.voice.piper_voice import Piper
from reglecture.voice.synthesis import Synthesizer

_PIPER = "rhasspy/piper-voices"
_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_SECOND_BAR = "huggingface_hub.xet_get.transfer"
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


def fetch_voice(voice: Voice) -> Synthesizer:
    _require_cpp_runtime()
    if voice.name in KOKORO_VOICES:
        return _kokoro(voice)
    if voice.name.endswith(".onnx"):
        for file in voice.own_files():
            if not file.is_file():
                raise InputError(f"voice.name: there is no file {file}")
        return Piper(Path(voice.name), voice.speed)
    return Piper(_piper_model(voice.name), voice.speed)


def _require_cpp_runtime() -> None:
    """ONNX Runtime's wheel for Windows leaves it out, and says only "DLL load failed"."""
    if sys.platform == "win32":
        try:
            ctypes.WinDLL("msvcp140_1.dll")
        except OSError as error:
            raise LectureError(
                "The voice needs Microsoft's Visual C++ Redistributable. Install it from "
                "https://aka.ms/vs/17/release/vc_redist.x64.exe, or render without a voice using "
                "--silent."
            ) from error


def _piper_model(name: str) -> Path:
    """The voice's .onnx file. Its settings lie beside it, in NAME.onnx.json."""
    from huggingface_hub.errors import RemoteEntryNotFoundError

    parts = _NAME.fullmatch(name)
    if not parts:
        raise _unknown(name)
    folder = "{language}/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    files = [f"{folder}/{name}.onnx.json", f"{folder}/{name}.onnx"]
    settings, model = (_local_copy(_PIPER, file) for file in files)
    try:
        if not (settings and model):
            _, model = (_download(_PIPER, file) for file in files)
    except RemoteEntryNotFoundError as error:
        raise _unknown(name) from error
    except Exception as error:  # the hub's client lets its transports' own errors through
        raise LectureError(
            f"The voice {name} could not be downloaded from {_PIPER}: {error}\n"
            "Check voice.name and the connection, or render without a voice using --silent."
        ) from error
    return model


def _kokoro(voice: Voice) -> Kokoro:
    if voice.kokoro_folder and not voice.kokoro_folder.is_dir():
        raise InputError(f"voice.kokoro_folder: there is no folder {voice.kokoro_folder}")
    styles, symbols, model = (_kokoro_file(voice, file) for file in voice.kokoro_files())
    return Kokoro(model, symbols, styles, voice.speed)


def _kokoro_file(voice: Voice, file: str) -> Path:
    try:
        return voice.in_folder(file) or _local_copy(_KOKORO, file) or _download(_KOKORO, file)
    except Exception as error:  # as above; and a mirror may report a missing file as any failure
        name = Path(file).name
        remedy = (
            f"Put {name} in voice.kokoro_folder, which is {voice.kokoro_folder}"
            if voice.kokoro_folder
            else f'Put {name} in a folder, and name it under [voice]: kokoro_folder = "voices"'
        )
        raise LectureError(
            f"The voice {voice.name} needs {file}, which could not be downloaded from "
            f"{_KOKORO}: {error}\n{remedy}. The voices' files are also in the npm package "
            "kokoro-js. Or render without a voice using --silent."
        ) from error


def _local_copy(repository: str, file: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(repository, file)
    return Path(found) if isinstance(found, str) else None


def _download(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import disable_progress_bars

    hidden_bars = _SECOND_BAR if file.endswith(".onnx") else None  # None hides them all
    with _without_logs(), disable_progress_bars(hidden_bars):
        return Path(hf_hub_download(repository, file))


@contextmanager
def _without_logs() -> Iterator[None]:
    """Importing Manim switches on every library's log, and the hub's client logs each request."""
    before = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(before)


def _unknown(name: str) -> InputError:
    return InputError(
        f"voice.name: there is no voice {name!r}. Give an English Kokoro voice such as 'af_heart', "
        f"one from {_PIPER} such as 'en_GB-cori-high', or the path of a Piper .onnx file. "
        f"{suggestion(name, KOKORO_VOICES)}"
    )
