"""Keeps a process's memory flat, however many chapters it renders."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_ARENA_MAX = -8


@contextmanager
def never_collected() -> Iterator[None]:
    """For imports. They make no garbage, so no collection need go through them, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def give_back_memory() -> None:
    """Scenes hold reference cycles, and glibc keeps freed pages until it is told not to."""
    gc.collect()
    if _has_glibc():
        ctypes.CDLL(None).malloc_trim(0)


def use_one_heap() -> None:
    """Or else glibc gives each thread a heap of its own, which keeps what that thread has freed."""
    if _has_glibc():
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _has_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"
