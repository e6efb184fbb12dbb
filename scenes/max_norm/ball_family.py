"""The p-ball, from the diamond to the square, beside a chart of the solution that follows it."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.effects import draw
from reglecture.stage.ink import THIN, Ink, Layer, Mix, Paint
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.marks import Figure, Group, Part
from reglecture.stage.motion import Motion
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.panels.norm_panel import CoefficientPlane, Labels
from reglecture.stage.panels.plane import ink_of
from reglecture.stage.values import Derived, Value
from reglecture.stage.widgets import Slider
from regmath import L1, L2, MaxNorm, Norm, PNorm, Quadratic, Solution, constrained

_STOPS: dict[type[Norm], tuple[float, str]] = {
    L1: (0.0, "l1"),
    L2: (0.5, "l2"),
    MaxNorm: (1.0, "max"),
}
_DIAL = 100
"""The height of the slider under the chart."""


def _ball_at(place: float) -> PNorm:
    # The dial skips from 1 to 1.02: in between, a coefficient would underflow and read as 0.
    return PNorm(1.0 if place < 0.02 else 1 / (1 - place) if place < 1 else np.inf)


class BallFamily:
    """A ball's place in the family is 1 − 1/p: 0 for the diamond, ½ the circle, 1 the square."""

    def __init__(
        self, labels: Labels, plane: CoefficientPlane, box: Box, loss: Quadratic, radius: float
    ) -> None:
        self._labels, self.plane, self._loss, self._radius = labels, plane, loss, radius
        self.place = Value(0.0)
        self.norm = norm = Derived(lambda: _ball_at(self.place()))
        self.best = best = Derived(lambda: constrained(loss, norm(), radius))
        self._on_an_axis_throughout = not constrained(loss, L2(), radius).point.all()
        self.ball = Figure(
            lambda: paths.polyline(plane.to_screen(norm().outline(radius))),
            self._ball_ink,
            fill=0.16,
            layer=Layer.REGION,
            clip=plane.box,
        )
        self.contour = plane.contour(loss, lambda: best().loss)
        self.contact = plane.dot(
            lambda: best().point, lambda: self._ink(best(), self._ball_ink()), radius=10, glow=True
        )
        ticks = {place: labels(f"{key}_stop") for place, key in _STOPS.values()}
        sizes = {0.0: "0", radius: labels("reach", bound=radius)}
        self.chart = Chart(
            box._replace(bottom=SAFE.bottom - _DIAL),
            Axis(-0.08, 1.08, ticks=ticks),
            Axis(-0.2 * radius, 1.22 * radius, ticks=sizes),
        )
        self._places = np.linspace(0, 1, 81)
        self._sizes = np.abs([constrained(loss, _ball_at(it), radius).point for it in self._places])
        (first, _), (last, _) = self.chart.to_screen([(0, 0), (1, 0)])
        self.dial = Slider(
            Box(first - 13, box.top, last + 13, SAFE.bottom),
            self.place,
            lambda: labels("p_now", p=norm().p),
            self._ball_ink,
        )
        self.readout = plane.readout(lambda: best().point)
        self.rule = plane.heading(labels("p_rule"))
        self.marks = Group(
            self.ball,
            self.contour,
            self.contact,
            plane.best_fit(loss.center),
            self.chart,
            [[self._curve(it), self._cursor(it), self._name(it)] for it in range(2)],
            self.chart.heading(labels("sizes")),
        )

    def go_to(self, p: float) -> Motion:
        return self.place.to(1 - 1 / p)

    def leave_mark(self, norm: Norm) -> Motion:
        """Its outline and solution stay in the plane, and its outcome on the chart."""
        (place, key), solution = _STOPS[type(norm)], constrained(self._loss, norm, self._radius)
        ink, sizes = self._ink(solution, ink_of(norm)), np.abs(solution.point)
        outline = norm.outline(self._radius)
        marks: list[Part] = [
            self.plane.curve(outline, ink_of(norm), width=THIN + 0.5, layer=Layer.FAINT),
            self.plane.dot(solution.point, ink, radius=8),
            [
                self.chart.dot((place, size), ink if size == sizes.min() else ink_of(norm))
                for size in sizes
            ],
        ]
        if solution.contact == "corner":
            outcome = self._labels(f"{key}_corner")
            marks.append(
                self.chart.label(
                    outcome, (place, sizes.min()), ink, angle=-45 + 165 * place, gap=30
                )
            )
        return draw(marks)

    def _ball_ink(self) -> Paint:
        """The diamond and the circle keep their own inks."""
        place = self.place()
        ink, distance = (Ink.L1, place) if place < 0.25 else (Ink.L2, abs(place - 0.5))
        return Mix(ink, Ink.OTHER_NORM, min(distance / 0.06, 1))

    def _cursor(self, index: int) -> Part:
        return self.chart.dot(lambda: (self.place(), abs(self.best().point[index])), radius=7)

    def _ink(self, solution: Solution, usual: Paint) -> Paint:
        # Just above p = 1 a coefficient can underflow to 0.0, so the point alone cannot tell.
        at_a_tip = solution.contact == "corner" and not solution.point.all()
        return Ink.ZERO if at_a_tip or self._on_an_axis_throughout else usual

    def _curve(self, index: int) -> Part:
        graph = np.stack([self._places, self._sizes[:, index]], axis=-1)

        def so_far() -> np.ndarray:
            tip = self.place(), np.interp(self.place(), *graph.T)
            return np.array([*graph[self._places < self.place()], tip])

        return self.chart.curve(so_far, Ink.TEXT, width=4)

    def _name(self, index: int) -> Part:
        angle = 45 if index == self._sizes[0].argmax() else 60
        return self.chart.label(
            self._labels("size_of", index=index), (0, self._sizes[0, index]), angle=angle
        )
