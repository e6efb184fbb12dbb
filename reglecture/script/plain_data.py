"""Facts as templates see them: numbers, text, lists and tables, with nothing to call."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import is_dataclass
from enum import Enum
from functools import cached_property
from numbers import Integral, Real
from os import PathLike
from types import SimpleNamespace
from typing import Any

import numpy as np
from pydantic import BaseModel

from reglecture.script.markup import Markup
from regmath import Quadratic

_ALREADY_PLAIN = {type(None), bool, int, float, str, Markup}
_MODEL_MACHINERY = set(dir(BaseModel))


class Record:
    """The fields and properties of an object, each converted once, when it is first read."""

    def __init__(self, source: object) -> None:
        self._source = source
        self._read: dict[str, Any] = {}

    @cached_property
    def names(self) -> set[str]:
        public = {name for name in dir(self._source) if not name.startswith("_")}
        return public - _MODEL_MACHINERY if isinstance(self._source, BaseModel) else public

    def read(self, name: str) -> Any:
        if name not in self._read:
            self._read[name] = plain(getattr(self._source, name))
        return self._read[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._source is other._source

    def __hash__(self) -> int:
        return id(self._source)

    def __repr__(self) -> str:
        return type(self._source).__name__


class NamedItems(tuple[Any, ...]):
    """A named tuple, which is both a list and a record."""

    record: Record


class Array:
    """A NumPy array, read in place."""

    def __init__(self, values: np.ndarray) -> None:
        self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Any]:
        return map(plain, self.values)

    def __getitem__(self, index: Any) -> Any:
        # A list of indices would have NumPy build a new array, of any size.
        parts = index if isinstance(index, tuple) else (index,)
        if not all(isinstance(part, int | slice) for part in parts):
            raise TypeError("an index must be a whole number")
        return plain(self.values[tuple(int(it) if isinstance(it, bool) else it for it in parts)])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float):
            raise TypeError("an array cannot be compared with a number")
        return isinstance(other, Array | list | tuple) and list(self) == list(other)

    def __neg__(self) -> "Array":
        return Array(-self.values)

    def __repr__(self) -> str:
        return repr(list(self))


class Opaque:
    """Stands for a method, or any other object that is not data."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def __repr__(self) -> str:
        return self._kind


def plain(fact: Any) -> Any:
    if type(fact) in _ALREADY_PLAIN:
        return fact
    if isinstance(fact, Enum):
        return plain(fact.value)
    if isinstance(fact, str | PathLike):
        return str(fact)
    if isinstance(fact, np.bool_):
        return bool(fact)
    if isinstance(fact, Real):
        return int(fact) if isinstance(fact, Integral) else float(fact)
    if is_dataclass(type(fact)) or isinstance(fact, BaseModel | Quadratic | SimpleNamespace):
        return Record(fact)
    return _collection(fact)


def _collection(fact: Any) -> Any:
    if isinstance(fact, Mapping):
        return {plain(key): plain(value) for key, value in fact.items()}
    if isinstance(fact, tuple) and hasattr(fact, "_fields"):
        items = NamedItems(map(plain, fact))
        items.record = Record(fact)
        return items
    if isinstance(fact, tuple):
        return tuple(map(plain, fact))
    if isinstance(fact, list | range | Set):
        return list(map(plain, fact))
    if hasattr(type(fact), "__array__"):
        values = np.asarray(fact)
        return Array(values) if values.ndim else plain(values.item())
    return Opaque(type(fact).__name__)
