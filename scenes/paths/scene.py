"""Every coefficient as λ grows, the λ that cross-validation chooses, and what it gains."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Derived,
    Ink,
    Part,
    Text,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    pulse,
    together,
)
from reglecture.stage.exhibits.path_chart import PathChart

from .error_chart import ErrorChart
from .facts import Facts
from .folds import Folds
from .roster import ROSTER, Roster
from .split_chart import SplitChart

PLOT = Box(720, 160, SAFE.right - 122, 836)
ERROR_PLOT = Box(790, 190, SAFE.right, 836)
FOLDS = SAFE.inset(60, 130, 60, 20)
HEADINGS = 96


class Paths(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.trace_the_lasso()
        self.watch_features_leave()
        self.trace_ridge()
        self.cross_validate()
        self.find_the_lowest_error()
        self.choose_the_simplest()
        self.compare_with_no_penalty()
        self.train_on_few_rows()

    def trace_the_lasso(self) -> None:
        facts, named = self.facts, list(self.facts.named)
        self.lasso = lasso = PathChart(self.label, PLOT, facts.curves["l1"], named, Ink.L1)
        self.ridge = PathChart(self.label, PLOT, facts.curves["l2"], named, Ink.L2)
        self.shown = shown = Value(lasso)
        self.roster = Roster(self.label, facts.named, lambda: shown().now())
        kept = Derived(lambda: self.label("kept", kept=np.count_nonzero(shown().now())))
        self.counter = Text(kept, (ROSTER.left, HEADINGS), size=48, align="left")
        strength = Derived(lambda: self.label("at_strength", value=shown().strength()))
        self.readout = Text(strength, (1500, HEADINGS), size=48, align="left", max_width=324)
        self.lasso_only: list[Part] = [lasso, lasso.lines, self.heading("l1", lasso)]
        lasso.strength.set(facts.departures.last_strength / 2)
        with self.beat("start"):
            self.play(fade_in(self.roster, self.counter, self.readout, self.lasso_only))
            self.play(fade_in(lasso.slice), seconds=0.3)
            self.play(lasso.slide_to(lasso.x.low), on="which", until="tracing", seconds=1.5)
            self.leaders = self.roster.leaders(lasso)
            sweep = lasso.slide_to(lasso.x.high).eased(linear)
            leaders = fade_in(self.leaders).during(0, 0.1)
            self.play(lasso.trace_all(), sweep, leaders, until="called", seconds=3)
            self.play(
                lasso.slide_to(facts.departures.last_strength / 5),
                on="each",
                until="end",
                seconds=1.5,
            )

    def heading(self, key: str, chart: PathChart) -> Text:
        words = self.label("paths_of", method=self.label(f"{key}_name"))
        return Text(words, (PLOT.left, HEADINGS), chart.ink, size=48, align="left", max_width=680)

    def watch_features_leave(self) -> None:
        lasso, departures = self.lasso, self.facts.departures
        returning, last = lasso.highlight(departures.returning), lasso.highlight(departures.last)
        with self.beat("enter"):
            self.play(lasso.slide_to(lasso.x.low), seconds=1.2)
            if departures.returning:
                self.play(lasso.slide_to(departures.return_strength), on="right", until="back")
                self.play(draw(returning), pulse(self.rows_of(departures.returning)), seconds=1.2)
            nearly = lasso.slide_to(0.97 * departures.last_strength)
            leaving = fade_out(returning).during(0.5, 1)
            self.play(nearly, leaving, on="right", until="last", seconds=2)
            self.play(draw(last), pulse(self.rows_of(departures.last)), seconds=1.2)
            self.play(lasso.slide_to(lasso.x.high), on="strongest", seconds=1)
        self.lasso_only += [last, lasso.slice, self.leaders]

    def rows_of(self, features: list[int]) -> list[tuple[Text, Text]]:
        return [row for feature, row in self.roster.rows.items() if feature in features]

    def trace_ridge(self) -> None:
        ridge = self.ridge
        picture: list[Part] = [ridge, ridge.lines, ridge.slice, self.heading("l2", ridge)]
        with self.beat("ridge"):
            self.play(fade_out(self.lasso_only), seconds=0.3)
            self.shown.set(ridge)
            self.play(fade_in(picture, self.roster.leaders(ridge)), seconds=0.4)
            sweep = ridge.slide_to(ridge.x.high).eased(linear)
            self.play(ridge.trace_all(), sweep, until="stay", seconds=3)
            self.play(pulse(self.counter, self.roster), seconds=1)
            self.wait(0.6)

    def cross_validate(self) -> None:
        facts, lasso = self.facts, self.lasso
        self.errors = errors = ErrorChart(self.label, ERROR_PLOT, facts, lasso.strength)
        self.model: list[Part] = [self.roster, self.counter, self.readout]
        self.training_name = errors.name(self.label("training_name"), Ink.QUIET)
        self.folds = folds = Folds(FOLDS, facts.folds, self.label("fit"), self.label("held_out"))
        lasso.strength.set(lasso.x.high)
        with self.beat("validate"):
            self.play(self.clear_stage(self.model), seconds=0.3)
            self.shown.set(lasso)
            self.play(fade_in(errors, errors.training, self.training_name), seconds=0.6)
            self.play(fade_in(errors.training_probe), seconds=0.3)
            self.play(lasso.slide_to(lasso.x.low), on="because", until="none", seconds=1.5)
            self.play(pulse(errors.training_probe))
            self.play(in_turn(self.clear_stage(), fade_in(folds.whole)), on="cross", seconds=1)
            self.play(folds.split(), on="split", seconds=1.2)
            self.play(fade_in(folds.fit_name), on="fit")
            self.play(fade_in(folds.held_out, folds.held_name), on="held")
            turns = (
                together(fade_in(strip), folds.drop(turn))
                for turn, strip in enumerate(folds.turns, start=1)
            )
            self.play(folds.make_room(), on="part")
            self.play(in_turn(*turns, overlap=0.3), on="turns", seconds=1.6)

    def find_the_lowest_error(self) -> None:
        errors = self.errors
        name = errors.name(self.label("error_name"), Ink.LOSS)
        with self.beat("lowest"):
            chart = fade_in(errors, name, self.model)
            self.play(in_turn(self.clear_stage(), chart), seconds=0.6)
            self.play(draw(errors.held_out), fade_in(errors.probe), seconds=1.2)
            best = self.lasso.slide_to(self.facts.best.strength)
            self.play(errors.close_in(), best, until="lowest", seconds=1.2)
            self.play(draw(errors.lowest))
            self.play(fade_in(errors.band), on="band", seconds=1.2)
            self.play(pulse(errors.held_out), on="move", seconds=1.5)

    def choose_the_simplest(self) -> None:
        errors = self.errors
        with self.beat("simplest"):
            self.play(draw(errors.limit, errors.margin), dim(errors.band, to=0.5), seconds=1)
            chosen = self.lasso.slide_to(self.facts.simplest.strength)
            self.play(chosen, on="slide", until="kept", seconds=1.6)
            self.play(draw(errors.drop), pulse(self.counter, errors.probe), seconds=1)

    def compare_with_no_penalty(self) -> None:
        errors = self.errors
        with self.beat("honest"):
            leaving = fade_out(errors.limit, errors.margin, errors.lowest, errors.drop)
            self.play(leaving, errors.close_in(self.facts.unpenalized_error), seconds=0.8)
            self.play(draw(errors.unpenalized, errors.unpenalized_name), on="than", seconds=1.2)
            self.play(draw(errors.gap), pulse(errors.probe))
            self.play(pulse(errors.held_out), on="reason", seconds=1.5)
            self.play(pulse(self.counter, self.roster), on="gained", seconds=1.2)

    def train_on_few_rows(self) -> None:
        if not self.plays("scarce"):
            return
        self.splits = chart = SplitChart(self.label, self.facts.scarce)
        with self.beat("scarce"):
            self.play(in_turn(self.clear_stage(), fade_in(chart.table, chart, chart.methods)))
            self.play(fade_in(chart.seen), chart.done.to(1.0), on="only")
            self.play(chart.done.to(chart.total, linear), on="many", until="typical", seconds=2.2)
            for cue, median in zip(("plain", "lasso", "ridge"), chart.medians, strict=True):
                self.play(draw(median), on=cue)
            self.play(self.conclude("conclusion"), on="so")
            self.play(pulse(chart.table, chart.seen), on="few", seconds=1.2)
