"""The product of likelihood and prior, beside the bells; and beside the costs, their sum."""

from typing import NamedTuple

from reglecture.stage import SAFE, Formula, Labels

_BELLS = SAFE.right, 150
_LEFT, _TERM = 1340, 1590
_LOSS, _PENALTY, _STRENGTH = 550, 680, 730


class PenaltyLines(NamedTuple):
    prior: Formula
    term: Formula
    strength: Formula


class BayesRule:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self.product = self._by_the_bells("product", 60)
        self.sum = (
            self._by_the_costs("likelihood_term", _LOSS),
            self._by_the_costs("prior_term", _PENALTY),
        )
        self.likelihood = self._by_the_bells("likelihood_bell", 58)
        self.squared_error = self._by_the_costs("squared_error", _LOSS)
        self.scaled_prior = self._by_the_costs("scaled_prior_term", _PENALTY)
        self.l1, self.l2 = self._penalty("l1"), self._penalty("l2")

    def _penalty(self, norm: str) -> PenaltyLines:
        return PenaltyLines(
            self._by_the_bells(f"{norm}_prior", 58),
            self._by_the_costs(f"{norm}_term", _LOSS, _TERM),
            self._by_the_costs(f"{norm}_lambda", _STRENGTH),
        )

    def _by_the_bells(self, name: str, size: float) -> Formula:
        return Formula(self._labels(name), _BELLS, size=size, align="right", max_width=900)

    def _by_the_costs(self, name: str, y: float, left: float = _LEFT) -> Formula:
        width = SAFE.right - left
        return Formula(self._labels(name), (left, y), size=64, align="left", max_width=width)
