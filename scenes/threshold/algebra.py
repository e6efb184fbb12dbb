"""The formulas beside the graph, and where each line of a derivation goes."""

from collections.abc import Sequence

from manim import DOWN, Brace, FadeIn, Mobject, SurroundingRectangle

from reglecture.stage import (
    SAFE,
    Arrow,
    Box,
    Figure,
    Formula,
    Group,
    Ink,
    Labels,
    Motion,
    Size,
    Text,
    Value,
    box_of,
    color_of,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    morph,
    paths,
    together,
)

TOP = 135
_COLUMN = 1545
_SIZE = 68
_EQUALS = 1590
"""Where a derivation's equals signs line up."""


def heading(labels: Labels, name: str) -> Formula:
    """The function that is drawn, at the top right."""
    return Formula(labels(name), (_COLUMN, TOP), size=Size.DISPLAY, max_width=550)


class Expansion:
    """The loss multiplied out, then with its two means put in, then as a square again."""

    def __init__(self, labels: Labels) -> None:
        self.general = Formula(labels("expanded"), (SAFE.right - 10, TOP), size=60, align="right")
        x = box_of(self.general["is"]).center[0]
        self.standardized = Formula(labels("standardized"), (x, TOP + 165), size=60, anchor="is")
        for name in ("square", "spread", "cross", "product", "outcome"):
            self.standardized[name].match_x(self.general[name])
        self.completed = Formula(labels("completed"), (x, TOP + 275), size=60, anchor="is")
        brace = Brace(self.completed["constant"], DOWN, buff=0.08, color=color_of(Ink.QUIET))
        beneath = box_of(brace).center[0], box_of(brace).bottom + 32
        self.constant = Group(brace, Text(labels("constant"), beneath, Ink.QUIET, size=46))
        self.reasons = Group()
        for name in ("spread", "product"):
            term = self.general[name]
            beside = box_of(term).center[0] + 24, TOP + 82
            reason = Text(labels(f"why_{name}"), beside, Ink.QUIET, size=40, align="left")
            self.reasons.include([_arrow_under(term, Ink.TEXT, 62), reason])
        self.working = Group(self.general, self.standardized, self.reasons, self.constant)


def _arrow_under(term: Mobject, ink: Ink, length: float = 80) -> Arrow:
    x = box_of(term).center[0]
    return Arrow((x, TOP + 52), (x, TOP + 52 + length), ink)


class SlopesAtZero:
    """Under each term of `total`, its slope towards the best fit, and then that slope at zero."""

    def __init__(self, labels: Labels, total: Formula, method: str, ink: Ink, verdict: Ink) -> None:
        def under(part: str, name: str, row: int, ink: Ink) -> Formula:
            at = box_of(total[part]).center[0], TOP + 160 + 143 * row
            return Formula(labels(name), at, ink, size=62, max_width=320 if part == "loss" else 150)

        beside = box_of(total["loss"]).center[0] + 28, TOP + 80
        self.loss_arrow = Group(
            _arrow_under(total["loss"], Ink.LOSS, 60),
            Text(labels("slope_name"), beside, Ink.QUIET, align="left"),
        )
        self.loss = under("loss", "loss_slope", 0, Ink.LOSS)
        self.zero_put_in = under("loss", "zero_put_in", 1, Ink.LOSS)
        self.loss_at_zero = under("loss", "loss_at_zero", 1, Ink.LOSS)
        self.where = Text(labels("at_zero"), (_COLUMN, TOP + 232), Ink.QUIET, size=40)
        self.penalty = Group(
            _arrow_under(total["penalty"], ink, 60),
            [under("plus", "plus", row, Ink.TEXT) for row in (0, 1)],
            under("penalty", f"{method}_slope", 0, ink),
            under("penalty", f"{method}_at_zero", 1, ink),
        )
        at = _COLUMN + 25, TOP + 392
        self.balance = Text(labels(f"{method}_balance"), at, verdict, size=62, max_width=500)


class Working:
    """A total, the slopes of its terms set to zero, and then that equation halved."""

    def __init__(self, labels: Labels, method: str, ink: Ink) -> None:
        self._labels = labels
        self.slopes = self.line(f"{method}_slopes", 322)
        self.halved = self.line(f"{method}_halved", 422)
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
        self.collected = self.line("ridge_collected", 522)
        self.solved = self.line("ridge_solved", 708, _EQUALS - 20)
        self.frame = SurroundingRectangle(
            self.solved, color=color_of(Ink.L2), buff=0.2, corner_radius=0.1
        )
        steps = self.slopes, self.halved, self.collected
        self.lines = Group(steps, self.solved, self.frame, self.arrows.values())

    def settle(self) -> Motion:
        return together(dim(self.slopes, self.halved, self.collected), draw(self.frame))


class Cases(Group):
    """The lasso's three answers, with their equals signs at `x`, and the condition for each."""

    def __init__(self, labels: Labels, heights: Sequence[float], x: float, size: float) -> None:
        self.answers = [
            Formula(labels(f"lasso_{name}"), (x, y), size=size, anchor="is")
            for name, y in zip(("solved", "zero", "mirrored"), heights, strict=True)
        ]
        self.conditions = [
            Formula(labels(f"if_{name}"), (x + 325, y), size=50, align="left", max_width=304)
            for name, y in zip(("above", "between", "below"), heights, strict=True)
        ]
        super().__init__(self.answers, self.conditions)

    def become(self, other: "Cases") -> Motion:
        return together(
            *map(morph, self.answers, other.answers), *map(morph, self.conditions, other.conditions)
        )


class LassoWorking(Working):
    """It ends in the three cases."""

    def __init__(self, labels: Labels) -> None:
        super().__init__(labels, "lasso", Ink.L1)
        beside = box_of(self.slopes["penalty"]).center[0] + 34, TOP + 92
        self.positive = Text(labels("positive"), beside, Ink.QUIET, align="left")
        self.solved = self.line("lasso_solved", 590, _EQUALS - 60)
        heights = (340, 490, 640)
        self.cases = Cases(labels, heights, 1195, 60)
        self._lit = Value(float(heights[0]))
        self.frame = Figure(
            lambda: paths.rectangle(Box(1095, self._lit() - 62, 1846, self._lit() + 62)),
            Ink.QUIET,
            width=3,
        )
        self._heights = heights

    def clear_working(self) -> Motion:
        leaving = fade_out(self.slopes, self.halved, self.positive, self.arrows.values())
        return in_turn(leaving, morph(self.solved, self.cases.answers[0]), overlap=0.2)

    def light_case(self, index: int) -> Motion:
        """The case is written in its row, and then framed."""
        writing = fade_in(self.cases.answers[index], self.cases.conditions[index])
        framing = together(jump(self._lit, self._heights[index]), fade_in(self.frame))
        return in_turn(writing, framing)
