"""The formulas beside the graph, and where each line of a derivation goes."""

from manim import DOWN, FadeIn, Mobject, SurroundingRectangle, VGroup

from reglecture.stage import (
    Arrow,
    Formula,
    Group,
    Ink,
    Motion,
    Size,
    Text,
    box_of,
    color_of,
    dim,
    draw,
    in_turn,
    morph,
    together,
)
from reglecture.stage.panels.norm_panel import Labels

TOP = 135
_COLUMN = 1545
_SIZE = 68
_DONE = 0.7
_EQUALS = 1590
"""Where a derivation's equals signs line up."""


def heading(labels: Labels, name: str) -> Formula:
    """The function that is drawn, at the top right."""
    size = Size.TITLE if name == "with_constant" else Size.DISPLAY
    return Formula(labels(name), (_COLUMN, TOP), size=size, max_width=550)


def _arrow_under(term: Mobject, ink: Ink) -> Arrow:
    x = box_of(term).center[0]
    return Arrow((x, TOP + 52), (x, TOP + 132), ink)


class SlopesAtZero:
    """Under each term of `total`, its slope on the first step from zero."""

    def __init__(self, labels: Labels, total: Formula, method: str, ink: Ink, verdict: Ink) -> None:
        def under(part: str, name: str, ink: Ink) -> Text:
            at = box_of(total[part]).center[0], TOP + 195
            return Text(labels(name), at, ink, size=Size.DISPLAY)

        self.loss = Group(
            _arrow_under(total["loss"], Ink.LOSS), under("loss", "loss_at_zero", Ink.LOSS)
        )
        self.penalty = Group(
            _arrow_under(total["penalty"], ink),
            under("plus", "plus", Ink.TEXT),
            under("penalty", f"{method}_at_zero", ink),
        )
        at = _COLUMN + 25, TOP + 310
        self.balance = Text(labels(f"{method}_balance"), at, verdict, size=64, max_width=500)


class Working:
    """A total, the slopes of its terms set to zero, and then that equation halved."""

    def __init__(self, labels: Labels, method: str, ink: Ink) -> None:
        self._labels = labels
        self.slopes = self.line(f"{method}_slopes", 322)
        self.halved = self.line(f"{method}_halved", 430)
        at = box_of(self.slopes["plus"]).center[0], TOP
        self.total = Formula(labels(f"{method}_total"), at, size=_SIZE, anchor="plus")
        self.arrows = {
            "loss": _arrow_under(self.slopes["loss"], Ink.LOSS),
            "penalty": _arrow_under(self.slopes["penalty"], ink),
        }

    def line(self, name: str, y: float, x: float = _EQUALS, size: float = _SIZE) -> Formula:
        return Formula(self._labels(name), (x, y), size=size, anchor="is")

    def differentiate(self, term: str) -> Motion:
        arrival = FadeIn(self.slopes[term], shift=0.5 * DOWN)
        return in_turn(draw(self.arrows[term]), arrival, overlap=0.5)


class RidgeWorking(Working):
    def __init__(self, labels: Labels) -> None:
        super().__init__(labels, "ridge", Ink.L2)
        self.collected = self.line("ridge_collected", 538)
        self.solved = self.line("ridge_solved", 716, _EQUALS - 20)
        self.frame = SurroundingRectangle(
            self.solved, color=color_of(Ink.L2), buff=0.14, corner_radius=0.1
        )
        steps = self.slopes, self.halved, self.collected
        self.lines = Group(steps, self.solved, self.frame, self.arrows.values())

    def settle(self) -> Motion:
        return together(dim(self.slopes, self.halved, self.collected, to=_DONE), draw(self.frame))


class LassoWorking(Working):
    """It ends in three cases, each an answer and a condition."""

    def __init__(self, labels: Labels) -> None:
        super().__init__(labels, "lasso", Ink.L1)
        beside = box_of(self.slopes["penalty"]).center[0] + 34, TOP + 92
        self.positive = Text(labels("positive"), beside, Ink.QUIET, align="left")
        self.solved = self.line("lasso_solved", 590, _EQUALS - 60)
        rows = {"solved": "if_above", "zero": "if_between", "mirrored": "if_below"}
        heights = (590, 685, 780)
        self.answers = [
            self.line(f"lasso_{name}", y, 1195, 60) for name, y in zip(rows, heights, strict=True)
        ]
        self.conditions = [
            Formula(labels(name), (1520, y), size=50, align="left", max_width=304)
            for name, y in zip(rows.values(), heights, strict=True)
        ]
        self.cases = VGroup(*self.answers, *self.conditions)

    def list_as_a_case(self) -> Motion:
        return together(
            dim(self.slopes, self.halved, to=_DONE), morph(self.solved, self.answers[0])
        )
