"""The values of `data.lasso_strength` at which the lecture's words are true."""

from dataclasses import dataclass

from reglecture.errors import InputError
from reglecture.facts.features import leading
from reglecture.script.numbers import short, significant
from regmath.regression import SparsePath

KEY = "data.lasso_strength"
WEAKEST_SHARE = 1e-3  # of the strength that drops every feature
TOO_CLOSE = 1e-4  # to where a feature enters or leaves, as a share
NUDGE = 1e-3


@dataclass(frozen=True)
class StrengthRange:
    """Inside it the lasso keeps a feature, and a chart has room to name a dropped one too."""

    path: SparsePath
    most: int
    low: float
    high: float

    @classmethod
    def of(cls, path: SparsePath) -> "StrengthRange":
        columns, high = path.coefficients.shape[1], float(path.strengths[0])
        most = len(leading(range(columns))) - 1
        low, kept = max(path.weakest, WEAKEST_SHARE * high), 0
        for event in path.events:
            kept += event.change
            if kept > most:
                return cls(path, most, max(low, event.strength), high)
        return cls(path, most, low, high)

    def require(self, strength: float) -> None:
        if fault := self._fault(strength):
            raise InputError(f"{KEY}: {fault}")

    def nearest(self, strength: float, kept: int) -> float | None:
        """This strength, or one a hair away, that is accepted and keeps as many features."""
        nudged = (significant(strength * (1 + it), 4) for it in (NUDGE, -NUDGE))
        accepted = (it for it in (strength, *nudged) if not self._fault(it))
        return next((it for it in accepted if self._kept(it) == kept), None)

    def _kept(self, strength: float) -> int:
        return sum(it.change for it in self.path.events if it.strength > strength)

    def _fault(self, strength: float) -> str | None:
        if self.low >= self.high * (1 - 2 * TOO_CLOSE):
            return "this table's features enter all at once, so there is no λ to choose. Remove it."
        if not self.low < strength < self.high:
            return (
                f"must be between {short(self.low, 4)} and {short(self.high, 4)} for this table's "
                f"mean loss, but is {strength:g}. The lecture needs a lasso that keeps at least "
                f"one feature, and at most {self.most}."
            )
        if any(abs(it.strength - strength) < TOO_CLOSE * strength for it in self.path.events):
            return (
                f"at {strength:g} a feature is just entering or leaving, so its pull does not "
                "fall short of λ. Choose a little more or less."
            )
        return None
