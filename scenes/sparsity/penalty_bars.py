"""What one penalty does to a model's bars, and the penalty itself as a formula and a graph."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from reglecture.stage.exhibits.bars import Bars, Rows
from reglecture.stage.ink import Ink, Layer, Mix, Size
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.values import Derived, Value
from reglecture.stage.widgets import Slider
from regmath import L1, L2

from .shrinking_model import ShrinkingModel

ROWS = SAFE._replace(top=236, bottom=846)
HEADING = 186


class PenaltyBars:
    """Bars under the penalty's name and formula, over its slider and its count of zeros.

    `shift` blends the first of the `models` into the second, and `grown` scales the bars.
    """

    def __init__(
        self,
        label: Callable[..., str],
        key: str,
        box: Box,
        rows: Rows,
        models: tuple[ShrinkingModel, ShrinkingModel],
        shift: Value[float],
        grown: Value[float],
    ) -> None:
        self.key, self.box, self.tint, ink = key, box, Value(0.0), Ink(key)

        def blended(read: Callable[[ShrinkingModel], Any]) -> Derived[Any]:
            return Derived(lambda: (1 - shift()) * read(models[0]) + shift() * read(models[1]))

        def flashes() -> Iterator[Shape]:
            for row, strength in enumerate(models[0].flashes(key)):
                if strength:
                    yield Shape(self.bars.band(row), Ink.ZERO, fill=0.35 * strength)

        lengths = blended(lambda model: grown() * model.lengths(key))
        progress = blended(lambda model: model.turned[key]())
        zeros = Derived(lambda: int((lengths() == 0).sum()))
        paint = Derived(lambda: Mix(Ink.QUIET, ink, self.tint()))
        self.bars = Bars(rows.beside, rows, lengths, blended(ShrinkingModel.origin), paint)
        self.flashes = Mark(flashes, layer=Layer.AREA)
        self.name = Text(label(f"{key}_name"), (box.left, HEADING), ink, align="left")
        self.formula = Text(label(f"{key}_penalty"), (box.right, HEADING), ink, align="right")
        # The second model starts with a weak penalty, not with none.
        turned = Derived(lambda: max(progress(), 0.1 * shift() + 0.9 * progress()))
        slider = Slider(box._replace(bottom=SAFE.bottom), turned, label("strength"), ink)
        (self.caption,) = (part for part in slider if isinstance(part, Text))
        self.track = [part for part in slider if part is not self.caption]
        self.counter = Text(
            lambda: label("zeros", zeros=zeros()),
            (box.right, SAFE.bottom - 62),
            lambda: _count_ink(zeros()),
            align="right",
        )
        self.numbers = [
            self.bars.number(row, label("number", value=value), Ink.TEXT if value else Ink.ZERO)
            for row, value in enumerate(models[0].runs[key].fits[-1, : rows.named])
        ]
        self.frame = Group(self.bars, self.name, self.formula, slider, self.counter)


class PenaltyCard:
    """The penalty's formula, large, over the graph of one term and the count of zeros it gave."""

    def __init__(self, label: Callable[..., str], key: str, box: Box, zeros: int) -> None:
        ink, middle, norm = Ink(key), box.center[0], {"l1": L1(), "l2": L2()}[key]
        self.name = Text(label(f"{key}_name"), (middle, box.top + 44), ink, size=Size.TITLE)
        self.formula = Text(label(f"{key}_penalty"), (middle, box.top + 160), ink, size=92)
        plot = box.inset(left=40, top=260, right=40, bottom=120)
        chart = Chart(plot, Axis(-1.15, 1.15, ticks={}), Axis(0, 1.05, ticks={}))
        argument = Text(label("argument"), np.add(plot.at(1, 1), (22, 0)), Ink.QUIET)
        self.axes = Group(chart, argument)
        values = np.linspace(-1, 1, 81)[:, None]
        self.graph = Group(
            chart.curve(np.column_stack([values, norm.penalty(values)]), ink, width=7),
            chart.label(
                label(f"{key}_term"), (0.75, norm.penalty([0.75])), ink, angle=-40, size=58
            ),
        )
        at = middle, box.bottom - 40
        self.outcome = Text(label("zeros", zeros=zeros), at, _count_ink(zeros), size=Size.TITLE)


def _count_ink(zeros: int) -> Ink:
    return Ink.ZERO if zeros else Ink.TEXT
