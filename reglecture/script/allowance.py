"""The work that one filling of a template may do, counted in steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from reglecture.script.plain_data import Array

MOST_STEPS = 20_000
CHARACTERS_IN_A_STEP = 10
MOST_BITS = 1_024
"""Whole numbers reach as far as floats do."""

Value = TypeVar("Value")
_steps_left: ContextVar[int] = ContextVar("steps_left")


@contextmanager
def allowance() -> Iterator[None]:
    token = _steps_left.set(MOST_STEPS)
    try:
        yield
    finally:
        _steps_left.reset(token)


def spend(steps: int) -> None:
    left = _steps_left.get() - max(steps, 0)
    if left < 0:
        raise ValueError(f"it takes more than {MOST_STEPS:,} steps")
    _steps_left.set(left)


def check_bits(bits: int) -> None:
    if bits > MOST_BITS:
        raise ValueError("it makes a number beyond 10³⁰⁸")


def paid_for(value: Value) -> Value:
    """Spends a step on `value` and on all that it holds, so that to go through it is cheap."""
    if isinstance(value, str):
        spend(1 + len(value) // CHARACTERS_IN_A_STEP)
    elif isinstance(value, int):
        check_bits(value.bit_length())
        spend(1)
    elif isinstance(value, Array):
        spend(1 + max(value.values.size, len(value)))
    elif isinstance(value, list | tuple | dict):
        spend(1)
        for item in value.items() if isinstance(value, dict) else value:
            paid_for(item)
    else:
        spend(1)
    return value


def pay_for_copies(value: Any, copies: int) -> None:
    """Spends in advance, where a result can be far larger than what it is made from."""
    before = _steps_left.get()
    paid_for(value)
    spend((before - _steps_left.get()) * copies)
