"""Loss and penalty as stacked heights, for the solution and for its rival."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Figure,
    Group,
    Ink,
    Layer,
    Motion,
    Text,
    Value,
    fade_in,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.budget_picture import COLUMN
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1

from .facts import Facts

NAMES, OURS, THEIRS = COLUMN._replace(top=420, bottom=870).columns(1.05, 1, 1, gap=16)
SUPPOSED_SHARE = 0.45
"""The rival's loss while we suppose that it fits better, as a share of the solution's."""


class Stack(Group):
    def __init__(self, box: Box, heights: Callable[[], np.ndarray], name: str) -> None:
        self._box, self._heights = box, heights
        self.loss, self.penalty = self._slab(0, Ink.LOSS), self._slab(1, Ink.L1)
        self.name = Text(name, (box.center[0], box.bottom + 42), max_width=box.width)
        super().__init__(self.loss, self.penalty, self.name)

    def _slab(self, index: int, ink: Ink) -> Figure:
        def outline() -> paths.Path:
            floor = self._box.bottom - self._heights()[:index].sum()
            top = floor - self._heights()[index]
            return paths.rectangle(Box(self._box.left + 14, top, self._box.right - 14, floor))

        return Figure(outline, ink, width=THIN, fill=0.7, layer=Layer.REGION)


class Stacks:
    def __init__(self, labels: Labels, facts: Facts) -> None:
        argument, self._real = facts.argument, Value(0.0)
        points = np.array([argument.solution.point, argument.rival])
        terms = np.c_[
            facts.least_loss + argument.loss(points), argument.solution.strength * L1().size(points)
        ]
        ours, real = terms * NAMES.height / terms[1].sum()
        supposed = np.array([SUPPOSED_SHARE * ours[0], real[1]])
        self.ours = Stack(OURS, lambda: ours, labels("solution"))
        self.theirs = Stack(
            THEIRS, lambda: supposed + self._real() * (real - supposed), labels("rival")
        )

        level = NAMES.bottom - ours.sum()
        line = paths.segments((OURS.left, level), (THEIRS.right, level))
        self.to_beat = Figure(line, width=3, dashed=True)
        self.supposing, self._in_fact = (
            Text(labels(key), THEIRS.at(1, -0.08), align="right", max_width=COLUMN.width)
            for key in ("supposing", "in_fact")
        )
        # A thin slab's name keeps clear of its neighbor's.
        loss_at = max(ours[0] / 2, 20)
        penalty_at = max(ours[0] + ours[1] / 2, loss_at + 56)
        self.names = [
            _name(labels("loss_name"), loss_at, Ink.LOSS),
            _name(labels("penalty_name"), penalty_at, Ink.L1),
        ]

    def show_the_real_loss(self) -> Motion:
        return together(
            fade_out(self.supposing).during(0, 0.2),
            self._real.to(1.0),
            fade_in(self._in_fact).during(0.7, 1),
        )


def _name(words: str, height: float, ink: Ink) -> Text:
    at = (NAMES.right, NAMES.bottom - height)
    return Text(words, at, ink, align="right", max_width=NAMES.width)
