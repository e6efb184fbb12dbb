"""Tells a recorder of Python's audit events, and of calls to chosen functions."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, wraps
from importlib import import_module
from typing import Any, NamedTuple

Listener = Callable[..., None]
"""It is given the recorder, the frame that made the call, and the call's arguments."""


class _Listening(NamedTuple):
    recorder: object
    events: Mapping[str, Listener]


_nested: list[_Listening] = []
_thread = threading.local()


@contextmanager
def listening(
    recorder: object, events: Mapping[str, Listener], taps: Iterable[tuple[Any, str, Listener]]
) -> Iterator[None]:
    """A tap is a class or a module's name, the name of a function in it, and its listener."""
    _add_audit_hook()
    with ExitStack() as undo:
        for owner, name, listener in taps:
            _tap(undo, import_module(owner) if isinstance(owner, str) else owner, name, listener)
        _nested.append(_Listening(recorder, events))
        undo.callback(_nested.pop)
        yield


def _tap(undo: ExitStack, owner: Any, name: str, listener: Listener) -> None:
    function = getattr(owner, name)

    @wraps(function)
    def tapped(*arguments: Any, **options: Any) -> Any:
        _tell(listener, *arguments, **options)
        return function(*arguments, **options)

    setattr(owner, name, tapped)
    undo.callback(setattr, owner, name, function)


@cache
def _add_audit_hook() -> None:
    """Once only, as it cannot be removed."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if _nested and (listener := _nested[-1].events.get(event)):
            _tell(listener, *arguments)

    sys.addaudithook(hook)


def _tell(listener: Listener, *arguments: Any, **options: Any) -> None:
    """Nothing is told of what a listener itself does."""
    if _nested and not getattr(_thread, "busy", False):
        _thread.busy = True
        try:
            if caller := sys._getframe(1).f_back:
                listener(_nested[-1].recorder, caller, *arguments, **options)
        finally:
            _thread.busy = False
