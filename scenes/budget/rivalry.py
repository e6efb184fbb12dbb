"""A penalized solution, the budget that it spends, and a rival within that budget."""

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Live,
    Motion,
    Paint,
    Plane,
    Text,
    Value,
    View,
    fade_in,
    in_turn,
    paths,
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
    clear_of,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, Quadratic, constrained

from .facts import Argument
from .stacks import STACKS

NESTED = np.array([0.4, 0.6, 0.8, 1.08])
"""Budgets, as shares of the best fit's size."""
READINGS = COLUMN._replace(top=60, bottom=230)
_CROSS = 15 * np.array([(1, 1), (1, -1)])


class Rivalry:
    """The strength follows the picture's radius, which gives the same solution."""

    def __init__(self, labels: Labels, argument: Argument, picture: BudgetPicture) -> None:
        self._argument, self._picture = argument, picture
        self.unpenalized = float(L1().size(argument.loss.center))
        self._nested = self.unpenalized * NESTED
        plane, radius = picture.plane, picture.radius
        solution = Derived(lambda: constrained(picture.loss(), picture.norm(), radius()))
        point, self._place = Derived(lambda: solution().point), Value(argument.rivals[-1])

        self.bands = plane.bands(picture.loss, Quadratic.levels(2.25 * argument.solution.loss, 3))
        self.contour = plane.contour(picture.loss, lambda: solution().loss, width=STROKE - 2)
        self.dot = plane.dot(point, lambda: zero_or(picture.ink(), point()), radius=14, glow=True)
        self.name = plane.label(labels("solution"), point, angle=-112.5, gap=60, size=52)
        self.ruler = Group(
            plane.curve(lambda: [(0, 0), point() * (1, 0), point()], width=7),
            plane.label(
                lambda: labels("size_is", value=radius()),
                lambda: point() * (1, 0.3),
                angle=0,
                size=56,
            ),
        )
        corner = Derived(lambda: radius() * self._quadrant * (1, 0))
        self.reach = plane.curve(lambda: [(0, 0), corner()], width=7)
        self.t = plane.label(labels("t"), lambda: corner() / 2, angle=-90, size=56)
        self.better = plane.area(
            lambda: picture.loss().contour(solution().loss).points(), Ink.LOSS, fill=0.22
        )
        at = plane.pixel(self._place)
        self.rival = Group(
            Figure(
                lambda: paths.segments(at() - _CROSS, at() + _CROSS), width=7, layer=Layer.MARKER
            ),
            plane.label(labels("rival"), self._place, angle=-90, gap=30, size=52),
        )
        self.outlines = [
            plane.curve(L1().outline(it), Ink.L1, width=THIN) for it in self._nested[:-1]
        ]

        self.objective = _line(labels("objective"), 0, Ink.TEXT)
        self.strength = _line(lambda: labels("strength_is", value=solution().strength), 1, Ink.TEXT)
        self.budget = _line(lambda: labels("budget_is", value=radius()), 0, Ink.L1)
        self.ridge = Group(
            _line(labels("l2_name"), 0, Ink.L2),
            _line(lambda: labels("l2_rule", bound=radius()), 1, Ink.L2),
        )

    @property
    def _quadrant(self) -> np.ndarray:
        return np.where(self._argument.loss.center < 0, -1, 1)

    def face_the_best_fit(self) -> Motion:
        """Shows the quarter of the diamond that faces it."""
        argument = self._argument
        kept = self._quarter(argument.size), self._contour_bounds(), argument.solution.point
        view = View.of(*kept, margin=0.2)
        return self._frame(view, READINGS, argument.size)

    def close_in(self) -> Motion:
        argument = self._argument
        view = View.of(argument.rivals, argument.solution.point, self._contour_bounds(), margin=0.3)
        return self._frame(view, STACKS, argument.size)

    def send_the_rival(self) -> Motion:
        return in_turn(*map(self._place.to, self._argument.rivals))

    def turn_to_ridge(self) -> Motion:
        picture = self._picture
        return together(
            picture.roundness.to(1.0),
            picture.radius.to(self._argument.ridge_size),
            fade_in(self.ridge),
        )

    def shrink(self) -> Motion:
        largest = self._nested[-1]
        whole = self._frame(View.of(self._quarter(largest), margin=0.1), READINGS, largest)
        return together(self._picture.radius.to(self._nested[0]), whole)

    def grow_in_steps(self) -> Motion:
        steps = zip(self.outlines, self._nested[1:], strict=True)
        return in_turn(
            *(
                together(fade_in(left).during(0, 0.1), self._picture.radius.to(it))
                for left, it in steps
            )
        )

    def _contour_bounds(self) -> np.ndarray:
        """Short of the ends of a very long one."""
        argument, reach = self._argument, 1.1 * self.unpenalized
        return np.clip(argument.loss.contour(argument.solution.loss).bounds, -reach, reach)

    def _quarter(self, size: float) -> np.ndarray:
        return size * self._quadrant * np.array([(1, 0), (0, 1), (-0.7, -0.15)])

    def _frame(self, view: View, column: Box, size: float) -> Motion:
        """The plane fills the frame, unless a line would run through the column."""
        argument, framing = self._argument, Framing(view, COLUMN_FREE)
        diamond = Plane(COLUMN_FREE, view).to_screen(L1().boundary(size, np.linspace(0, 1, 800)))
        if column.grown(24).holds(diamond).any():
            framing = framing._replace(extent=SHORT_OF_COLUMN)
        framing = clear_of(column, framing, argument.loss, argument.solution.loss)
        return self._picture.move_to(framing)


def _line(words: Live[str], line: int, ink: Paint) -> Text:
    at = (COLUMN.left, 100 + 90 * line)
    return Text(words, at, ink, size=56, align="left", max_width=COLUMN.width)
