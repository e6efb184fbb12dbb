"""Imports Manim in half the time, by putting off the large libraries that few scenes need."""

import math
import sys
from importlib import import_module
from pkgutil import resolve_name
from types import SimpleNamespace
from typing import Any

import numpy as np


def import_manim() -> None:
    """Only Manim sees the stand-ins: any later import gets the library itself."""
    stand_ins: dict[str, Any] = {
        # If it is not loaded, this is no notebook. Manim does without it when the import fails.
        "IPython": None,
        "networkx": _Deferred("networkx"),
        "bs4": _Deferred("bs4"),
        "scipy.spatial.transform": SimpleNamespace(Rotation=_Rotation),
    }
    absent = {name: it for name, it in stand_ins.items() if name not in sys.modules}
    sys.modules.update(absent)
    try:
        import_module("manim")
    finally:
        for name in absent:
            del sys.modules[name]


class _Deferred:
    """A library, or a function or class in it, which is imported when it is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> "_Deferred":
        if name.startswith("_"):
            raise AttributeError(name)
        return _Deferred(f"{self._name}.{name}")

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return resolve_name(self._name)(*arguments, **named)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, resolve_name(self._name))


class _Rotation:
    """All that Manim asks of SciPy. It goes by a quaternion as SciPy does, to round the same."""

    def __init__(self, vector: np.ndarray) -> None:
        self._vector = np.asarray(vector, dtype=float).tolist()

    @classmethod
    def from_rotvec(cls, vector: np.ndarray) -> "_Rotation":
        return cls(vector)

    def as_matrix(self) -> np.ndarray:
        x, y, z = self._vector
        angle = math.sqrt(x * x + y * y + z * z)
        scale = math.sin(angle / 2) / angle if angle else 0.0
        x, y, z, w = scale * x, scale * y, scale * z, math.cos(angle / 2)
        return np.array(
            [
                [x * x - y * y - z * z + w * w, 2 * (x * y - z * w), 2 * (x * z + y * w)],
                [2 * (x * y + z * w), -x * x + y * y - z * z + w * w, 2 * (y * z - x * w)],
                [2 * (x * z - y * w), 2 * (y * z + x * w), -x * x - y * y + z * z + w * w],
            ]
        )
