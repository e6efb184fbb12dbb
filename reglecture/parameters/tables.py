"""Merges and validates tables, with errors that name the key."""

from collections.abc import Mapping
from functools import reduce
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError

from reglecture.errors import InputError, suggestion

Model = TypeVar("Model", bound=BaseModel)

_MOST_FAULTS = 20


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        result[key] = merged(result[key], value) if both_tables else value
    return result


def nested(key: str, value: Any) -> dict[str, Any]:
    """The table that holds `value` at a dotted key."""
    return reduce(lambda inner, part: {part: inner}, reversed(key.split(".")), value)


def validated(model: type[Model], table: Mapping[str, Any], prefix: str = "") -> Model:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        faults = (prefix + _explain(model, fault) for fault in error.errors()[:_MOST_FAULTS])
        raise InputError("\n".join(faults)) from error


def _explain(model: type[BaseModel], fault: Mapping[str, Any]) -> str:
    path = fault["loc"]
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]
    if fault["type"] == "extra_forbidden":
        return f"{key}: unknown key. {suggestion(path[-1], _keys_at(model, path[:-1]))}"
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    given = "" if isinstance(fault["input"], Mapping) else f" (got {fault['input']!r:.80})"
    return f"{key}: {message}{given}." if key else f"{message}."


def _keys_at(kind: Any, path: tuple[str | int, ...]) -> list[str]:
    for part in path:
        is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
        kind = _bare(kind.model_fields[part].annotation if is_model else _arguments(kind)[-1])
    return list(getattr(kind, "model_fields", ()))


def _arguments(kind: Any) -> list[Any]:
    return [it for it in get_args(kind) if it not in (..., NoneType)]


def _bare(kind: Any) -> Any:
    """Without its annotations, or its `| None`."""
    return _arguments(kind)[0] if get_origin(kind) in (Annotated, UnionType) else kind
