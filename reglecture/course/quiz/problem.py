"""A problem and its worked solution, as data that every format is written from.

Text is in the default notation, with formulas between dollar signs. A paragraph that is all one
formula is displayed.
"""

from dataclasses import dataclass
from functools import cached_property

from reglecture.pipeline.keys import digest

TOLERANCE = 0.005
"""Numeric answers are exact at two decimal places."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Table:
    """The first cell of each row is its heading."""

    rows: list[list[str]]


@dataclass(frozen=True)
class Axis:
    label: str
    limits: tuple[float, float]
    ticks: list[int]


@dataclass(frozen=True)
class Curve:
    points: list[Point]
    color: str
    """One of the theme's, by name."""
    filled: bool = False
    dashed: bool = False


@dataclass(frozen=True)
class Spot:
    """A dot, with any label on its left."""

    point: Point
    color: str
    label: str = ""


@dataclass(frozen=True)
class Plot:
    description: str
    """For a student who cannot see it, so it holds all that the problem needs."""
    millimetres: tuple[int, int]
    x: Axis
    y: Axis
    curves: list[Curve]
    spots: list[Spot]

    @cached_property
    def file_name(self) -> str:
        return f"figure-{digest(repr(self))[:12]}.png"


Block = str | Table | Plot


@dataclass(frozen=True)
class Option:
    text: str
    why_not: str = ""

    @property
    def is_right(self) -> bool:
        return not self.why_not


@dataclass(frozen=True)
class Problem:
    question: list[Block]
    solution: list[Block]
    answer: float | list[Option]

    @property
    def options(self) -> list[Option]:
        return self.answer if isinstance(self.answer, list) else []

    @property
    def number(self) -> float | None:
        return None if isinstance(self.answer, list) else round(float(self.answer), 2)

    @property
    def answer_text(self) -> str:
        if not self.options:
            return f"${self.number:g}$"
        return next(it.text for it in self.options if it.is_right)

    @property
    def plots(self) -> list[Plot]:
        return [block for block in (*self.question, *self.solution) if isinstance(block, Plot)]


def is_tidy(*values: float) -> bool:
    """Whether each is exact at two decimal places."""
    return all(abs(value - round(value, 2)) < 1e-9 for value in values)
