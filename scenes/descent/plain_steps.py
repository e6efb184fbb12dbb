"""The pictures of plain gradient steps on a penalty alone. Each group is what leaves with it."""

from dataclasses import replace

import numpy as np

from reglecture.stage import (
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Motion,
    Value,
    box_of,
    fade_in,
    in_turn,
    morph,
    paths,
    together,
)
from regmath.penalty_runs import Run

from .facts import OPENING, Facts
from .lenses import Lens, magnified_gap
from .walk import Record, Walk
from .working import LARGE, LINE, MEDIUM, WORDS, Board

_MOST_TICKS = 5


class Downhill(Group):
    """Descent in general, with its update; and then the two penalties."""

    def __init__(self, board: Board, record: Record, run: Run) -> None:
        valley, labels = record.valley, board.labels
        self.walk = Walk(labels, record, run, Ink.TEXT)
        self.goal = valley.dot(valley.on_curve(OPENING.solution), Ink.L2, radius=13, glow=True)
        self.landmarks = Group(
            valley.label(labels("total_curve"), valley.on_curve(1.3), angle=-30, size=WORDS),
            Label(labels("goal_name"), self.goal.at, Ink.L2, angle=80, gap=44, size=WORDS),
        )
        self.tangent = valley.tangent(self.walk.at)
        self.rule = board.formula("any_update")
        self.rate_name = board.note("rate_name", box_of(self.rule["rate"]))
        self.strength = board.words(labels("unit_strength"), 380, size=LARGE)
        self.kink = valley.graph(lambda it, at: replace(it, kink=1).penalty(at), Ink.L1, 9)
        self.names = Group(
            valley.label(labels("l2_penalty"), (1.35, 1.35**2), Ink.L2, angle=160, size=MEDIUM),
            valley.label(labels("l1_penalty"), (-0.6, 0.6), Ink.L1, angle=50, size=MEDIUM),
        )
        self.bottom = valley.dot((0, 0), Ink.ZERO, radius=15, glow=True)
        super().__init__(self.rate_name, self.strength, self.kink, self.names, self.bottom)


class FirstStep(Group):
    """One step down the square, in numbers."""

    def __init__(self, board: Board, record: Record, facts: Facts) -> None:
        valley, labels, step = record.valley, board.labels, facts.l2_step
        self.walk = Walk(labels, record, facts.runs.l2, Ink.L2)
        self.rule = board.formula("l2_descent")
        self.started, self.rated = board.line("l2_started"), board.line("l2_rated")
        self.taken, self.landed = board.line("l2_taken"), board.line("l2_landed")
        self.before, self.lens = valley.tick(step.before), Lens(labels, valley, step)
        angle = -35 if step.before > 0 else 215
        name = valley.label(
            labels("square_slope"), self.walk.top, Ink.L2, angle=angle, gap=40, size=WORDS
        )
        self.slope = Group(valley.tangent(self.walk.at), name)
        super().__init__(self.landed, self.slope, self.lens, self.lens.step, self.lens.after)


class Decay(Group):
    """The same step as a multiplication, repeated, and the gap that is left."""

    def __init__(self, board: Board, walk: Walk) -> None:
        valley, labels = walk.valley, board.labels
        self.factored, self.factor = board.line("l2_factored"), board.line("l2_factor")
        self.name = board.note("weight_decay", box_of(self.factor["factor"]), Ink.L2)
        self.pull = walk.pull(labels)
        foot = Derived(lambda: (walk.at(), 0))
        gap = valley.curve(lambda: [(0, 0), foot()], width=9)
        reading = valley.label(
            lambda: labels("coefficient_now", value=walk.trace.value()),
            foot,
            angle=-48 if walk.at() > 0 else 228,
            gap=38,
            size=WORDS,
        )
        self.readings = Group(self.pull, gap, reading, walk.record)
        ring = Figure(lambda: paths.circle(walk.ball.at(), 30), Ink.NEAR_ZERO, width=5)
        self.near_zero = Group(ring, magnified_gap(labels, walk))
        super().__init__(self.factor, self.name, self.readings, self.near_zero, walk)


class March(Group):
    """Equal steps down the absolute value, with the latest worked out."""

    def __init__(self, board: Board, record: Record, facts: Facts) -> None:
        valley, runs, self._facts = record.valley, facts.runs, facts
        self._nudge = nudge = Value(0.0)
        run = Derived(lambda: replace(runs.l1, values=runs.l1.values + nudge()))
        self.walk = walk = Walk(board.labels, record, run, Ink.L1)
        self.rule = board.formula("l1_descent")
        self.slopes = [valley.slope_name(share * facts.start, 120) for share in (0.5, -0.25)]
        steps = range(facts.arrival if facts.arrival <= _MOST_TICKS else 1)
        self.ticks = [valley.tick(float(runs.l1.at(it))) for it in steps]
        self.line = board.words(
            lambda: _l1_step(board, runs.l1, max(int(np.ceil(walk.reached())) - 1, 0)), LINE
        )
        self._nudged = [
            board.words(_l1_step(board, runs.chatter, facts.arrival - 1), LINE),
            *(valley.tick(float(runs.chatter.at(it))) for it in steps),
        ]
        super().__init__(self.line, self.ticks, self._nudged, self.slopes)

    def go(self) -> Motion:
        """Each tick appears as the ball comes to it."""
        landings = [fade_in(it).during(0.7, 1) for it in self.ticks[1:]]
        steps = self.walk.go_to(self._facts.arrival)
        return together(steps, fade_in(self.line).during(0, 0.1), in_turn(*landings, Motion()))

    def nudge(self) -> Motion:
        """Moves the start, and with it every step."""
        texts = map(morph, [self.line, *self.ticks], self._nudged)
        return together(self._nudge.to(self._facts.runs.nudge), *texts)


class Chatter(Group):
    """The two steps that repeat, either side of zero."""

    def __init__(self, board: Board, record: Record, facts: Facts) -> None:
        run, valley = facts.runs.chatter, record.valley
        self.walk = walk = Walk(board.labels, record, run, Ink.L1, facts.arrival)
        self.there = board.words(_l1_step(board, run, run.arrival - 1), LINE)
        self.back = board.words(_l1_step(board, run, run.arrival), LINE + 75)
        self.near_side = valley.tick(facts.crossing.before)
        self.far_side = valley.tick(facts.crossing.after)
        self.slopes = [valley.slope_name(0.85 * side * facts.rate, -35) for side in (-1, 1)]
        sums = self.there, self.back
        super().__init__(sums, self.far_side, self.slopes, walk, walk.stride, walk.record)


def _l1_step(board: Board, run: Run, step: int) -> str:
    before, after = run.at([step, step + 1]).tolist()
    return board.labels("l1_line", before=before, after=after)
