"""A model under each penalty, as values to animate: how far it is turned up, and its scale."""

from collections.abc import Mapping

import numpy as np

from reglecture.stage import Motion, Value, by_ratio, linear, together
from reglecture.stage.exhibits.bars import span_of

from .facts import Fit


class ShrinkingModel:
    """It gives `Bars` their lengths and origin. The first `named` coefficients set the scale."""

    def __init__(self, fits: Mapping[str, Fit], named: int) -> None:
        self.runs = {key: fit.run for key, fit in fits.items()}
        self.turned = {key: Value(0.0) for key in fits}
        self._whole = span_of(np.vstack([run.fits for run in self.runs.values()]), named)
        self._shrunken = span_of([run.fits[-1] for run in self.runs.values()], named)
        self._span = Value(self._whole)

    def lengths(self, key: str) -> np.ndarray:
        return self.runs[key].at(self.turned[key]()) / self._span().sum()

    def first_lengths(self, key: str) -> np.ndarray:
        return self.runs[key].fits[0] / self._span().sum()

    def origin(self) -> float:
        return float(self._span()[0] / self._span().sum())

    def turn_up(self, *keys: str, to: float = 1.0) -> Motion:
        return together(*(self.turned[key].to(to, linear) for key in keys))

    def release(self) -> Motion:
        """Back to no penalty, at the scale that holds its bars."""
        turning = (turned.to(0.0) for turned in self.turned.values())
        return together(*turning, self._span.to(self._whole, way=by_ratio))

    def magnify(self) -> Motion:
        return self._span.to(self._shrunken, way=by_ratio)
