"""A made-up table of held-out errors, for the question on the one-standard-error rule."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quiz:
    strengths: tuple[float, ...] = (0.1, 1, 10, 100)
    errors: tuple[int, ...] = (52, 50, 53, 70)
    noise: int = 4

    @property
    def lowest(self) -> float:
        return self.strengths[self.errors.index(min(self.errors))]

    @property
    def chosen(self) -> float:
        rows = zip(self.strengths, self.errors, strict=True)
        return max(strength for strength, error in rows if error <= min(self.errors) + self.noise)
