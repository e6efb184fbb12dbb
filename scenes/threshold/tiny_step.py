"""The first step from zero: what it saves, and what each penalty charges for it."""

import numpy as np

from reglecture.stage import Derived, Group, Ink, Label, Text, Window
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.panels.norm_panel import Labels

from .facts import Step
from .overlays import NOTE, tangent

_LONGEST_PULL = 0.78
"""As a share of the way to the best fit."""


class TinyStep:
    """Under the lasso: the slope of each curve towards the best fit, and its pull."""

    def __init__(self, chart: OneCoefficient, labels: Labels, step: Step) -> None:
        side = step.side
        self.ink = ink = Ink.TEXT if step.case == "moves" else Ink.ZERO
        self.loss_slope = tangent(chart, "loss", Ink.LOSS, (-190 * side, 130 * side))
        self.penalty_slope = tangent(chart, "penalty", Ink.L1, (0, 300 * side))
        reach = 170 if step.case == "moves" else 560
        self.total_slope = tangent(chart, "total", ink, (0, reach * side))
        tip = Derived(lambda: self.total_slope.shapes()[0].path[-1, -1])  # type: ignore[union-attr]
        self.verdict = Label(labels("verdict"), tip, ink, angle=90 - 90 * side, size=NOTE)

        def pull(index: int) -> Derived[float]:
            return Derived(lambda: -chart.objective().slopes(chart.at(), side)[index])

        def beneath(name: str, across: float, ink: Ink) -> Text:
            at = chart.to_screen((0, 0)) + np.array([across, 52])
            return Text(labels(name), at, ink, size=NOTE - 4, max_width=190)

        chart.pull_length.set(_LONGEST_PULL * abs(chart.best_fit()) / max(step.saving, step.charge))
        self.forward, self.back = chart.pull(pull(0), Ink.LOSS), chart.pull(pull(1), chart.ink)
        self.saving = beneath("save", 140 * side, Ink.LOSS)
        self.charge = beneath("pay", -140 * side, Ink.L1)
        self.notes = Group(self.total_slope, self.verdict, self.saving, self.charge)
        self.marks = Group(self.notes, self.forward, self.back)


class CloseUp:
    """Under the square: one step, with what it saves and what it costs as heights."""

    def __init__(self, chart: OneCoefficient, labels: Labels, step: Step) -> None:
        saved, cost, side = step.square_saving, step.square_cost, step.side
        self.end = end = side * step.size
        first, last = sorted((-1.1 * end, 1.5 * end))
        self.window = Window(first, last, -1.05 * saved, 2.1 * saved)

        def note(name: str, at: tuple[float, float], ink: Ink, angle: float) -> Label:
            return chart.label(labels(name), at, ink, angle=angle, gap=30, size=NOTE)

        self.stride = Group(
            chart.arrow((0, -saved), (end, -saved)),
            note("step_size", (end / 2, -saved), Ink.TEXT, 270),
        )
        self.saving = Group(
            chart.curve([(end, 0), (end, -saved)], Ink.LOSS, width=22),
            note("square_saves", (end, -saved / 2), Ink.LOSS, 90 - 90 * side),
        )
        self.sliver = chart.curve([(end, 0), (end, cost)], Ink.L2, width=22)
        self.cost = Group(self.sliver, note("square_costs", (end, cost), Ink.L2, 90))
        self.loss_name = note("change_in_loss", (-0.8 * end, 0.8 * saved), Ink.LOSS, 90 - 45 * side)
        self.flat = note("flat", (-0.5 * end, 0), Ink.L2, 270)
        self.marks = Group(self.stride, self.saving, self.cost, self.loss_name, self.flat)
