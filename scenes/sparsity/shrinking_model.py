"""A model under each penalty, as values to animate: how far it is turned up."""

from collections.abc import Mapping

import numpy as np

from reglecture.stage import Motion, Value, linear, together
from reglecture.stage.exhibits.bars import span_of

from .facts import Fit


class ShrinkingModel:
    """It gives `Bars` their lengths and origin. The first `named` coefficients set the scale."""

    def __init__(self, fits: Mapping[str, Fit], named: int) -> None:
        self.runs = {key: fit.run for key, fit in fits.items()}
        self.turned = {key: Value(0.0) for key in fits}
        # One scale throughout: under a zoom, a shrinking bar would seem to grow.
        span = span_of(np.vstack([run.fits for run in self.runs.values()]), named)
        self._whole, self.origin = span.sum(), float(span[0] / span.sum())

    def lengths(self, key: str) -> np.ndarray:
        return self.runs[key].at(self.turned[key]()) / self._whole

    def first_lengths(self, key: str) -> np.ndarray:
        return self.runs[key].fits[0] / self._whole

    def turn_up(self, *keys: str, to: float = 1.0) -> Motion:
        return together(*(self.turned[key].to(to, linear) for key in keys))

    def release(self) -> Motion:
        return together(*(turned.to(0.0) for turned in self.turned.values()))
