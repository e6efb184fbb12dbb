"""The features of a table, as the chapters present them."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def leading(features: Sequence[T]) -> Sequence[T]:
    """The first features, which a chart has room to name: all of them, unless they are many."""
    return features if len(features) <= 12 else features[:9]
