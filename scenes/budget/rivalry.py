"""A penalized solution, the budget that it spends, and a rival within that budget."""

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Derived,
    Group,
    Ink,
    Labels,
    Live,
    Motion,
    Paint,
    Plane,
    Text,
    Value,
    View,
    fade_in,
    in_turn,
    together,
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
from reglecture.stage.exhibits.markers import cross
from regmath import L1, L2, Norm, Quadratic, constrained

from .facts import Facts
from .stacks import STACKS

NESTED = np.array([0.5, 0.68, 0.86, 1.08])
"""Ridge's budgets, as shares of the best fit's size. The lasso's would give its corner away."""
READINGS = COLUMN._replace(top=60, bottom=230)


class Rivalry:
    """The strength follows the picture's radius, which gives the same solution."""

    def __init__(self, labels: Labels, facts: Facts, picture: BudgetPicture) -> None:
        argument, ridge_budget = facts.argument, facts.notation.ridge_budget
        self._argument, self._picture = argument, picture
        self.unpenalized = float(L1().size(argument.loss.center))
        self._nested = L2().size(argument.loss.center) * NESTED
        plane, radius = picture.plane, picture.radius
        solution = Derived(lambda: constrained(picture.loss(), picture.norm(), radius()))
        point, self._place = Derived(lambda: solution().point), Value(argument.rivals[0])

        self.bands = plane.bands(picture.loss, Quadratic.levels(2.25 * argument.solution.loss, 3))
        self.contour = plane.contour(picture.loss, lambda: solution().loss, width=STROKE - 2)
        self.dot = plane.solution(point, picture.ink, radius=14)
        self.name = plane.label(labels("solution"), point, angle=-112.5, gap=60, size=52)
        self.ruler = Group(
            plane.curve(lambda: [(0, 0), point() * (1, 0), point()], width=7),
            plane.label(
                lambda: labels("size_is", value=radius()),
                lambda: point() * (1, 0.7),
                angle=0,
                size=56,
            ),
        )
        self.ghost_size = Value(0.05 * argument.size)
        self.ghost = plane.curve(lambda: L1().outline(self.ghost_size()), Ink.L1, width=STROKE)
        corner = Derived(lambda: radius() * self._quadrant * (1, 0))
        self.reach = plane.curve(lambda: [(0, 0), corner()], width=7)
        names = {"l1": labels("t"), "l2": labels("ridge_reach")}
        self.t = plane.label(lambda: names[picture.key()], lambda: corner() / 2, angle=-90, size=56)
        self.better = plane.area(
            lambda: picture.loss().contour(solution().loss).points(), Ink.LOSS, fill=0.22
        )
        self.rival = Group(
            cross(plane.pixel(self._place), reach=15, width=7),
            plane.label(labels("rival"), self._place, angle=202.5, gap=30, size=52),
        )
        self.outlines = [
            plane.curve(L2().outline(it), Ink.L2, width=THIN) for it in self._nested[:-1]
        ]

        self.objective = _line(labels("objective"), 0, Ink.TEXT)
        self.strength = _line(lambda: labels("strength_is", value=solution().strength), 1, Ink.TEXT)
        self.budget = _line(lambda: labels("budget_is", value=ridge_budget(radius())), 0, Ink.L2)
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
        return self._frame(view, READINGS, L1(), argument.size, argument.solution.loss)

    def close_in(self) -> Motion:
        argument = self._argument
        view = View.of(argument.rivals, argument.solution.point, self._contour_bounds(), margin=0.3)
        return self._frame(view, STACKS, L1(), argument.size, argument.solution.loss)

    def send_the_rival(self) -> Motion:
        return in_turn(*map(self._place.to, self._argument.rivals[1:]))

    def turn_to_ridge(self) -> Motion:
        picture = self._picture
        return together(
            picture.roundness.to(1.0),
            picture.radius.to(self._argument.ridge_size),
            fade_in(self.ridge),
        )

    def shrink(self) -> Motion:
        smallest, *_, largest = self._nested
        level = constrained(self._argument.loss, L2(), smallest).loss
        view = View.of(self._quarter(largest), self._contour_bounds(), margin=0.2)
        whole = self._frame(view, READINGS, L2(), largest, level)
        return together(self._picture.radius.to(smallest), whole)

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

    def _frame(self, view: View, column: Box, norm: Norm, size: float, level: float) -> Motion:
        """The plane fills the frame, unless a line would run through the column."""
        framing = Framing(view, COLUMN_FREE)
        outline = Plane(COLUMN_FREE, view).to_screen(norm.boundary(size, np.linspace(0, 1, 800)))
        if column.grown(24).holds(outline).any():
            framing = framing._replace(extent=SHORT_OF_COLUMN)
        return self._picture.move_to(clear_of(column, framing, self._argument.loss, level))


def _line(words: Live[str], line: int, ink: Paint) -> Text:
    at = (COLUMN.left, 100 + 90 * line)
    return Text(words, at, ink, size=56, align="left", max_width=COLUMN.width)
