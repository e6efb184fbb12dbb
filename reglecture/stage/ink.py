"""Colours by meaning, and sizes by role. The theme gives each ink its colour."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto


class Paint:
    """An ink, or a mix of two."""


class Ink(Paint, StrEnum):
    BACKGROUND = auto()
    GRID = auto()
    TEXT = auto()
    QUIET = auto()
    L1 = auto()
    L2 = auto()
    LOSS = auto()
    ZERO = auto()
    NEAR_ZERO = auto()
    NOT_ZERO = auto()
    OTHER_NORM = auto()
    VARIANCE = auto()
    BIAS = auto()


@dataclass(frozen=True)
class Mix(Paint):
    first: Paint
    second: Paint
    share: float
    """0 is all `first`, 1 all `second`."""


class Size(IntEnum):
    """Type sizes in pixels. Nothing is set below SMALL."""

    SMALL = 32
    LABEL = 38
    BODY = 44
    TITLE = 58
    DISPLAY = 76


BOLD = 5.0
THIN = 2.0


class Layer(IntEnum):
    """What is drawn over what. Within a layer, later arrivals are on top."""

    GRID = auto()
    AREA = auto()
    CLOUD = auto()
    AXES = auto()
    FAINT = auto()
    REGION = auto()
    CURVE = auto()
    VEIL = auto()
    MARKER = auto()
    TEXT = auto()
