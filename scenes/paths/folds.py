"""The rows of a table as a strip of folds, repeated with each fold held out in turn."""

from reglecture.stage import paths
from reglecture.stage.ink import Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Figure, Group


class Folds(Group):
    """`fit` is the blocks to fit on, `held_out` the first of the rest, and `turns` the others."""

    def __init__(self, box: Box, count: int, fit_name: str, held_name: str) -> None:
        strips = [row.columns(*[1] * count, gap=4) for row in box.rows(*[1] * count, gap=20)]
        held_out = [strip.pop(-1 - turn) for turn, strip in enumerate(strips)]
        fitted = paths.joined([paths.rectangle(block) for strip in strips for block in strip])
        first, *self.turns = [
            Figure(paths.rectangle(block), Ink.LOSS, width=0, fill=1) for block in held_out
        ]
        fit_at = (box.left + held_out[0].left) / 2, box.top - 38
        self.fit = Group(
            Figure(fitted, Ink.QUIET, width=0, fill=0.35, layer=Layer.AREA), Text(fit_name, fit_at)
        )
        name = Text(held_name, (box.right, fit_at[1]), Ink.LOSS, align="right")
        self.held_out = Group(first, name)
        super().__init__(self.fit, self.held_out, self.turns)
