"""Loss and penalty as stacked heights, for the solution and for a rival that fits better."""

import numpy as np

from reglecture.stage import THIN, Box, Figure, Group, Ink, Labels, Layer, Text, paths
from reglecture.stage.exhibits.budget_picture import COLUMN

from .facts import Facts

STACKS = COLUMN._replace(top=200, bottom=840)
NAMES, OURS, THEIRS = STACKS.inset(top=80, bottom=80).columns(1.05, 1, 1, gap=16)
SUPPOSED_SHARE = 0.45
"""The rival's loss while we suppose that it fits better, as a share of the solution's."""


class Stack(Group):
    def __init__(self, box: Box, heights: np.ndarray, name: str, *, supposed: bool) -> None:
        def slab(index: int, ink: Ink) -> Figure:
            floor = box.bottom - heights[:index].sum()
            outline = paths.rectangle(
                Box(box.left + 14, floor - heights[index], box.right - 14, floor)
            )
            fill = 0.15 if supposed else 0.7
            return Figure(
                outline, ink, width=THIN + 1, fill=fill, dashed=supposed, layer=Layer.REGION
            )

        self.loss, self.penalty = slab(0, Ink.LOSS), slab(1, Ink.L1)
        self.name = Text(name, (box.center[0], box.bottom + 42), max_width=box.width)
        super().__init__(self.loss, self.penalty, self.name)


class Stacks:
    def __init__(self, labels: Labels, facts: Facts) -> None:
        solution = facts.argument.solution
        terms = np.array(
            [facts.least_loss + solution.loss, solution.strength * facts.argument.size]
        )
        ours = terms * NAMES.height / terms.sum()
        self.ours = Stack(OURS, ours, labels("solution"), supposed=False)
        self.theirs = Stack(THEIRS, ours * (SUPPOSED_SHARE, 1), labels("rival"), supposed=True)

        level = NAMES.bottom - ours.sum()
        line = paths.segments((OURS.left, level), (THEIRS.right, level))
        self.to_beat = Figure(line, width=3, dashed=True)
        self.supposing = Text(
            labels("supposing"), THEIRS.at(0.5, -0.15), max_width=THEIRS.width, lines=2
        )
        # A thin slab's name keeps clear of its neighbor's.
        loss_at = max(ours[0] / 2, 20)
        penalty_at = max(ours[0] + ours[1] / 2, loss_at + 56)
        self.names = [
            _name(labels("loss_name"), loss_at, Ink.LOSS),
            _name(labels("penalty_name"), penalty_at, Ink.L1),
        ]


def _name(words: str, height: float, ink: Ink) -> Text:
    at = (NAMES.right, NAMES.bottom - height)
    return Text(words, at, ink, align="right", max_width=NAMES.width)
