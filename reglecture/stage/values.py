"""Values that change over time, and the values that follow from them.

The picture is a function of these alone, so any frame can be drawn without the ones before it.
"""

from collections.abc import Callable, Hashable
from copy import copy
from types import FunctionType, MethodType
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar, overload

import numpy as np
from manim import ValueTracker

from reglecture.stage.motion import Blend, Ease, Motion, Tween, blend, smooth

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]
"""A fixed value, or a `Value`, a `Derived` or a function of them, read anew when they change."""

_computing: list["Derived[Any]"] = []


class _Source:
    def __init__(self) -> None:
        self._readers: dict[Derived[Any], int] = {}
        """Each with the number of the computation in which it read this."""

    def __deepcopy__(self, memo: Any) -> Self:
        """Manim copies mobjects freely, and a copy should follow the same values."""
        return self

    def _note_reader(self) -> None:
        if _computing:
            self._readers[_computing[-1]] = _computing[-1].computations

    def outdate_readers(self) -> None:
        readers, self._readers = self._readers, {}
        for reader, computation in readers.items():
            # Only the latest counts, so that what is stale does not depend on the frames drawn.
            if computation == reader.computations:
                reader.stale = True
                reader.outdate_readers()


class Value(_Source, Generic[T]):
    """A number, an array or a tuple of them. Call it to read it."""

    def __init__(self, value: T) -> None:
        super().__init__()
        self._value = value

    def __call__(self) -> T:
        self._note_reader()
        return self._value

    def set(self, value: T) -> None:
        if not (isinstance(value, float | int) and value == self._value):
            self._value = value
            self.outdate_readers()

    def to(self, target: T, ease: Ease = smooth, way: Blend = blend) -> Motion:
        return Motion((Tween(self, target, ease, way),))


class Derived(_Source, Generic[T]):
    """A function of other values, computed again only after one of them has changed."""

    def __init__(self, compute: Callable[[], T]) -> None:
        super().__init__()
        self._compute = compute
        self.stale = True
        self.computations = 0

    def __call__(self) -> T:
        self._note_reader()
        if self.stale:
            self.computations += 1
            _computing.append(self)
            try:
                self._value = self._compute()
            finally:
                _computing.pop()
            self.stale = False
        return self._value


class _Watch(NamedTuple):
    look: Callable[[], Any]
    seen: Any
    source: _Source


watches: dict[Hashable, _Watch] = {}


def watched(key: Hashable, look: Callable[[], T]) -> T:
    """Reads something that cannot say when it changes, so that a `Derived` still follows it."""
    seen = look()
    if _computing:
        if key in watches:
            _check(key)
        watches.setdefault(key, _Watch(look, copy(seen), _Source())).source._note_reader()
    return seen


def check_watches() -> None:
    for key in list(watches):
        _check(key)


def _check(key: Hashable) -> None:
    if not np.array_equal(watches[key].look(), watches[key].seen):
        watches.pop(key).source.outdate_readers()


@overload
def read(live: Callable[[], T]) -> T: ...
@overload
def read(live: Live[T]) -> T: ...
def read(live: Any) -> Any:
    # Not `callable`: a loss is callable too.
    if isinstance(live, Value | Derived | FunctionType | MethodType):
        return live()
    return live.get_value() if isinstance(live, ValueTracker) else live


def read_array(live: Live[Any]) -> np.ndarray:
    return np.asarray(read(live), dtype=float)
