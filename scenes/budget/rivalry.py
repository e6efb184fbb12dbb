"""A penalized solution, the budget that it spends, and a rival within that budget."""

import numpy as np

from reglecture.stage import (
    THIN,
    Derived,
    Group,
    Ink,
    Live,
    Motion,
    Paint,
    Text,
    Value,
    View,
    fade_in,
    in_turn,
    together,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    COLUMN_FREE,
    SHORT_OF_COLUMN,
    STROKE,
    BudgetPicture,
    Framing,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, Quadratic, constrained

from .facts import Argument

NESTED = np.array([0.25, 0.5, 0.75, 1.08])
"""Budgets, as shares of the best fit's size."""


class Rivalry:
    """The strength follows the picture's radius, which gives the same solution."""

    def __init__(self, labels: Labels, argument: Argument, picture: BudgetPicture) -> None:
        self._argument, self._picture = argument, picture
        self.unpenalized = float(L1().size(argument.loss.center))
        self._nested = self.unpenalized * NESTED
        plane, radius = picture.plane, picture.radius
        solution = Derived(lambda: constrained(picture.loss(), picture.norm(), radius()))
        point, self._place = Derived(lambda: solution().point), Value(argument.solution.point)

        self.bands = plane.bands(picture.loss, Quadratic.levels(4 * argument.solution.loss, 4))
        self.contour = plane.contour(picture.loss, lambda: solution().loss, width=STROKE - 2)
        self.dot = plane.dot(point, lambda: zero_or(picture.ink(), point()), radius=14, glow=True)
        self.name = plane.label(labels("solution"), point, Ink.L1, angle=180, gap=28, size=48)
        self.ruler = plane.curve(lambda: [(0, 0), point() * (1, 0), point()], width=7)
        self.reach = Group(
            plane.curve(lambda: [(0, 0), (radius() * self._quadrant[0], 0)], width=7),
            plane.label(
                labels("t"), lambda: (radius() * self._quadrant[0] / 2, 0), angle=-90, size=56
            ),
        )
        self.rival = Group(
            plane.dot(self._place, radius=12),
            plane.label(labels("rival"), self._place, angle=-90, gap=24, size=48),
        )
        self.outlines = [
            plane.curve(L1().outline(it), Ink.L1, width=THIN) for it in self._nested[:-1]
        ]

        self.objective = _line(labels("objective"), 0, Ink.TEXT)
        self.strength = _line(lambda: labels("strength_is", value=solution().strength), 1, Ink.TEXT)
        self.size = _line(lambda: labels("size_is", value=radius()), 2, Ink.L1)
        self.budget = _line(lambda: labels("budget_is", value=radius()), 2, Ink.L1)
        self.ridge = Group(
            _line(labels("l2_name"), 1, Ink.L2),
            _line(lambda: labels("l2_rule", bound=radius()), 2, Ink.L2),
        )

    @property
    def _quadrant(self) -> np.ndarray:
        return np.where(self._argument.loss.center < 0, -1, 1)

    def close_in(self) -> Motion:
        """On the quarter of the diamond that faces the best fit."""
        argument, reach = self._argument, 1.1 * self.unpenalized
        quarter = argument.size * self._quadrant * np.array([(1, 0), (0, 1), (-0.8, 0)])
        contour = np.clip(argument.loss.contour(argument.solution.loss).bounds, -reach, reach)
        return self._frame(
            View.of(quarter, contour, argument.solution.point, argument.rival, margin=0.3)
        )

    def send_the_rival(self) -> Motion:
        return together(fade_in(self.rival).during(0.3, 0.7), self._place.to(self._argument.rival))

    def turn_to_ridge(self) -> Motion:
        picture = self._picture
        return together(
            picture.roundness.to(1.0),
            picture.radius.to(self._argument.ridge_size),
            fade_in(self.ridge),
        )

    def shrink(self) -> Motion:
        whole = self._frame(View.of_budget(self._nested[-1], margin=0.04))
        return together(self._picture.radius.to(self._nested[0]), whole)

    def grow_in_steps(self) -> Motion:
        steps = zip(self.outlines, self._nested[1:], strict=True)
        return in_turn(
            *(
                together(fade_in(left).during(0, 0.1), self._picture.radius.to(it))
                for left, it in steps
            )
        )

    def _frame(self, view: View) -> Motion:
        return self._picture.move_to(Framing(view, COLUMN_FREE, SHORT_OF_COLUMN))


def _line(words: Live[str], line: int, ink: Paint) -> Text:
    at = (COLUMN.left, 100 + 90 * line)
    return Text(words, at, ink, size=56, align="left", max_width=COLUMN.width)
