"""Cross-validation's error along the budget, with its lowest point and the budget chosen."""

from collections.abc import Callable

import numpy as np

from reglecture.stage.exhibits.budget_axes import Words, budget_axes
from reglecture.stage.ink import THIN, Ink
from reglecture.stage.layout import Box
from reglecture.stage.marks import Figure, Group
from reglecture.stage.motion import Motion
from reglecture.stage.panels.axis import Window
from reglecture.stage.panels.chart import Chart
from reglecture.stage.paths import polyline
from reglecture.stage.values import Derived, Value
from regmath.regression import CrossValidation


class ErrorChart(Chart):
    """Budgets run to `reach`. The curve is drawn as far as `traced`; a probe follows `budget`."""

    def __init__(
        self,
        label: Words,
        box: Box,
        validation: CrossValidation,
        reach: float,
        budget: Callable[[], float],
    ) -> None:
        ratios, errors = validation.ratios, validation.errors
        best, simplest = validation.minimum, validation.one_standard_error
        noise, fall = max(best.standard_error, 0.005 * errors[0]), errors[0] - best.error
        self._close = close = Window(0, reach, best.error - 0.8 * noise, best.error + 3 * noise)
        self._extent = Value(Window(0, reach, close.low - 0.1 * fall, close.high + 1.1 * fall))
        axes = budget_axes(label, self._extent, lambda: self.box().width)
        super().__init__(box, *axes, gutter=0, foot=0)
        self.traced = Value(0.0)
        shown = np.column_stack([ratios, errors])[: np.searchsorted(ratios, reach) + 1]
        self.errors = Figure(lambda: polyline(self.to_screen(shown)), Ink.LOSS, clip=self._behind)
        point = Derived(lambda: (budget(), np.interp(budget(), ratios, errors)))
        self.probe = self.dot(point)
        self.cursor = self.curve(lambda: [(budget(), self.y.low), point()], width=THIN, opacity=0.5)
        lowest, chosen = (best.ratio, best.error), (simplest.ratio, simplest.error)
        self.lowest = Group(
            self.dot(lowest, Ink.LOSS),
            self.label(label("lowest"), lowest, Ink.LOSS, angle=-45, gap=30),
        )
        ceiling = best.error + best.standard_error
        top = [(0, ceiling), (reach, ceiling)]
        self.limit = self.curve(top, Ink.LOSS, width=THIN, dashed=True)
        self.band = Group(
            self.area([*top, (reach, best.error), (0, best.error)], Ink.LOSS),
            self.limit,
            self.label(label("noise"), (0.74 * reach, ceiling), Ink.QUIET, angle=90, size=34),
        )
        self.chosen = self.dot(chosen, Ink.L1, radius=11, glow=True)
        self.choice = Group(
            self.chosen, self.label(label("chosen"), chosen, Ink.L1, angle=-140, gap=34)
        )

    def close_in(self) -> Motion:
        """Magnifies the heights around the lowest error."""
        return self._extent.to(self._close)

    def _behind(self) -> Box:
        return self.box()._replace(right=self.to_screen((self.traced(), 0))[0])
