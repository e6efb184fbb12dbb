"""The pictures of plain gradient steps on a penalty alone. Each group is what leaves with it."""

from dataclasses import replace

from reglecture.stage import Group, Ink, Motion, Text, Value, box_of, morph, together
from regmath.penalty_runs import Run

from .facts import OPENING, Facts
from .valley import NAME_SIZE, Record, Walk
from .working import LARGE, MEDIUM, Column

_MOST_LINES = 5


class Downhill(Group):
    """Descent in general, with its update; and then the two penalties."""

    def __init__(self, column: Column, record: Record, run: Run) -> None:
        valley, labels = record.valley, column.labels
        self.walk = Walk(labels, record, run, Ink.TEXT)
        self.goal = valley.dot(valley.on_curve(OPENING.solution), radius=24, ring=True)
        self.tangent = valley.tangent(self.walk.at)
        self.rule = column.rule("any_update", 340, 96)
        self.rate_name = column.note("rate_name", box_of(self.rule["rate"]))
        self.strength = column.words(labels("unit_strength"), 720, size=LARGE)
        self.kink = valley.graph(lambda it, at: replace(it, kink=1).penalty(at), Ink.L1, 9)
        self.names = Group(
            valley.label(labels("l2_penalty"), (1.35, 1.35**2), Ink.L2, angle=160, size=MEDIUM),
            valley.label(labels("l1_penalty"), (-0.6, 0.6), Ink.L1, angle=50, size=MEDIUM),
        )
        self.bottom = valley.dot((0, 0), Ink.ZERO, radius=15, glow=True)
        super().__init__(self.rate_name, self.strength, self.kink, self.names, self.bottom)


class FirstStep(Group):
    """One step down the square, in numbers."""

    def __init__(self, column: Column, record: Record, facts: Facts) -> None:
        valley, step = record.valley, facts.l2_step
        self.walk = Walk(column.labels, record, facts.runs.l2, Ink.L2)
        self.rule = column.rule("l2_descent", 230)
        self.started, self.rated = column.sequel("l2_started", 400), column.sequel("l2_rated", 400)
        self.taken, self.landed = column.sequel("l2_taken", 570), column.sequel("l2_landed", 740)
        self.before, self.after = valley.tick(step.before), valley.tick(step.after)
        size, middle = column.labels("value", value=abs(step.change)), step.before + step.change / 2
        # An arrow that spans zero has the curve where its name would go.
        named = [] if facts.l2_factor < 0 else [(middle, 0)]
        self.length = [valley.label(size, it, Ink.L2, angle=90, size=NAME_SIZE) for it in named]
        in_the_valley = self.before, self.after, self.length, self.walk.stride, self.walk.footprints
        super().__init__(self.rated, self.taken, self.landed, in_the_valley)


class Decay(Group):
    """The same step as a multiplication, repeated."""

    def __init__(self, column: Column, walk: Walk, *, swings: bool) -> None:
        self.factored = column.sequel("l2_factored", 400)
        self.factor = column.sequel("l2_factor", 570)
        self.name = column.note("weight_decay", box_of(self.factor["factor"]), Ink.L2)
        self.pull = walk.pull(column.labels)
        self.reading = column.words(
            lambda: column.labels("coefficient_now", value=walk.trace.value()), 885, size=MEDIUM
        )
        # A record that swings leaves no room for its count of steps.
        self.readings = Group(self.pull, self.reading, walk.trace if swings else walk.record)
        super().__init__(self.factored, self.factor, self.name, self.readings, walk)


class March(Group):
    """Equal steps down the absolute value, each on a line of its own."""

    def __init__(self, column: Column, record: Record, facts: Facts) -> None:
        valley, runs, self._facts = record.valley, facts.runs, facts
        self._nudge = nudge = Value(0.0)
        self.walk = Walk(
            column.labels, record, lambda: replace(runs.l1, values=runs.l1.values + nudge()), Ink.L1
        )
        self.rule = column.rule("l1_descent", 160)
        self.start, self._nudged_start = valley.tick(facts.start), valley.tick(facts.unlucky_start)
        self.slope = valley.slope_name(facts.start / 2)
        steps = range(max(facts.arrival - _MOST_LINES, 0), facts.arrival)

        def listed(run: Run) -> list[Text]:
            return [column.l1_step(run, it, 340 + 130 * row) for row, it in enumerate(steps)]

        self.lines, self._nudged_lines = listed(runs.l1), listed(runs.chatter)
        super().__init__(self.lines, self._nudged_lines, self.start, self._nudged_start, self.slope)

    def nudge(self) -> Motion:
        """Moves the start, and with it every step."""
        texts = [self.start, *self.lines], [self._nudged_start, *self._nudged_lines]
        return together(self._nudge.to(self._facts.runs.nudge), *map(morph, *texts))


class Chatter(Group):
    """The two steps that repeat, either side of zero."""

    def __init__(self, column: Column, record: Record, facts: Facts) -> None:
        run, valley = facts.runs.chatter, record.valley
        self.walk = walk = Walk(column.labels, record, run, Ink.L1, facts.arrival)
        self.there = Group(
            column.l1_step(run, run.arrival - 1, 430), valley.post(facts.crossing.after)
        )
        self.near_side = valley.post(facts.crossing.before)
        slopes = [valley.slope_name(1.15 * side * facts.rate) for side in (-1, 1)]
        self.back = Group(column.l1_step(run, run.arrival, 620), slopes)
        super().__init__(self.there, self.back, walk, walk.stride, walk.record)
