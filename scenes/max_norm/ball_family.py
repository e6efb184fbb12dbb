"""The p-ball, from the diamond to the square, with the solution that follows it."""

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Mix,
    Motion,
    Paint,
    Plane,
    Size,
    Slider,
    Text,
    Value,
    paths,
)
from reglecture.stage.exhibits.best_fit_marker import best_fit_marker
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.panels.norm_panel import Labels
from regmath import L2, PNorm, Quadratic, constrained

_STOPS = {0.0: ("l1", Ink.L1), 0.5: ("l2", Ink.L2), 1.0: ("max", Ink.OTHER_NORM)}


def _ball_at(place: float) -> PNorm:
    # The dial skips from 1 to 1.02: in between, a coefficient would underflow and read as 0.
    return PNorm(1.0 if place < 0.02 else 1 / (1 - place) if place < 1 else np.inf)


class BallFamily:
    """A ball's place in the family is 1 − 1/p: 0 for the diamond, ½ the circle, 1 the square."""

    def __init__(
        self, labels: Labels, plane: Plane, dial: Box, loss: Quadratic, radius: float
    ) -> None:
        self.plane, self.place = plane, Value(1.0)
        self.norm = norm = Derived(lambda: _ball_at(self.place()))
        self.best = best = Derived(lambda: constrained(loss, norm(), radius))
        self._on_an_axis_throughout = not constrained(loss, L2(), radius).point.all()
        self.ball = Figure(
            lambda: paths.polyline(plane.to_screen(norm().outline(radius))),
            self._ball_ink,
            width=STROKE,
            fill=0.16,
            layer=Layer.REGION,
            clip=plane.canvas,
        )
        self.contour = plane.contour(loss, lambda: best().loss, width=7)
        self.contact = plane.dot(lambda: best().point, self._contact_ink, radius=14, glow=True)
        self.bowl = Group(
            plane.bands(loss, lambda: Quadratic.levels(best().loss, 5)[:-1]),
            self.contour,
            self.contact,
            best_fit_marker(plane, loss.center, labels("best_fit")),
        )
        ends = dial.inset(left=13, right=13)
        self.dial = Group(
            Slider(dial, self.place, "", self._ball_ink),
            Text(
                lambda: labels("p_now", p=norm().p),
                dial.at(0, 0.2),
                self._ball_ink,
                size=Size.TITLE,
                align="left",
                max_width=dial.width,
            ),
            [
                Text(labels(f"{key}_stop"), np.add(ends.at(place, 1), (0, 40)), ink, size=Size.BODY)
                for place, (key, ink) in _STOPS.items()
            ],
        )

    def go_to(self, p: float) -> Motion:
        return self.place.to(1 - 1 / p)

    def _ball_ink(self) -> Paint:
        """The diamond and the circle keep their own inks."""
        place = self.place()
        ink, distance = (Ink.L1, place) if place < 0.25 else (Ink.L2, abs(place - 0.5))
        return Mix(ink, Ink.OTHER_NORM, min(distance / 0.06, 1))

    def _contact_ink(self) -> Paint:
        # Just above p = 1 a coefficient can underflow to 0.0, so the point alone cannot tell.
        at_a_tip = self.best().contact == "corner" and not self.best().point.all()
        return Ink.ZERO if at_a_tip or self._on_an_axis_throughout else self._ball_ink()
