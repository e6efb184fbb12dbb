"""The running example across the whole frame: a budget, a bowl, and a column for formulas."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reglecture.facts.sight import is_far
from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.exhibits.best_fit_marker import best_fit_marker
from reglecture.stage.exhibits.named_model import NamedPlane
from reglecture.stage.ink import Ink, Layer, Mix, Paint
from reglecture.stage.layout import FRAME, SAFE, Box
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Labels, Text
from reglecture.stage.marks import Group
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.plane import Plane
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Value
from regmath import L1, L2, MaxNorm, Norm, PNorm, Quadratic, constrained

COLUMN = Box(1330, 140, SAFE.right, 620)
"""Formulas stand here, beside the picture."""
BESIDE_COLUMN = Box(200, SAFE.top, 1300, SAFE.bottom)
UNDER_HEADLINE = FRAME._replace(top=140)
SHORT_OF_COLUMN = FRAME._replace(right=BESIDE_COLUMN.right)
COLUMN_FREE = SHORT_OF_COLUMN.within(SAFE)
STROKE = 9
RINGS = 6
_RULE_IN_COLUMN = np.array([COLUMN.left + 90, COLUMN.bottom + 170])


class Framing(NamedTuple):
    """A plane's `view`, the `box` that it is fitted to, and the `extent` that it bleeds to."""

    view: View
    box: Box = BESIDE_COLUMN
    extent: Box = FRAME


class BudgetPicture:
    """Move `center` or `radius`, or raise `roundness` from 0 (diamond) to 1 (circle)."""

    def __init__(self, labels: Labels, loss: Quadratic, radius: float, names: Sequence[str]):
        self.center, self.radius, self.roundness = Value(loss.center), Value(radius), Value(0.0)
        self.loss = Derived(lambda: loss.moved_to(self.center()))
        self.norm = Derived(lambda: swollen(self.roundness()))
        self.plane = plane = NamedPlane(labels, BESIDE_COLUMN, view_of_touch(loss, radius), names)
        self.region = Figure(
            lambda: paths.polygon(plane.to_screen(self.norm().outline(self.radius())[:-1])),
            self.ink,
            width=STROKE,
            fill=0.18,
            layer=Layer.REGION,
            clip=plane.canvas,
        )
        self.rule = Label(
            lambda: labels(f"{self.key()}_rule", bound=self.radius()),
            self._place_of_rule,
            self.ink,
            angle=67.5,
            gap=28,
            size=58,
        )
        # The outer two would give away where the contour touches.
        self.bands = plane.bands(self.loss, rings_to_touch(loss, radius)[:-2])
        self.best_fit = best_fit_marker(plane, self.center, labels("named_best_fit"), size=48)
        *_, self.best_fit_name = self.best_fit
        self.question = Group(plane, self.region, self.rule, self.bands, self.best_fit)
        """All that poses the problem."""

    def key(self) -> str:
        return "l2" if self.roundness() > 0.5 else "l1"

    def ink(self) -> Paint:
        return Mix(Ink.L1, Ink.L2, self.roundness())

    def cut_to(self, framing: Framing) -> None:
        self.plane.view.set(framing.view)
        self.plane.box.set(framing.box)
        self.plane.extent.set(framing.extent)

    def move_to(self, framing: Framing) -> Motion:
        plane = self.plane
        return together(
            plane.zoom_to(framing.view), plane.box.to(framing.box), plane.extent.to(framing.extent)
        )

    def _place_of_rule(self) -> np.ndarray:
        """At the right-hand corner, or in the column if the plane has made way for that."""
        corner, right = self.plane.to_screen((self.radius(), 0)), self.plane.extent().right
        made_way = min((FRAME.right - right) / (FRAME.right - SHORT_OF_COLUMN.right), 1)
        return corner + made_way * (_RULE_IN_COLUMN - corner)


def swollen(share: float) -> Norm:
    """The diamond at 0 and the circle at 1."""
    if share in (0, 1):
        return L2() if share else L1()
    return PNorm(1 + share)


def rings_to_touch(loss: Quadratic, radius: float) -> np.ndarray:
    """The levels of evenly spaced contours, the last of which touches the diamond."""
    touch = constrained(loss, L1(), radius)
    if touch.contact == "inside":
        return Quadratic.levels(loss.principal_axes[0][0] * radius**2, RINGS)
    # Far from the best fit they crowd towards the diamond, so as to be in the picture with it.
    reach = 2 * touch.loss / np.linalg.norm(loss.gradient(touch.point))
    step = min(1 / RINGS, 0.25 * radius / reach)
    return touch.loss * (1 - step * np.arange(RINGS)[::-1]) ** 2


def view_of_touch(loss: Quadratic, radius: float, *, whole: bool = False) -> View:
    """Unless `whole`, a budget that lies under its best fit runs off the bottom."""
    touches = [constrained(loss, norm, radius) for norm in (L1(), L2())]
    spread = (loss.contour(touches[0].loss).bounds - loss.center) * (1, 0.45)
    contour = () if is_far(loss.center, radius) else (loss.center + spread,)
    view = View.of_contact(radius, loss.center, *contour, margin=0.09)
    if whole or loss.center[1] < radius or any(it.point[1] < 0 for it in touches):
        return view
    crop = 0.42 * radius
    return view._replace(y=view.y + crop, half_height=view.half_height - crop)


def framing_of_touch(loss: Quadratic, radius: float, *, column: Box = COLUMN) -> Framing:
    level = float(constrained(loss, L1(), radius).loss)
    return clear_of(column, Framing(view_of_touch(loss, radius)), loss, level)


def conclusion(words: str, *, lines: int = 3) -> Text:
    """At the foot of the column, so that the picture keeps the frame's whole height."""
    at = (COLUMN.left, COLUMN.bottom - 50)
    return Text(words, at, size=56, align="left", max_width=COLUMN.width, lines=lines)


def clear_of(column: Box, framing: Framing, loss: Quadratic, level: float) -> Framing:
    """The plane stops short of the column if an axis or the contour would run through it."""
    trial = Plane(framing.box, framing.view, bleed=True)
    trial.extent.set(column.grown(24))
    middle, half = trial.window.mean(axis=0), np.ptp(trial.window, axis=0) / 2
    # In these units, the column is the max norm's ball.
    rescaled = Quadratic(loss.matrix * np.outer(half, half), (loss.center - middle) / half)
    crossed = constrained(rescaled, MaxNorm(), 1).loss < level
    if crossed or column.top - 80 < trial.to_screen((0, 0))[1] < column.bottom + 70:
        return framing._replace(extent=framing.extent._replace(right=SHORT_OF_COLUMN.right))
    return framing
