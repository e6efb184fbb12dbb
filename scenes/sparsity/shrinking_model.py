"""A model under each penalty, as values to animate: how far it is turned up, and its scale."""

from collections.abc import Iterable, Mapping

import numpy as np

from reglecture.stage.motion import Motion, by_ratio, linear, together
from reglecture.stage.values import Value

from .pacing import PacedShrinkage


class ShrinkingModel:
    """It gives `Bars` their lengths and origin. The first `named` coefficients set the scale."""

    def __init__(self, runs: Mapping[str, PacedShrinkage], named: int) -> None:
        self.runs, self._named = runs, named
        self.turned = {key: Value(0.0) for key in runs}
        self._wake = Value(0.0)
        self.whole = self.span_of(run.fits for run in runs.values())
        self.span = Value(self.whole)

    def lengths(self, key: str) -> np.ndarray:
        return self.runs[key].at(self.turned[key]()) / self.span().sum()

    def origin(self) -> float:
        return float(self.span()[0] / self.span().sum())

    def turn_up_with_flashes(self, key: str) -> Motion:
        lag = 0.1
        turning = self.turned[key].to(1.0, linear).during(0, 1 - lag)
        return together(turning, self._wake.to(1.0, linear).during(lag, 1))

    def flashes(self, key: str) -> np.ndarray:
        """For each named row, 1 as it reaches zero, fading to 0 soon after."""
        lately = np.linspace(self._wake(), self.turned[key](), 16)
        used = self.runs[key].at(lately)[:, : self._named] != 0
        return used.mean(axis=0) * ~used[-1]

    def magnify(self) -> Motion:
        return self.span.to(self.span_of(run.fits[-1] for run in self.runs.values()), way=by_ratio)

    def span_of(self, fits: Iterable[np.ndarray]) -> np.ndarray:
        """How far the bars of these fits reach to the left and to the right, with a margin."""
        values = np.vstack(list(fits))
        # Near copies have huge coefficients, which must not dwarf the named ones.
        limit = 2 * np.abs(values[:, : self._named]).max()
        span = np.minimum([-values.min(initial=0), values.max(initial=0)], limit)
        return span + 0.04 * (span.sum() or 1)
