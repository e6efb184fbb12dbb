"""The first step from zero, magnified: what it saves, and what each penalty charges for it."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Axis,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Motion,
    Value,
    Window,
    fade_in,
    fade_out,
    paths,
    swap,
    there_and_back,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.panels.ticks import slots, x_tick

from .facts import Step
from .overlays import NOTE

_ABOVE, _BELOW = 580, 270
"""The pixels of the close view on either side of its axis."""
_TICKS = 7


def ruler(chart: OneCoefficient) -> Group:
    """Round numbers along the bottom, which stream outwards as the view dives."""

    def is_clear(at: float) -> bool:
        x, y = chart.to_screen((at, float(chart.objective().loss(at)) + chart.lift()))
        return bool(190 < x < 1130 and abs(y - chart.box().bottom - 36) > 75)

    every = Derived(lambda: Axis(*chart.window()[:2]).labelled(_TICKS - 1))
    shown = Derived(lambda: [tick for tick in every().items() if is_clear(tick[0])])

    def lines() -> paths.Path:
        low, high = chart.window()[2:]
        feet, tops = (chart.to_screen([(at, y) for at in every() if at]) for y in (low, high))
        return paths.segments(feet, tops)

    numbers = [x_tick(chart, it, size=40) for it in slots(shown, _TICKS, 0)]
    return Group(numbers, Figure(lines, Ink.GRID, width=2, layer=Layer.GRID))


class CloseUp:
    """The loss is lowered to pass through the origin, so that heights are changes from there."""

    def __init__(self, chart: OneCoefficient, labels: Labels, step: Step) -> None:
        self._chart, self._labels, self._step = chart, labels, step
        self.end = step.side * step.size
        self.window = self.window_for(step.charge * step.size)
        self.ruler = ruler(chart)
        corners = [self.window[::2], self.window[1::2]]
        self.finder = Figure(
            lambda: paths.rectangle(Box.around(chart.to_screen(corners)).grown(40)), width=3
        )

        def loss_end() -> tuple[float, float]:
            """Or the bottom of the view, while the loss runs beneath that."""
            first, last, low, _ = chart.window()
            at = 0.72 * last if step.side > 0 else 0.58 * first
            return at, max(float(chart.objective().loss(at)) + chart.lift(), low)

        self.loss_name = self._note("change_in_loss", loss_end, Ink.LOSS, 35)
        self._share = Value(1.0)
        """Of the step that is taken."""
        self._add_heights()
        self._add_pulls()
        self.heights = Group(self.stride, self.saving, self.cost)
        self.pulls = Group(self.forward, self.forward_name, self.back)
        self.lasso_notes = Group(self.save, self.pay, self.verdict, self.back_name)
        self.lasso_ghost = self._lasso_ghost()

    def window_for(self, cost: float) -> Window:
        """With room for the step's saving below the axis, and for this cost above it."""
        size, pixel = self._step.size, max(self._step.square_saving / 200, cost / 420)
        first, last = (-0.8, 1.8) if self.end > 0 else (-2.4, 0.45)
        return Window(first * size, last * size, -_BELOW * pixel, _ABOVE * pixel)

    def lower_the_loss(self) -> Motion:
        lowering = self._chart.lift.to(-float(self._chart.objective().loss(0)))
        return together(lowering, fade_in(self.loss_name).during(0.4, 1))

    def raise_the_loss(self) -> Motion:
        renaming = swap((self.loss_name, self.ruler), self._chart.zero)
        return together(self._chart.lift.to(0), renaming)

    def dive(self) -> Motion:
        return together(
            fade_out(self._chart.zero).during(0, 0.15),
            fade_in(self.finder, self.ruler).during(0, 0.15),
            self._chart.zoom_to(self.window).during(0.15, 1),
            fade_out(self.finder).during(0.7, 0.85),
        )

    def shrink_the_step(self) -> Motion:
        """And back again. The bars pass through the pull's name, so it makes way."""
        return together(
            fade_out(self.forward_name).during(0, 0.15),
            self._share.to(0.55, there_and_back),
            fade_in(self.forward_name).during(0.85, 1),
        )

    def _note(self, name: str, at: Live[tuple[float, float]], ink: Ink, angle: float) -> Label:
        """`angle` is for a step to the right."""
        mirrored = angle if self._step.side > 0 else 180 - angle
        return self._chart.label(self._labels(name), at, ink, angle=mirrored, gap=30, size=NOTE)

    def _add_heights(self) -> None:
        chart, note = self._chart, self._note
        end = Derived(lambda: self._share() * self.end)
        fall = Derived(lambda: float(chart.objective().loss(end())) + chart.lift())
        rise = Derived(lambda: float(chart.objective().penalty(end())))
        foot = chart.pixel(lambda: (end(), fall()))
        short_of_the_bar = np.array([14 * self._step.side, 0])
        self.stride = Group(
            Arrow(chart.pixel(lambda: (0, fall())), lambda: foot() - short_of_the_bar),
            note("step_size", lambda: (0.25 * end(), fall()), Ink.TEXT, 90),
        )
        self.saving = chart.curve(lambda: [(end(), 0), (end(), fall())], Ink.LOSS, width=22)
        self.cost = chart.curve(lambda: [(end(), 0), (end(), rise())], chart.ink, width=22)
        self.save, self.square_saves = (
            note(name, lambda: (end(), 0.45 * fall()), Ink.LOSS, 0)
            for name in ("save", "square_saves")
        )
        self.pay = note("pay", lambda: (end(), 0.85 * rise()), Ink.L1, 0)
        self.square_costs = note("square_costs", lambda: (end(), rise()), Ink.L2, 90)
        self.flat = note("flat", (-0.35 * self.end, 0), Ink.L2, 270)
        self.penalty_name = note("penalty_name", lambda: (0.7 * end(), 0.7 * rise()), Ink.L1, 135)
        if self._step.case == "moves":
            # The total runs close to the loss, so its name stands off above the axis.
            at = Derived(lambda: (0.8 * end(), 0.8 * (rise() + fall())))
            self.verdict = chart.label(self._labels("verdict"), at, angle=90, gap=330, size=NOTE)
        else:
            at = Derived(lambda: (1.2 * end(), 1.2 * (rise() + fall())))
            self.verdict = note("verdict", at, Ink.TEXT, -35)

    def _add_pulls(self) -> None:
        chart, step = self._chart, self._step

        def pull(index: int) -> Derived[float]:
            return Derived(lambda: -chart.objective().slopes(0, step.side)[index])

        length = 0.6 * step.size / max(step.saving, step.charge)
        chart.pull_length.set(length)
        dot, ahead = chart.lowest.at, chart.pixel((length * pull(0)(), 0))
        origin = chart.pixel((0, 0))
        self.forward = Arrow(dot, lambda: dot() + ahead() - origin(), Ink.LOSS, width=10)
        self.back = chart.pull(pull(1), chart.ink)
        self.forward.layer = self.back.layer = Layer.CURVE
        self.forward_name = self._note("pull", (length * pull(0)(), 0), Ink.LOSS, -25)
        self.back_name = self._note("resists", (0.6 * length * pull(1)(), 0), Ink.L1, 270)

    def _lasso_ghost(self) -> Group:
        """The V stays in outline, to compare the square with, unless it is too shallow."""
        chart, step = self._chart, self._step
        if step.case == "moves":
            return Group()
        at = np.array([self.window.first, 0, self.window.last])
        height = min(0.8 * step.charge * step.size, 2 * step.square_saving)
        beside = step.side * height / step.charge, height
        return Group(
            chart.curve(np.c_[at, step.charge * np.abs(at)], Ink.L1, width=3, dashed=True),
            self._note("l1_name", beside, Ink.L1, 135),
        )
