"""The lasso's solution and a rival, as points in the diamond and as stacks of loss and penalty."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    SAFE,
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
    Text,
    Value,
    paths,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    SHORT_OF_COLUMN,
    STROKE,
    BudgetPicture,
    Framing,
    view_of_touch,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, Quadratic, constrained

from .facts import Facts

NAMES, OURS, THEIRS = COLUMN._replace(top=400, bottom=870).columns(1.05, 1, 1, gap=16)
COLUMN_FREE = SHORT_OF_COLUMN.within(SAFE)
SUPPOSED_SHARE = 0.45
"""The rival's loss while we suppose that it fits better, as a share of the solution's."""


class Rivalry:
    """The picture's radius sets the strength. The rival's loss is its real one once `real` is 1."""

    def __init__(self, labels: Labels, facts: Facts, picture: BudgetPicture) -> None:
        self._facts, self._picture = facts, picture
        argument, plane = facts.argument, picture.plane
        self.solution = Derived(
            lambda: constrained(picture.loss(), picture.norm(), picture.radius())
        )
        point = Derived(lambda: self.solution().point)
        self.bands = plane.bands(picture.loss, Quadratic.levels(6 * argument.solution.loss, 5))
        self.contour = plane.contour(picture.loss, lambda: self.solution().loss, width=STROKE - 2)
        self.winner = Group(
            plane.dot(point, lambda: zero_or(picture.ink(), point()), radius=14, glow=True),
            plane.label(labels("solution"), point, picture.ink, angle=160, gap=28, size=48),
        )
        self.size = Group(
            plane.curve(lambda: [(0, 0), (picture.radius(), 0)], width=7),
            plane.label(labels("t"), lambda: (picture.radius() / 2, 0), angle=-90, size=56),
        )
        self.place, self.real = Value(argument.solution.point), Value(0.0)
        self.rival = Group(
            plane.dot(self.place, radius=13, ring=True),
            plane.label(labels("rival"), self.place, angle=-90, gap=24, size=48),
        )
        self.objective = _line(labels("objective"), 110, Ink.TEXT)
        self.strength = _line(
            lambda: labels("strength_is", value=self.solution().strength), 205, Ink.TEXT
        )
        self.budget = _line(lambda: labels("size_is", value=picture.radius()), 295, Ink.L1)
        self.budget_named = _line(lambda: labels("budget_is", value=picture.radius()), 295, Ink.L1)
        self._add_stacks(labels)

    def frame(self, radius: float) -> Motion:
        view = view_of_touch(self._facts.argument.loss, radius)
        return self._picture.move_to(Framing(view, COLUMN_FREE, SHORT_OF_COLUMN))

    def outline(self, radius: float) -> Figure:
        return self._picture.plane.curve(L1().outline(radius), Ink.L1, width=THIN, opacity=0.7)

    def _add_stacks(self, labels: Labels) -> None:
        argument = self._facts.argument
        ours = self._terms(argument.solution.point)
        scale = NAMES.height / self._terms(argument.rival).sum()

        def theirs() -> np.ndarray:
            loss, penalty = self._terms(self.place())
            supposed = SUPPOSED_SHARE * ours[0]
            return scale * np.array([supposed + self.real() * (loss - supposed), penalty])

        self.our_stack = _stack(OURS, lambda: scale * ours, labels("solution"))
        self.their_stack = _stack(THEIRS, theirs, labels("rival"))
        level = NAMES.bottom - scale * ours.sum()
        self.to_beat = Figure(
            paths.segments((OURS.left, level), (THEIRS.right, level)), width=3, dashed=True
        )
        # A thin slab's name keeps clear of its neighbor's.
        loss_at = max(scale * ours[0] / 2, 20)
        penalty_at = max(scale * (ours[0] + ours[1] / 2), loss_at + 56)
        self.term_names = [
            Text(
                labels(key),
                (NAMES.right, NAMES.bottom - up),
                ink,
                align="right",
                max_width=NAMES.width,
            )
            for key, up, ink in (
                ("loss_name", loss_at, Ink.LOSS),
                ("penalty_name", penalty_at, Ink.L1),
            )
        ]

    def _terms(self, point: np.ndarray) -> np.ndarray:
        argument = self._facts.argument
        loss = self._facts.least_loss + argument.loss(point)
        return np.array([loss, argument.solution.strength * L1().size(point)])


def _stack(box: Box, heights: Callable[[], np.ndarray], name: str) -> Group:
    """Its parts are the loss, the penalty on top of it, and its name."""

    def slab(index: int, ink: Ink) -> Figure:
        def outline() -> paths.Path:
            floor = box.bottom - heights()[:index].sum()
            return paths.rectangle(
                Box(box.left + 14, floor - heights()[index], box.right - 14, floor)
            )

        return Figure(outline, ink, width=THIN, fill=0.7, layer=Layer.REGION)

    below = (box.center[0], box.bottom + 42)
    return Group(slab(0, Ink.LOSS), slab(1, Ink.L1), Text(name, below, max_width=box.width))


def _line(words: Live[str], y: float, ink: Paint) -> Text:
    return Text(words, (COLUMN.left, y), ink, size=56, align="left", max_width=COLUMN.width)
