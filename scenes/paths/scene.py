"""Every coefficient as λ grows, the λ that cross-validation chooses, and what it gains."""

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Group,
    Ink,
    Text,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    pulse,
    swap,
)
from reglecture.stage.exhibits.path_chart import PathChart

from .error_chart import ErrorChart
from .facts import Facts
from .folds import HEADINGS, Folds
from .path_marks import (
    landings,
    magnifier,
    model_caption,
    near_misses,
    outer_names,
    path_name,
    turning_into,
)
from .roster import Roster
from .split_chart import SplitChart

PLOT = Box(SAFE.left + 20, 146, SAFE.right - 122, 836)
ERROR_PLOT = Box(250, 180, SAFE.right, 836)
UNDER_FOLDS = ERROR_PLOT._replace(top=340)


class Paths(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.trace_the_lasso()
        if self.plays("enter"):
            self.watch_features_leave()
        if self.plays("ridge"):
            self.trace_ridge()
        self.cross_validate()
        self.find_the_lowest_error()
        if self.plays("simplest"):
            self.choose_the_simplest()
        if self.plays("honest"):
            self.compare_with_no_penalty()
        if self.plays("scarce"):
            self.train_on_few_rows()

    def trace_the_lasso(self) -> None:
        facts, named = self.facts, list(self.facts.named)
        self.lasso = lasso = PathChart(self.label, PLOT, facts.curves["l1"], named, Ink.L1)
        self.ridge = PathChart(self.label, PLOT, facts.curves["l2"], named, Ink.L2)
        self.names = outer_names(lasso, facts.named)
        self.caption = model_caption(self.label, lasso, lasso)
        self.lasso_only = Group(lasso, lasso.slice, self.caption, self.heading("l1", lasso))
        if not self.plays("start"):
            return
        with self.beat("start"):
            self.play(fade_in(self.lasso_only, lasso.lines))
            away = lasso.slide_to(facts.departures.last_strength / 5)
            there_and_back = in_turn(away, lasso.slide_to(lasso.x.low))
            self.play(there_and_back, on="which", until="tracing", seconds=1.5)
            sweep = lasso.slide_to(lasso.x.high).eased(linear)
            self.play(lasso.trace_all(), sweep, until="called", seconds=3)
            self.play(fade_in(self.names), seconds=0.5)
            self.play(away, on="each", until="end", seconds=1.5)

    def heading(self, key: str, chart: PathChart) -> Text:
        words = self.label("paths_of", method=self.label(f"{key}_name"))
        return Text(words, (SAFE.left, HEADINGS), chart.ink, size=48, align="left", max_width=590)

    def watch_features_leave(self) -> None:
        lasso, departures = self.lasso, self.facts.departures
        last, self.landings = Group(lasso.highlight(departures.last)), landings(lasso)
        if departures.case == "in_turn":
            named, strength = self.facts.named, departures.last_strength / 5
            last.include(path_name(lasso, named, departures.last[0], strength))
        with self.beat("enter"):
            self.play(lasso.slide_to(lasso.x.low), seconds=1.2)
            self.play(fade_in(self.landings), seconds=0.1)
            nearly = lasso.slide_to(0.93 * departures.last_strength).eased(linear)
            self.play(nearly, on="right", until="last", seconds=2)
            self.play(swap(self.names, last), seconds=0.8)
            self.play(lasso.slide_to(lasso.x.high), on="strongest", seconds=0.8)
        self.lasso_only.include([last, self.landings])

    def trace_ridge(self) -> None:
        lasso, ridge = self.lasso, self.ridge
        ridge.traced.set(ridge.x.high)
        ridge.strength.set(ridge.x.high)
        rings, caption = near_misses(self.label, ridge), model_caption(self.label, ridge, ridge)
        box, times = magnifier(self.label, ridge)
        with self.beat("ridge"):
            axes = swap([self.lasso_only, self.names], [ridge, self.heading("l2", ridge)])
            self.play(axes, turning_into(lasso, ridge), seconds=1.3)
            self.play(draw(box), on="together", seconds=0.6)
            named = fade_in(times).during(0, 0.2), fade_out(box).during(0.7, 1)
            self.play(ridge.zoom_to(ridge.tail), *named, on="settles", seconds=1.3)
            self.play(draw(rings), fade_in(caption), seconds=0.5)
            self.play(pulse(caption), on="stay", seconds=1)

    def cross_validate(self) -> None:
        facts, lasso = self.facts, self.lasso
        self.errors = errors = ErrorChart(self.label, ERROR_PLOT, facts, lasso.strength)
        name = errors.name(self.label("training_name"), Ink.LOSS)
        self.method = errors.name(self.label("cross_validation"), Ink.TEXT)
        self.folds = folds = Folds(self.label, facts.folds, errors.folds_done)
        with self.beat("validate"):
            arriving = fade_in(errors, errors.training, name, errors.training_probe)
            self.play(in_turn(self.clear_stage(), arriving), on="training")
            self.play(lasso.slide_to(lasso.x.low), on="because", until="none", seconds=1.5)
            rows = swap([name, errors.training_probe], [folds.whole, folds.rows_name, self.method])
            lowered = errors.box.to(UNDER_FOLDS).during(0, 0.6), dim(errors.training, to=0.4)
            self.play(rows, *lowered, on="cross")
            self.play(folds.split(), errors.zoom_to(errors.around_folds), on="split", seconds=1.2)
            held = fade_in(folds.held_out, folds.held_name)
            self.play(swap(folds.rows_name, folds.fit_name), held, on="fit", seconds=0.5)
            self.play(swap(errors.training, errors.fold_curves), on="held", seconds=0.5)
            self.play(errors.folds_done.to(1.0), until="part", seconds=0.7)
            self.play(fade_out(folds.fit_name), seconds=0.3)
            self.play(errors.folds_done.to(facts.folds, linear), until="end", seconds=2)

    def find_the_lowest_error(self) -> None:
        errors, folds = self.errors, self.folds
        self.lasso.strength.set(self.facts.best.strength)
        with self.beat("lowest"):
            leaving = [self.method, folds.whole, folds.held_out, folds.held_name]
            named = swap(leaving, errors.name(self.label("error_name"), Ink.LOSS))
            self.play(named, errors.averaged.to(1.0), seconds=1.4)
            self.play(fade_out(errors.fold_curves), fade_in(errors.held_out), seconds=0.2)
            self.play(errors.close_in(), errors.box.to(ERROR_PLOT), until="lowest", seconds=1.2)
            self.play(draw(errors.lowest))
            self.play(fade_in(errors.band), draw(errors.margin), on="band")
            self.play(pulse(errors.held_out), on="move", seconds=1.5)

    def choose_the_simplest(self) -> None:
        errors, lasso, chosen = self.errors, self.lasso, self.facts.simplest.strength
        self.caption = model_caption(self.label, errors, lasso)
        self.roster = Roster(self.label, self.facts)
        with self.beat("simplest"):
            self.play(draw(errors.limit), seconds=1)
            self.play(fade_in(errors.probe, errors.drop, self.caption), seconds=0.3)
            self.play(lasso.slide_to(chosen), on="slide", until="kept", seconds=1.6)
            self.play(pulse(self.caption), seconds=1)

    def compare_with_no_penalty(self) -> None:
        errors, facts = self.errors, self.facts
        with self.beat("honest"):
            leaving = fade_out(errors.limit, errors.drop, errors.margin, errors.lowest, errors.band)
            self.play(leaving, errors.close_in(facts.unpenalized_error), seconds=0.8)
            self.play(draw(errors.unpenalized, errors.unpenalized_name), seconds=0.6)
            self.play(draw(errors.gap), pulse(errors.probe), on="gap", seconds=0.6)
            self.play(pulse(errors.unpenalized), on="than")
            model = fade_in(self.roster, self.heading("l1", self.lasso))
            self.play(in_turn(self.clear_stage(self.caption), model), on="rows", seconds=0.9)
            self.play(pulse(self.roster.bars.values()), on="reason", seconds=1)
            self.play(pulse(self.roster.zeros, self.caption), on="gained")

    def train_on_few_rows(self) -> None:
        chart = SplitChart(self.label, self.facts.scarce)
        rows = Text(self.label("table_rows"), (SAFE.center[0], HEADINGS), size=56)
        opening = "borrow" if self.facts.scarce.borrowed else "only"
        with self.beat("scarce"):
            few = fade_in(chart, chart.methods, rows)
            self.play(in_turn(self.clear_stage(), few), on=opening)
            self.play(chart.done.to(8.0, linear), on="only", until="many", seconds=0.8)
            self.play(chart.done.to(chart.total, linear), on="many", until="typical", seconds=2.2)
            for cue, median in zip(("plain", "lasso", "ridge"), chart.medians, strict=True):
                self.play(draw(median), on=cue)
            self.play(in_turn(fade_out(rows), self.conclude("conclusion")), on="so")
            self.play(pulse(chart.medians[1:]), on="few", seconds=1.2)
