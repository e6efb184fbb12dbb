"""Finds a voice's model, fetching it from the model hub the first time."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reglecture.errors import InputError, LectureError
from reglecture.parameters.sections.voice import Voice

_REPOSITORY = "rhasspy/piper-voices"
_SECOND_BAR = "huggingface_hub.xet_get.transfer"
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


def fetch_voice(voice: Voice) -> Path:
    """The voice's .onnx file. Its settings lie beside it, in NAME.onnx.json."""
    if voice.name.endswith(".onnx"):
        return _own_model(Path(voice.name))
    parts = _NAME.fullmatch(voice.name)
    if not parts:
        raise _unknown(voice.name)
    folder = "{language}/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    files = [f"{folder}/{voice.name}.onnx.json", f"{folder}/{voice.name}.onnx"]
    return _local_copy(files) or _download(voice.name, files)


def _own_model(model: Path) -> Path:
    for file in (model, Path(f"{model}.json")):
        if not file.is_file():
            raise InputError(f"voice.name: there is no file {file}")
    return model


def _local_copy(files: list[str]) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    settings, model = (try_to_load_from_cache(_REPOSITORY, file) for file in files)
    return Path(model) if isinstance(settings, str) and isinstance(model, str) else None


def _download(name: str, files: list[str]) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError
    from huggingface_hub.utils import disable_progress_bars

    settings_file, model_file = files
    try:
        with _without_logs(), disable_progress_bars():
            hf_hub_download(_REPOSITORY, settings_file)
        with _without_logs(), disable_progress_bars(_SECOND_BAR):
            model = hf_hub_download(_REPOSITORY, model_file)
    except RemoteEntryNotFoundError as error:
        raise _unknown(name) from error
    except Exception as error:  # the hub's client lets its transports' own errors through
        raise LectureError(
            f"The voice {name} could not be downloaded from {_REPOSITORY}: {error}\n"
            "Check voice.name and the connection, or render without a voice using --silent."
        ) from error
    return Path(model)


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
        f"voice.name: {_REPOSITORY} has no voice {name!r}. "
        "Give a name such as 'en_GB-cori-high', or the path of an .onnx file."
    )
