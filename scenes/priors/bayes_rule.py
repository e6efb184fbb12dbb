"""The product of likelihood and prior, which becomes the loss plus a penalty."""

from typing import NamedTuple

from reglecture.stage import SAFE, Formula, Ink, Motion, Text, fade_in, in_turn
from reglecture.stage.panels.norm_panel import Labels

_LEFT, _INDENT, _SIZE = 1090, 1130, 62
_POSTERIOR, _LIKELIHOOD, _PRIOR, _CONSTANT, _OBJECTIVE, _STRENGTH = 95, 240, 410, 535, 690, 860


class PenaltyLines(NamedTuple):
    exponent: Formula
    term: Formula
    key: Text
    objective: Formula
    strength: Formula


class BayesRule:
    """`product` and `sum` each hold three lines: the posterior, the likelihood and the prior."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        rows = {"posterior": _POSTERIOR, "likelihood": _LIKELIHOOD, "prior": _PRIOR}
        self.product = [self._line(f"{name}_factor", y, 80) for name, y in rows.items()]
        self.sum = [self._line(f"{name}_term", y) for name, y in rows.items()]
        self.constant = Text(labels("constant"), (_INDENT, _CONSTANT), Ink.QUIET, align="left")
        self.scale = Text(labels("rescale"), (SAFE.right, 570), size=52, align="right")
        self.squared_error = self._line("squared_error", _LIKELIHOOD)
        self.noise_key = self._key("noise_key", _LIKELIHOOD)
        self.l1, self.l2 = self._penalty("l1"), self._penalty("l2")

    def rescale(self, lines: PenaltyLines) -> Motion:
        """A common factor turns the sum into the lecture's objective."""
        steps = fade_in(self.scale), fade_in(lines.objective), fade_in(lines.strength)
        return in_turn(*steps, overlap=0.4)

    def _penalty(self, key: str) -> PenaltyLines:
        return PenaltyLines(
            self._line(f"{key}_exponent", _PRIOR),
            self._line(f"{key}_term", _PRIOR),
            self._key(f"{key}_key", _PRIOR),
            self._line(f"{key}_objective", _OBJECTIVE, 72),
            self._line(f"{key}_lambda", _STRENGTH),
        )

    def _line(self, name: str, y: float, size: float = _SIZE) -> Formula:
        left = _INDENT if y in (_LIKELIHOOD, _PRIOR) else _LEFT
        width = SAFE.right - left
        return Formula(self._labels(name), (left, y), size=size, align="left", max_width=width)

    def _key(self, name: str, y: float) -> Text:
        return Text(self._labels(name), (SAFE.right, y), Ink.QUIET, align="right", lines=2)
