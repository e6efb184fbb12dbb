"""The truth, a sample of it, and the polynomial's fits to that sample and to earlier ones."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FRAME,
    Axis,
    Chart,
    Derived,
    Group,
    Ink,
    Layer,
    Mark,
    Mix,
    Motion,
    Shape,
    Value,
    paths,
)
from reglecture.stage.panels.veil import fading_edges
from regmath.regression.path import interpolate

from .facts import Facts

WHOLE = FRAME.inset(left=110, top=150, right=110)
_X = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 161))  # closest at the ends, where the swings are
_NEAREST, _FARTHEST = 1.7, 3.5
_BAND = 2  # standard deviations


class Refits(Chart):
    """Animate `sample`, which counts the samples, and `decade`, the logarithm of the strength.

    Before `penalized` leaves 0 there is no penalty at all.
    """

    def __init__(self, facts: Facts) -> None:
        resampling, demo, samples = facts.resampling, facts.resampling.demo, facts.samples
        self._near = near = max(_NEAREST, 1.12 * np.abs(samples).max())
        swing = np.abs(resampling.weights(_X, 0) @ samples[:3].T).max()
        self._far = max(min(1.2 * swing, _FARTHEST), near)
        self._reach = reach = Value(near)
        across = Axis.unmarked(-1, 1)
        super().__init__(WHOLE, across, lambda: Axis.unmarked(-reach(), reach()))
        self.canvas = lambda: self.box().inset(left=-8, right=-8)
        self.sample, self.penalized = Value(0.0), Value(0.0)
        self.decade = Value(float(np.log10(facts.strengths[0])))
        self.strength = Derived(lambda: self.penalized() * 10 ** self.decade())
        self._samples = samples
        self._size = size = Derived(lambda: 0.45 + 0.55 * self.box().width / WHOLE.width)
        self._weights = weights = Derived(lambda: resampling.weights(_X, self.strength()))
        self.ink = Derived(lambda: Mix(Ink.TEXT, Ink.L2, self.penalized()))
        targets = Derived(
            lambda: interpolate(self.sample(), np.arange(float(len(samples))), samples)
        )
        self.coefficients = Derived(
            lambda: targets() @ resampling.unit_models(self.strength()).coefficients
        )
        truth = demo.truth(_X)
        self._mean = mean = Derived(lambda: resampling.average(weights()))
        self._spread = spread = Derived(lambda: _BAND * np.sqrt(resampling.variance(weights())))

        def point(index: int) -> Mark:
            return self.dot(lambda: (demo.x[index], targets()[index]), radius=14)

        self.veil = Mark(
            lambda: fading_edges(self.box()._replace(left=FRAME.left, right=FRAME.right)),
            layer=Layer.VEIL,
            clip=lambda: self.canvas().grown(2),
        )
        self.truth = self.curve(np.c_[_X, truth], Ink.QUIET, width=lambda: 6 * size(), dashed=True)
        self.points = [point(index) for index in range(len(demo.x))]
        self._curve = Derived(lambda: weights() @ targets())
        self.fit = self.curve(lambda: np.c_[_X, self._curve()], self.ink, width=7)
        self.earlier = Mark(self._earlier_fits, layer=Layer.FAINT, clip=self.canvas)
        self.average = self.curve(lambda: np.c_[_X, mean()], Ink.L2, width=lambda: 10 * size())
        low, high = Derived(lambda: mean() - spread()), Derived(lambda: mean() + spread())
        tint = self.area(lambda: _between(low(), high()), Ink.VARIANCE, fill=0.24)
        self.band_edges = Group(
            self.curve(lambda: np.c_[_X, low()], Ink.VARIANCE, width=lambda: 3.5 * size()),
            self.curve(lambda: np.c_[_X, high()], Ink.VARIANCE, width=lambda: 3.5 * size()),
        )
        self.band = Group(tint, self.band_edges)
        self.gap = self.area(lambda: _between(mean(), truth), Ink.BIAS, fill=0.4)

    def step_back(self) -> Motion:
        """To take in the swings."""
        return self._reach.to(self._far)

    def come_close(self, points: bool = True) -> Motion:
        return self._reach.to(self._near if points else _NEAREST)

    def mean_at(self, x: float) -> tuple[float, float]:
        return x, float(np.interp(x, _X, self._mean()))

    def fit_at(self, x: float) -> tuple[float, float]:
        return x, float(np.interp(x, _X, self._curve()))

    def band_edge(self, x: float, side: int) -> tuple[float, float]:
        return x, float(np.interp(x, _X, self._mean() + side * self._spread()))

    def across_the_band(self, x: float) -> Group:
        middle = Derived(lambda: self.mean_at(x))
        return Group(
            self.arrow(middle, lambda: self.band_edge(x, -1), Ink.VARIANCE, width=6),
            self.arrow(middle, lambda: self.band_edge(x, 1), Ink.VARIANCE, width=6),
        )

    def _earlier_fits(self) -> Iterator[Shape]:
        for targets in self._samples[: int(self.sample()) + 1]:
            line = paths.polyline(self.to_screen(np.c_[_X, self._weights() @ targets]))
            yield Shape(line, self.ink(), 2.8 * self._size(), opacity=0.4)


def _between(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    return np.vstack([np.c_[_X, low], np.c_[_X, high][::-1]])
