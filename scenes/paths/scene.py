"""Every coefficient as the budget grows, and the budget that cross-validation chooses."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Derived,
    Figure,
    Group,
    Ink,
    Text,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
)
from reglecture.stage.exhibits.bars import Bars, Rows
from reglecture.stage.exhibits.path_chart import PathChart, name_room

from .error_chart import ErrorChart
from .facts import INTRODUCED, Facts
from .folds import Folds

PLOTS = Box(SAFE.left + PathChart.GUTTER, 224, SAFE.right, SAFE.bottom - PathChart.FOOT)
ROWS = SAFE._replace(top=PLOTS.top, right=650, bottom=SAFE.bottom - 10)
HEADING = PLOTS.top - 38


class Paths(Chapter[Facts]):
    def construct(self) -> None:
        self.start_with_no_budget()
        self.let_features_enter()
        self.compare_with_ridge()
        self.cross_validate()
        self.find_the_lowest_error()
        self.choose_the_simplest()

    def headings(self, key: str, chart: PathChart, box: Callable[[], Box]) -> tuple[Text, Text]:
        """The penalty's name, and how many features it keeps."""
        kept = Derived(lambda: self.label("kept", kept=np.count_nonzero(chart.now())))
        name = self.label(f"{key}_name")
        return (
            Text(name, lambda: (box().left, HEADING), chart.ink, align="left"),
            Text(kept, lambda: (box().right, HEADING), align="right"),
        )

    def start_with_no_budget(self) -> None:
        facts = self.facts
        plot = PLOTS._replace(left=ROWS.right + 140).inset(right=name_room(facts.named))
        self.lasso = lasso = PathChart(self.label, plot, facts.traces["l1"], facts.named, Ink.L1)
        order = list(dict.fromkeys([*facts.named, *range(facts.count)]))
        rest = self.label("more", more=facts.count - len(facts.named))
        rows = Rows(
            ROWS._replace(right=SAFE.right),
            list(facts.named.values()),
            facts.count,
            rest,
            widest=300,
        )
        scale = Derived(lambda: lasso.y.high - lasso.y.low)
        lengths = Derived(lambda: lasso.now()[order] / scale())
        origin = Derived(lambda: -lasso.y.low / scale())
        self.bars = bars = Bars(rows.beside, rows, lengths, origin, Ink.L1, number_room=0)
        self.roster = Group(rows.names, bars)
        self.over = Value(SAFE)
        self.name, self.counter = self.headings("l1", lasso, self.over)
        lasso.budget.set(facts.reach)
        with self.beat("start"):
            self.play(fade_in(self.roster, self.name, self.counter))
            self.play(lasso.budget.to(0.0), on="none", until="end", seconds=1.5)

    def let_features_enter(self) -> None:
        facts, lasso, bars = self.facts, self.lasso, self.bars
        stops = [*facts.entry_ratios[1:], facts.reach][:INTRODUCED]
        close = lasso.seen.to(min(1.1 * max(stops[-1], facts.sliver), facts.reach))
        with self.beat("enter"):
            narrow = bars.box.to(bars.box()._replace(right=ROWS.right)), self.over.to(ROWS)
            chart = fade_in(lasso, lasso.preview, lasso.drawing).during(0.7, 1)
            self.play(*narrow, chart, self.retitle("growing"), seconds=1.2)
            self.play(close, on="closer", seconds=1.6)
            if facts.reach < 1:
                self.play(pulse(lasso.x_ticks), on="small")
            for index, stop in enumerate(stops):
                name = fade_in(lasso.names[index : index + 1]).during(0.3, 0.8)
                self.play(lasso.budget.to(stop), name, on=f"enter_{index}", seconds=1.2)
            leaving = fade_out(lasso.names, lasso.preview).during(0.6, 1)
            self.play(pulse(lasso.waiting), leaving, on="wait")
            if facts.exit:
                outline = Figure(bars.band(facts.exit.row, SAFE.left), Ink.ZERO, width=2.5)
                self.play(lasso.grow(facts.exit.ratio), until="exit", seconds=3)
                self.play(draw(outline))
                self.play(fade_out(outline), on="end", seconds=0.3)
            self.play(lasso.grow(facts.reach), until="end", seconds=1 if facts.exit else 4)
            self.play(fade_in(lasso.names), seconds=0.5)
            self.wait(1)

    def compare_with_ridge(self) -> None:
        lasso, reach, sliver = self.lasso, self.facts.reach, self.facts.sliver
        traces, named, room = self.facts.traces, self.facts.named, name_room(self.facts.named)
        left, right = PLOTS.inset(right=room).columns(1, 1, gap=PathChart.GUTTER + 10)
        narrow = PLOTS.inset(right=room).columns(1, 1, gap=PathChart.GUTTER + 10 + room)
        self.ridge = ridge = PathChart(self.label, narrow[1], traces["l2"], named, Ink.L2)
        name, counter = self.headings("l2", ridge, lambda: ridge.box().inset(right=-room))
        ridge.seen.set(sliver)
        with self.beat("ridge"):
            self.play(fade_out(self.roster, lasso.names), self.retitle("asking"), seconds=0.5)
            self.play(lasso.box.to(narrow[0]), self.over.to(narrow[0].inset(right=-room)))
            self.play(fade_in(ridge, name), seconds=0.5)
            self.play(lasso.travel(sliver), on="zoom", seconds=1.8)
            self.play(fade_in(lasso.names), pulse(self.counter), on="lasso")
            growing = ridge.budget.to(sliver), fade_in(ridge.drawing).during(0, 0.1)
            self.play(*growing, on="ridge", seconds=0.9)
            self.play(fade_in(ridge.names, counter), seconds=0.5)
        with self.beat("apart"):
            self.play(fade_out(lasso.names, ridge.names, self.counter, counter), seconds=0.4)
            widen = lasso.box.to(left), ridge.box.to(right)
            self.play(*widen, lasso.travel(reach), ridge.travel(reach), until="end", seconds=2)
            self.play(fade_in(ridge.names), self.retitle("compared"), seconds=0.6)
            self.wait(1.8)

    def cross_validate(self) -> None:
        box = ROWS._replace(right=SAFE.right)
        self.folds = folds = Folds(box, self.facts.folds, self.label("fit"), self.label("held_out"))
        with self.beat("validate"):
            self.play(self.retitle("choosing"))
            self.play(in_turn(self.clear_stage(), fade_in(folds.fit)), on="cross", seconds=1.2)
            self.play(fade_in(folds.held_out), on="held")
            turns = in_turn(*map(fade_in, folds.turns), overlap=0.5)
            self.play(turns, until="end", seconds=1.2)

    def find_the_lowest_error(self) -> None:
        facts, lasso, box = self.facts, self.lasso, PLOTS._replace(left=960)
        self.errors = errors = ErrorChart(
            self.label, box, facts.validation, facts.reach, lasso.budget
        )
        self.over.set(ROWS._replace(right=800))
        self.bars.box.set(self.bars.box()._replace(right=self.over().right))
        lasso.budget.set(0.0)
        name = errors.heading(self.label("error_name"), Ink.LOSS)
        with self.beat("lowest"):
            chart = errors, name, errors.errors, errors.cursor, errors.probe
            self.play(swap(self.folds, [chart, self.roster, self.name, self.counter]), seconds=0.6)
            self.play(lasso.budget.to(facts.reach), errors.traced.to(facts.reach), seconds=2.4)
            back = lasso.budget.to(facts.best.ratio)
            magnify = lasso.seen.to(max(facts.best.ratio, facts.sliver))
            self.play(errors.close_in(), back, magnify, until="lowest", seconds=1.2)
            self.play(draw(errors.lowest), pulse(self.counter))

    def choose_the_simplest(self) -> None:
        errors, lasso, ratio = self.errors, self.lasso, self.facts.simplest.ratio
        names = zip(self.facts.named, self.bars.rows.names, strict=False)
        dropped = [name for feature, name in names if not lasso.trace.at(ratio)[feature]]
        with self.beat("simplest"):
            self.play(fade_in(errors.band), on="band")
            self.play(lasso.budget.to(ratio), on="slide", until="kept", seconds=1.6)
            self.play(fade_out(errors.probe), draw(errors.choice), pulse(self.counter))
            magnify = lasso.seen.to(max(ratio, self.facts.sliver))
            self.play(dim(dropped, to=0.6), magnify, self.retitle("result"))
