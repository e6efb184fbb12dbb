"""A parameters file to start from."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

from reglecture.errors import InputError
from reglecture.parameters.lecture import FORMAT, Parameters
from reglecture.parameters.load import DEFAULTS_FILE

_HEADER = f"""\
# The lecture's parameters. Each is shown with its default: remove the "# " to change one.
format = {FORMAT}
"""


def write_starter(file: Path, chapter_tables: Mapping[str, type[BaseModel]]) -> None:
    """The defaults are commented out, so that the file holds only what its owner changes."""
    general = re.sub(r"^(?!#|$)", "# ", DEFAULTS_FILE.read_text("utf-8"), flags=re.MULTILINE)
    tables = _inner_tables(Parameters) | dict(chapter_tables)
    lines = [line for name, model in tables.items() for line in _table_lines(name, model)]
    try:
        with file.open("x", encoding="utf-8") as stream:
            print(_HEADER, general.rstrip(), *lines, sep="\n", file=stream)
    except FileExistsError as error:
        raise InputError(f"{file} already exists, and is left as it is.") from error


def _inner_tables(model: type[BaseModel]) -> dict[str, type[BaseModel]]:
    defaults = {key: field.default for key, field in model.model_fields.items()}
    return {key: type(it) for key, it in defaults.items() if isinstance(it, BaseModel)}


def _table_lines(name: str, model: type[BaseModel]) -> Iterator[str]:
    yield from ("", f"# {model.__doc__}", f"[{name}]")
    inner = _inner_tables(model)
    for key, field in model.model_fields.items():
        if key not in inner:
            # For numbers, strings and arrays of them, JSON is also TOML.
            value = json.dumps((field.examples or [field.default])[0], ensure_ascii=False)
            yield f"# {key} = {value}" + (f"  # {field.description}" if field.description else "")
    for key, table in inner.items():
        yield from _table_lines(f"{name}.{key}", table)
