"""One round in small numbers, for a question."""

from dataclasses import dataclass

from regmath.loss_runs import Round
from regmath.thresholds import soft_threshold


@dataclass(frozen=True)
class AskedRound:
    rate: float
    strength: float
    round: Round

    @classmethod
    def of(cls, before: float, slope: float, rate: float, strength: float) -> "AskedRound":
        moved, threshold = before - rate * slope, rate * strength
        after = float(soft_threshold(moved, threshold))
        return cls(rate, strength, Round(before, slope, moved, threshold, after))
