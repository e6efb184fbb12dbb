"""For the question on how noise's pull changes with the number of rows."""

from dataclasses import dataclass
from math import sqrt

from reglecture.parameters.notation import Notation

MORE_ROWS = 4


@dataclass(frozen=True)
class Quiz:
    strength: float
    with_more_rows: float

    @classmethod
    def of(cls, notation: Notation, strength: float = 8) -> "Quiz":
        return cls(strength, strength * notation.loss_scale(MORE_ROWS) / sqrt(MORE_ROWS))
