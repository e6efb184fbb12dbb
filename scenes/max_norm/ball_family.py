"""The p-ball, from the diamond to the square, with the solution that follows it."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    Derived,
    Figure,
    Formula,
    Group,
    Ink,
    Labels,
    Layer,
    Mix,
    Motion,
    Paint,
    Plane,
    Size,
    Slider,
    Text,
    Value,
    View,
    paths,
)
from reglecture.stage.exhibits.best_fit_marker import best_fit_marker
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.exhibits.orbit import corner_ink
from regmath import L1, L2, MaxNorm, PNorm, Quadratic, constrained
from regmath.tip import Tip

_STOPS = {0.0: ("l1", Ink.L1), 0.5: ("l2", Ink.L2), 1.0: ("max", Ink.OTHER_NORM)}
_TURNS = np.linspace(0, 1, 2049)
"""Enough for the tip to stay smooth in close-up."""


def _ball_at(place: float) -> PNorm:
    # The dial skips from 1 to 1.02: in between, a coefficient would underflow and read as 0.
    if place < 0.02:
        return PNorm(1.0)
    return PNorm(1 / (1 - place) if place < 1 else np.inf)


def _clear_of(words: Box, view: View, loss: Quadratic, radius: float) -> Box:
    """The plane stops short of the words if the largest contour would reach them."""
    contour = loss.contour(constrained(loss, L1(), radius).loss).points(2000)
    if not words.holds(Plane(SAFE, view).to_screen(contour)).any():
        return FRAME
    is_on_the_left = words.center[0] < FRAME.center[0]
    return FRAME._replace(left=words.right) if is_on_the_left else FRAME._replace(right=words.left)


class BallFamily:
    """A ball's place in the family is 1 − 1/p: 0 for the diamond, ½ the circle, 1 the square."""

    def __init__(self, labels: Labels, plane: Plane, loss: Quadratic, radius: float) -> None:
        # The shape makes way for the dial, which takes the corner opposite the bowl.
        right, up = np.where(loss.center < 0, -1, 1)
        self.view = View(-0.8 * right * radius, 0.27 * up * radius, radius, 1.55 * radius)
        left = SAFE.left + 20 if right > 0 else SAFE.right - 620
        top = 745 if up > 0 else 175
        dial = Box(left, top, left + 590, top + 120)
        self.rule = Formula(labels("p_formula"), (left + 300, 1000 - top), size=66, max_width=640)
        words = FRAME._replace(left=left - 40, right=left + 640)
        self.extent = _clear_of(words, self.view, loss, radius)
        self.place = Value(1.0)
        self.norm = norm = Derived(lambda: _ball_at(self.place()))
        self.best = best = Derived(lambda: constrained(loss, norm(), radius))
        self._on_an_axis_throughout = not constrained(loss, L2(), radius).point.all()
        self.ball = Figure(
            lambda: paths.polyline(plane.to_screen(norm().boundary(radius, _TURNS))),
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
        """Only the diamond and the circle have inks of their own."""
        stop = round(2 * self.place()) / 2
        return Mix(_STOPS[stop][1], Ink.OTHER_NORM, min(abs(self.place() - stop) / 0.02, 1))

    def _contact_ink(self) -> Paint:
        # Just above p = 1 a coefficient can underflow to 0.0, so the point alone cannot tell.
        at_a_tip = self.best().contact == "corner" and not self.best().point.all()
        if at_a_tip or self._on_an_axis_throughout:
            return Ink.ZERO
        return corner_ink(MaxNorm()) if self.best().contact == "corner" else self._ball_ink()


class SmoothTip:
    """The diamond's corner under a ball's tip, and a tangent that is level when `roll` is 0."""

    def __init__(self, plane: Plane, norm: PNorm, tip: Tip) -> None:
        reach = 0.07 * tip.radius
        x, y = tip.offset(-0.2 * reach, 0)
        self.view, self.roll = View(x, y, reach, reach), Value(-1.0)
        self.corner = plane.curve(L1().outline(tip.radius), Ink.L1, width=4, dashed=True)
        home = float(norm.turn_of(tip.point))
        point = Derived(lambda: norm.boundary(tip.radius, (home + 0.012 * self.roll()) % 1))

        def tangent() -> np.ndarray:
            along = norm.subgradient(point())[::-1] * (1, -1)
            return np.asarray(point() + np.outer((-1, 1), reach * along / np.hypot(*along)))

        self.tangent = Group(plane.curve(tangent, Ink.QUIET, width=6), plane.dot(point, radius=12))
