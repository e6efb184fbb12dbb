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
from .folds import HEADINGS, Folds, RowStrip
from .path_marks import PathNames, landings, model_caption, near_misses, turning_into
from .roster import ROSTER, Roster
from .split_chart import SplitChart

PLOT = Box(540, 210, SAFE.right - 122, 836)
ERROR_PLOT = Box(250, 210, SAFE.right, 836)
UNDER_FOLDS = ERROR_PLOT._replace(top=320)
BESIDE_ROSTER = ERROR_PLOT._replace(right=ROSTER.left - 80)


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
        self.names = PathNames(self.label, facts.named, lasso, self.ridge)
        self.caption = model_caption(self.label, lasso, lasso)
        self.lasso_only = Group(lasso, lasso.slice, self.caption, self.heading("l1", lasso))
        with self.beat("start"):
            self.play(fade_in(self.lasso_only, lasso.lines, self.names))
            away = lasso.slide_to(facts.departures.last_strength / 5)
            there_and_back = in_turn(away, lasso.slide_to(lasso.x.low))
            self.play(there_and_back, on="which", until="tracing", seconds=1.5)
            sweep = lasso.slide_to(lasso.x.high).eased(linear)
            self.play(lasso.trace_all(), sweep, until="called", seconds=3)
            self.play(away, on="each", until="end", seconds=1.5)

    def heading(self, key: str, chart: PathChart) -> Text:
        words = self.label("paths_of", method=self.label(f"{key}_name"))
        return Text(words, (SAFE.left, HEADINGS), chart.ink, size=48, align="left")

    def watch_features_leave(self) -> None:
        lasso, departures = self.lasso, self.facts.departures
        last, self.landings = Group(lasso.highlight(departures.last)), landings(lasso)
        if departures.case == "in_turn":
            last.include(
                self.names.beside_its_path(departures.last[0], departures.last_strength / 3)
            )
        names = [self.names.rows[it] for it in departures.last if it in self.names.rows]
        with self.beat("enter"):
            self.play(lasso.slide_to(lasso.x.low), seconds=1.2)
            self.play(fade_in(self.landings), seconds=0.1)
            nearly = lasso.slide_to(0.93 * departures.last_strength).eased(linear)
            self.play(nearly, on="right", until="last", seconds=2)
            self.play(draw(last), pulse(names), seconds=1.2)
            landing = lasso.slide_to(lasso.x.high)
            self.play(landing, self.names.keep_lit(departures.last), on="strongest", seconds=1)
        self.lasso_only.parts += [last, self.landings]

    def trace_ridge(self) -> None:
        lasso, ridge = self.lasso, self.ridge
        ridge.traced.set(ridge.x.high)
        ridge.strength.set(ridge.x.high)
        self.rings = near_misses(self.label, ridge)
        caption = model_caption(self.label, ridge, ridge)
        with self.beat("ridge"):
            axes = swap(self.lasso_only, [ridge, self.heading("l2", ridge)])
            self.play(axes, turning_into(lasso, ridge, self.names.share), seconds=1.6)
            self.play(pulse(ridge.lines), on="together", seconds=0.6)
            # The names change places on the way.
            names = fade_out(self.names).during(0, 0.1), fade_in(self.names).during(0.9, 1)
            self.play(ridge.zoom_to_the_end(), *names, on="none", seconds=1.6)
            self.play(draw(self.rings), fade_in(caption))
            self.play(pulse(caption), on="stay", seconds=1)

    def cross_validate(self) -> None:
        facts, lasso = self.facts, self.lasso
        self.errors = errors = ErrorChart(self.label, ERROR_PLOT, facts, lasso.strength)
        training = [errors.training, errors.name(self.label("training_name"), Ink.QUIET)]
        self.method = errors.name(self.label("cross_validation"), Ink.TEXT)
        self.folds = folds = Folds(self.label, facts.folds, errors.folds_done)
        with self.beat("validate"):
            arriving = fade_in(errors, training, errors.training_probe)
            self.play(in_turn(self.clear_stage(), arriving))
            self.play(lasso.slide_to(lasso.x.low), on="because", until="none", seconds=1.5)
            self.play(pulse(errors.training_probe))
            self.play(in_turn(self.clear_stage(), fade_in(folds.whole, self.method)), on="cross")
            self.play(folds.split(), errors.zoom_to(errors.around_folds), on="split", seconds=1.2)
            errors.box.set(UNDER_FOLDS)
            self.play(fade_in(folds.fit_name), on="fit")
            self.play(fade_in(folds.held_out, folds.held_name), seconds=0.4)
            chart = fade_in(errors, errors.fold_curves).during(0.6, 1)
            self.play(folds.make_room(), chart, on="held", seconds=0.7)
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
            self.play(fade_in(errors.band), on="band", seconds=1.2)
            self.play(pulse(errors.held_out), on="move", seconds=1.5)

    def choose_the_simplest(self) -> None:
        errors, lasso, chosen = self.errors, self.lasso, self.facts.simplest.strength
        self.caption = model_caption(self.label, errors, lasso)
        self.roster = Roster(self.label, self.facts.named, lasso.trace.at(chosen))
        with self.beat("simplest"):
            self.play(draw(errors.limit, errors.margin), dim(errors.band, to=0.5), seconds=1)
            self.play(fade_in(errors.probe, errors.drop, self.caption), seconds=0.3)
            self.play(lasso.slide_to(chosen), on="slide", until="kept", seconds=1.6)
            self.play(
                fade_out(errors.margin, errors.lowest).during(0, 0.3),
                errors.box.to(BESIDE_ROSTER),
                fade_in(self.roster).during(0.6, 1),
            )

    def compare_with_no_penalty(self) -> None:
        errors, facts = self.errors, self.facts
        self.strip = RowStrip(self.label)
        with self.beat("honest"):
            leaving = fade_out(errors.limit, errors.drop)
            self.play(leaving, errors.close_in(facts.unpenalized_error), seconds=0.8)
            self.play(draw(errors.unpenalized, errors.unpenalized_name), on="than", seconds=0.8)
            self.play(draw(errors.gap), pulse(errors.probe), seconds=0.5)
            if facts.gain in ("slight", "worse_within_noise"):
                self.play(fade_in(errors.band), on="noise")
            self.play(fade_in(self.strip.whole, self.strip.name), on="rows")
            self.play(pulse(errors.held_out), on="reason", seconds=1.2)
            shorter = self.roster.drop_the_zeros() if facts.simplest.kept else pulse(self.roster)
            self.play(shorter, on="gained", seconds=1.2)

    def train_on_few_rows(self) -> None:
        if not self.plays("scarce"):
            return
        self.splits = chart = SplitChart(self.label, self.facts.scarce)
        strip, opening = self.strip, "borrow" if self.facts.scarce.borrowed else "only"
        with self.beat("scarce"):
            few = fade_in(chart, chart.methods, chart.seen, strip.held_out, strip.few_name)
            self.play(in_turn(self.clear_stage(strip.whole), few), on=opening)
            self.play(chart.done.to(1.0), pulse(strip.few_name), on="only")
            self.play(chart.done.to(chart.total, linear), on="many", until="typical", seconds=2.2)
            self.play(fade_out(chart.seen, strip.whole, strip.held_out), seconds=0.5)
            for cue, median in zip(("plain", "lasso", "ridge"), chart.medians, strict=True):
                self.play(draw(median), on=cue)
            self.play(in_turn(fade_out(strip.few_name), self.conclude("conclusion")), on="so")
            self.play(pulse(chart.medians[1:]), on="few", seconds=1.2)
