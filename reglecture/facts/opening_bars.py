"""The opening fit as a chart of bars, which the lecture begins and ends with."""

from dataclasses import replace

from reglecture.data import Dataset
from reglecture.facts.features import leading
from reglecture.facts.opening_fit import OpeningFit, opening_fit

PAST_THE_LAST = 1.25  # times the least λ that drops every feature


def opening_bars(table: Dataset, strength: float | None) -> OpeningFit:
    """It always has a zero, and its `order` gives the largest bar one of the named rows."""
    fit = opening_fit(table, strength)
    if not fit.zeros:
        fit = _emptied(fit)
    order, named = fit.order.copy(), len(leading(fit.order))
    if fit.kept < named <= order.index(fit.largest.feature):
        order.insert(named - 1, order.pop(order.index(fit.largest.feature)))
    return replace(fit, order=order)


def _emptied(fit: OpeningFit) -> OpeningFit:
    """Features that tie leave together, so their only fit with a zero has nothing else."""
    strength = PAST_THE_LAST * float(fit.path.strengths[0])
    pulls = fit.path.pulls(strength)
    return replace(
        fit,
        strength=strength,
        coefficients=fit.path.at_strength(strength),
        pulls=pulls,
        kept=0,
        zeros=len(pulls),
        largest=replace(fit.largest, fate="weak", pull=float(pulls[fit.largest.feature])),
    )
