"""The lasso's errors against λ: on the training rows, and on those held out."""

from collections.abc import Callable, Iterator

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    THIN,
    Axis,
    Box,
    Chart,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Motion,
    Shape,
    Text,
    Value,
    Window,
    paths,
    span_around,
    times_ten,
)
from reglecture.stage.exhibits.path_chart import strength_axis

from .facts import Facts

_FINEST_SHARE = 1e-9  # of the largest error, for a curve with no noise at all
_THINNEST_BAND = 40


class ErrorChart(Chart):
    """`box` is the plot. A probe on the held-out curve follows `strength`."""

    def __init__(
        self, label: Labels, box: Box, facts: Facts, strength: Callable[[], float]
    ) -> None:
        self.facts, trace, validation = facts, facts.curves["l1"], facts.validation
        training = np.column_stack([trace.strengths, facts.training_errors])
        strengths = np.append(validation.strengths[::-1], trace.strengths[-1])
        errors, noise = (
            np.append(it[::-1], it[0]) for it in (validation.errors, validation.standard_errors)
        )
        top = min(errors.max(), 2 * errors[-1])  # an overfit model's error has no bound
        up = Axis(*span_around(facts.training_errors, top, facts.best.error), unit=times_ten)
        super().__init__(box, strength_axis(label, trace), up, gutter=0, foot=0, style=FULL_FRAME)
        self._noise = max(facts.best.standard_error, _FINEST_SHARE * top)

        self.training = self.curve(training, Ink.LOSS, width=7, dashed=True)
        self.training_probe = self.dot(
            lambda: (strength(), np.interp(strength(), *training.T)), Ink.L1, radius=13
        )
        by_fold = np.vstack([validation.fold_errors[::-1], validation.fold_errors[0]])
        self.folds_done, self.averaged = Value(0.0), Value(0.0)
        self.fold_curves = Mark(lambda: self._folds(strengths, by_fold), clip=self.canvas)
        heights = span_around(by_fold.min(), min(by_fold.max(), 1.2 * top))
        self.around_folds = Window(self.x.low, self.x.high, *heights)

        self.held_out = self.curve(np.column_stack([strengths, errors]), Ink.LOSS, width=9)
        edges = [np.column_stack([strengths, errors + side * noise]) for side in (1, -1)]
        tint = self.area(np.vstack([edges[0], edges[1][::-1]]), Ink.LOSS, fill=0.16)
        tint.least_size = _THINNEST_BAND
        self.band = Group(tint, [self.curve(it, Ink.LOSS, width=2.5) for it in edges])
        self.probe = self.dot(
            lambda: (strength(), np.interp(strength(), strengths, errors)), Ink.L1, radius=13
        )
        best, ceiling = facts.best, facts.best.error + facts.best.standard_error
        lowest = best.strength, best.error
        self.lowest = Group(
            self.dot(lowest, Ink.LOSS, radius=12),
            self.label(label("lowest"), lowest, Ink.LOSS, angle=-90, gap=34, size=50),
        )
        self.limit = self._level(ceiling, Ink.L1)
        middle = best.strength, best.error + 0.55 * best.standard_error
        self.margin = Group(
            self.arrow(lowest, (best.strength, ceiling), Ink.LOSS),
            self.label(label("noise"), middle, Ink.LOSS, angle=180, size=50),
        )
        self.unpenalized = self._level(facts.unpenalized_error, Ink.TEXT)
        start = self.x.low * (self.x.high / self.x.low) ** 0.14, facts.unpenalized_error
        self.unpenalized_name = self.label(label("unpenalized"), start, angle=-90, size=50)
        chosen = facts.simplest.strength, facts.simplest.error
        foot = chosen[0], facts.unpenalized_error
        self.gap = Group(self.curve([foot, chosen], Ink.L1, width=8))
        if facts.gain != "same":
            halfway, angle = np.add(foot, chosen) / 2, 0 if facts.gain == "worse" else 180
            self.gap.include(self.label(label("gap"), halfway, Ink.L1, angle=angle, size=48))
        self.drop = self.curve(
            lambda: [(strength(), self.y.low), (strength(), self.y.high)],
            Ink.L1,
            width=THIN,
            layer=Layer.FAINT,
        )

    def name(self, words: str, ink: Ink) -> Text:
        return Text(words, (SAFE.left, 90), ink, size=48, align="left", max_width=560)

    def close_in(self, *errors: float) -> Motion:
        """Magnifies the heights around the lowest error, and keeps these in view."""
        best = self.facts.best.error
        low, high = min([best - 1.2 * self._noise, *errors]), max([best + 2 * self._noise, *errors])
        margin = 0.14 * (high - low)
        return self.zoom_to(Window(self.x.low, self.x.high, low - margin, high + margin))

    def _folds(self, strengths: np.ndarray, by_fold: np.ndarray) -> Iterator[Shape]:
        """A curve for each fold that is done, the newest bold; they close in on their mean."""
        merging = by_fold + self.averaged() * (by_fold.mean(axis=1, keepdims=True) - by_fold)
        done = self.folds_done()
        for fold, errors in enumerate(merging.T[: int(np.ceil(done))]):
            line = paths.polyline(self.to_screen(np.column_stack([strengths, errors])))
            newest = done <= fold + 1 and not self.averaged()
            traced = paths.beginning(line, min(done - fold, 1))
            yield Shape(traced, Ink.LOSS, 6 if newest else 3, opacity=1 if newest else 0.6)

    def _level(self, error: float, ink: Ink) -> Figure:
        return self.curve([(self.x.low, error), (self.x.high, error)], ink, width=3, dashed=True)
