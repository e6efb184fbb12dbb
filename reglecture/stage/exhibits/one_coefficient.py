"""Loss, penalty and their total over one coefficient, with the lowest point and the pulls on it."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Arrow, Figure
from reglecture.stage.ink import THIN, Ink, Layer, Mix, Paint, Size
from reglecture.stage.layout import FRAME, SAFE, Box
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Labels, Text
from reglecture.stage.panels.axis import Axis, Window
from reglecture.stage.panels.chart import Chart
from reglecture.stage.panels.plane import zero_or
from reglecture.stage.values import Derived, Live, Value, read
from regmath.one_coefficient import Objective

BESIDE_FORMULAS = Box(0, 0, 1220, 850)
"""Leaves the frame's right third free. The β axis is the bottom of the box."""
_SAMPLES = 160

Height = Callable[[Objective, np.ndarray], np.ndarray]


def window_for(best_fit: float, strength: float) -> Window:
    """Holds zero and the best fit, with the walls of the total rising out of the top."""
    unit = abs(best_fit) or strength / 3 or 1
    first, last = (-1.4, 1.9) if best_fit >= 0 else (-2.1, 1.2)
    return Window(first * unit, last * unit, 0, max(6.2 * unit, 1.5 * strength) * unit)


def through_zero(first: float, last: float, count: int) -> np.ndarray:
    """Values of β to draw a curve by, with one exactly on the kink."""
    return np.union1d(np.linspace(first, last, count), np.clip(0, first, last))


class OneCoefficient(Chart):
    """As a group, it is its axes. Animate `best_fit`, `strength`, `kink`, `box` and `zoom_to`.

    `kink` is 1 for the lasso and 0 for ridge. Set `standing` to hold the dot off the lowest point.
    """

    def __init__(
        self,
        labels: Labels,
        objective: Objective,
        box: Box = BESIDE_FORMULAS,
        window: Window | None = None,
        *,
        bleed: bool = True,
    ) -> None:
        first, last, low, high = window or window_for(objective.best_fit, objective.strength)
        across, up = Axis.unmarked(first, last), Axis.unmarked(low, high)
        super().__init__(box, across, up)
        self.canvas = (lambda: FRAME) if bleed else (lambda: self.box().inset(bottom=-20))
        self.room = lambda: self.canvas().inset(bottom=-80).within(SAFE)

        self.best_fit, self.strength = Value(objective.best_fit), Value(objective.strength)
        self.kink = Value(objective.kink)
        self.objective = now = Derived(
            lambda: Objective(self.best_fit(), self.strength(), self.kink())
        )
        self.lift = Value(0.0)
        """A constant added to the loss, and so to the total."""
        self.standing: Value[float | None] = Value(None)
        self.at = Derived(lambda: now().solution if (it := self.standing()) is None else it)
        self.pull_length = Value(0.07 * (last - first) / max(high / 6.2, 1e-300) ** 0.5)
        """How far along the axis an arrow reaches, for a pull of 1."""
        self.ink: Derived[Paint] = Derived(self._penalty_ink)

        self._add_axes(labels)
        self.loss = self.graph(self._loss, Ink.LOSS, 6)
        self.penalty = self.graph(Objective.penalty, self.ink, 6)
        self.total = self.graph(self._total, Ink.TEXT, 11)
        self.penalty_name = self._name(
            labels("penalty_name"), Objective.penalty, (0.24, 0.2), self.ink, 225
        )
        self.total_name = self._name(labels("total_name"), self._total, (0.25, 0.85), Ink.TEXT, 20)
        self.best_dot = self.dot(lambda: (self.best_fit(), 0), radius=12)

        state = Derived(lambda: zero_or(Ink.TEXT, self.at()))
        top = Derived(lambda: (self.at(), float(self._total(now(), np.array(self.at())))))
        self.lowest = self.dot(top, state, radius=15, glow=True)
        self.plumb_line = self.curve(lambda: [top(), (self.at(), 0)], state, width=3, dashed=True)

    def graph(self, height: Height, ink: Live[Paint], width: float) -> Figure:
        def points() -> np.ndarray:
            values = through_zero(self.x.low, self.x.high, _SAMPLES)
            return np.c_[values, height(self.objective(), values)]

        return self.curve(points, ink, width=width)

    def best_fit_label(self, words: str, size: float, gap: float = 24) -> Label:
        """Under `best_dot`."""
        return self.label(words, lambda: (self.best_fit(), 0), angle=270, gap=gap, size=size)

    def pull(self, force: Live[float], ink: Live[Paint]) -> Arrow:
        """An arrow along the β axis, from under the dot."""
        tip = Derived(lambda: (self.at() + self.pull_length() * read(force), 0))
        arrow = self.arrow(lambda: (self.at(), 0), tip, ink, width=10)
        arrow.layer = Layer.MARKER
        return arrow

    def _loss(self, objective: Objective, values: np.ndarray) -> np.ndarray:
        return objective.loss(values) + self.lift()

    def _total(self, objective: Objective, values: np.ndarray) -> np.ndarray:
        return objective.total(values) + self.lift()

    def _penalty_ink(self) -> Paint:
        """It changes through grey, since the direct mix looks like the ink of zeros."""
        kink = self.kink()
        nearer = Ink.L1 if kink > 0.5 else Ink.L2
        return nearer if kink in (0, 1) else Mix(Ink.QUIET, nearer, abs(2 * kink - 1))

    def _add_axes(self, labels: Labels) -> None:
        origin = self.pixel((0, 0))

        def floor() -> paths.Path:
            return paths.segments(*[(x, origin()[1]) for x in self.canvas()[::2]])

        def upright() -> paths.Path:
            return paths.segments(origin() + np.array([0, 18]), (origin()[0], self.canvas().top))

        self.include(Figure(floor, Ink.QUIET, width=THIN, layer=Layer.AXES))
        self.upright = self.include(Figure(upright, Ink.GRID, width=4, layer=Layer.GRID))
        self.zero = self.include(Text("0", lambda: origin() + np.array([0, 50]), Ink.ZERO, size=52))
        end = Derived(lambda: (self.room().right - 30, origin()[1]))
        self.axis_name = self.include(
            Label(labels("symbol"), end, Ink.QUIET, angle=270, size=52, within=self.room)
        )

    def _name(
        self, words: str, height: Height, place: tuple[float, float], ink: Live[Paint], angle: float
    ) -> Label:
        """Beside the curve, so far across the window, unless it is then more than so far up."""
        across, up = place

        def point() -> tuple[float, float]:
            first, last, low, high = self.window()
            values = np.linspace(first + across * (last - first), self.objective().solution, 400)
            heights = height(self.objective(), values)
            index = np.argmax(heights <= low + up * (high - low))
            return values[index], heights[index]

        return self.label(words, point, ink, angle=angle, gap=28, size=Size.BODY + 6)
