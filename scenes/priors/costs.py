"""The negative logarithms of the beliefs: curves that hang beneath them, on the same β scale."""

import numpy as np
from numpy.typing import ArrayLike

from reglecture.stage import (
    FRAME,
    THIN,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Panel,
    Text,
    Value,
    paths,
    read,
    smooth,
)
from reglecture.stage.exhibits.one_coefficient import through_zero

from .beliefs import NAME_SIZE, SAMPLES, STRIP, Beliefs, Hill

BENEATH = Box(0, STRIP.bottom + 110, 1920, 860)
ALONE = BENEATH._replace(top=125)
_CEILING = 4.0
"""The cost at the top of the box."""


class Costs(Panel):
    """As a group, it is its axis, with zero and the best fit."""

    def __init__(self, labels: Labels, chart: Beliefs) -> None:
        super().__init__(BENEATH)
        self.chart = chart
        self.penalty, self.loss, self.total = self.wells = [Well(self, it) for it in chart.hills]
        self.penalty_name = self.penalty.name(labels("penalty_name"), -1, 0.7, 200)
        self.loss_name = self.loss.name(labels("loss_name"), 1, 1.3, -20)
        self.total_name = self.total.name(labels("total_name"), 1, 3.2, 160)
        self.peak_to_kink = Figure(
            lambda: paths.segments(chart.to_screen(chart.prior.top()), self.penalty.bottom()),
            Ink.L1,
            width=4,
            dashed=True,
        )
        self.names = Group(self.penalty_name, self.loss_name, self.total_name)

        def under(words: str, value: Value[float], ink: Ink) -> Text:
            return Text(
                words, lambda: self.to_screen((value(), 0)) + np.array([0, 54]), ink, size=52
            )

        floor = paths.segments(*BENEATH.corners[2:])
        self.include(
            [
                Figure(floor, Ink.QUIET, width=THIN, layer=Layer.AXES),
                self.curve([(0, 0), (0, _CEILING)], Ink.GRID, width=4, layer=Layer.GRID),
                under("0", Value(0.0), Ink.ZERO),
                under(labels("best_fit"), chart.best_fit, Ink.TEXT),
                self.dot(lambda: (chart.best_fit(), 0), radius=12),
                Text(labels("symbol"), (1794, BENEATH.bottom + 50), Ink.QUIET, size=52),
                Text(
                    labels("cost_name"), lambda: (96, self.box().top - 40), Ink.QUIET, align="left"
                ),
            ]
        )

    def to_screen(self, points: ArrayLike) -> np.ndarray:
        given, box = np.asarray(points, dtype=float), self.box()
        down = box.bottom - box.height * given[..., 1] / _CEILING
        return np.stack([self.chart.to_screen(given)[..., 0], down], axis=-1)


class Well:
    """As `turn` goes to 1, `outline` leaves its hill, flips over, and widens into the cost."""

    def __init__(self, costs: Costs, hill: Hill) -> None:
        self.costs, self.hill, self.turn = costs, hill, Value(0.0)
        self.outline = Figure(self._path, hill.ink, width=hill.width, clip=self._canvas)
        peak = Derived(lambda: np.array(read(hill.belief).peak))
        self.bottom = Derived(lambda: self._pixels(peak()))

    def cost(self, values: np.ndarray) -> np.ndarray:
        belief = read(self.hill.belief)
        return belief.cost(belief.objective, values)

    def name(self, words: str, side: int, cost: float, angle: float) -> Label:
        """On that side, where the curve has risen to that cost."""

        def point() -> tuple[float, float]:
            values = read(self.hill.belief).peak + side * np.linspace(0, 3, 100)
            return float(np.interp(cost, self.cost(values), values)), cost

        return self.costs.label(words, point, self.hill.ink, angle=angle, gap=34, size=NAME_SIZE)

    def _canvas(self) -> Box:
        """Once it has flipped, the curve widens out through the top of the box."""
        return self.costs.box().inset(top=-8, bottom=-20) if self.turn() > 0.5 else FRAME

    def _path(self) -> paths.Path:
        first, last = self.costs.chart.window()[:2]
        return paths.polyline(self._pixels(through_zero(first, last, SAMPLES)))

    def _pixels(self, values: np.ndarray) -> np.ndarray:
        belief = read(self.hill.belief)
        flip, widening = smooth(2 * self.turn()), smooth(2 * self.turn() - 1)
        depth = _CEILING - self.cost(np.array(belief.peak))
        flipped = _CEILING - depth * np.exp(-belief.surprise(values))
        cost = flipped + widening * (self.cost(values) - flipped)
        hanging = self.costs.to_screen(np.stack([values, cost], axis=-1))
        standing = self.costs.chart.to_screen(np.stack([values, self.hill.height(values)], axis=-1))
        return standing + flip * (hanging - standing)
