"""A prior's negative logarithm is a penalty, and the lasso reports the posterior's peak."""

from reglecture.stage import Window, dim, fade_in, fade_out, in_turn, linear, pulse, swap

from .balance import Balance
from .beliefs import UNDER_A_TITLE, WIDE
from .penalty_beats import PenaltyBeats

SWINGING = Window(-2.6, 3.3, 0, 7)
POSTERIOR = Window(-1.9, 2.9, 0, 6)


class Priors(PenaltyBeats):
    title_seconds = 2.5

    def construct(self) -> None:
        self.lay_out_the_charts()
        self.draw_a_prior()
        self.compare_two_shapes()
        if self.plays("posterior"):
            self.multiply_by_the_likelihood()
        if self.plays("logarithm"):
            self.take_the_logarithm()
        if self.plays("gaussian") or self.plays("laplace"):
            self.turn_the_bell_into_a_square()
        if self.plays("laplace"):
            self.turn_the_peak_into_a_kink()
            self.hold_the_peak_on_zero()
            self.balance_the_area()
            self.report_the_peak()

    def hold_the_peak_on_zero(self) -> None:
        chart, facts, posterior = self.chart, self.facts, self.chart.posterior
        total = self.costs.total
        stops = 0.93 * facts.escape, -0.6 * facts.escape, facts.best_fit
        with self.beat("peak"):
            self.play(pulse(self.peak), on="data")
            self.play(self.clear_stage(total.outline, self.peak), on="weak", seconds=0.3)
            self.play(
                total.turn.to(0.0, linear),
                chart.box.to(WIDE),
                chart.zoom_to(SWINGING),
                fade_in(chart.likelihood, chart, chart.height_name, chart.best).during(0.6, 1),
                until="peak",
                seconds=1.3,
            )
            handover = swap(total.outline, posterior.outline).during(0, 0)
            named = fade_in(posterior.tint, posterior.plumb_line, chart.posterior_name)
            factors = fade_in(chart.prior.outline, chart.factor_names)
            self.play(handover, named, factors, pulse(self.peak), seconds=0.5)
            swings = in_turn(*map(chart.best_fit.to, stops))
            # The three curves cross as they swing, and their names would collide.
            names = fade_out(chart.factor_names).during(0, 0.08)
            self.play(swings, names, on="zero", until="end", seconds=3)
            self.play(fade_in(chart.factor_names), seconds=0.4)

    def balance_the_area(self) -> None:
        chart = self.chart
        self.balance = it = Balance(self.label, chart)
        with self.beat("mean"):
            factors = chart.likelihood, chart.prior.outline, chart.factor_names
            self.play(fade_out(factors), chart.zoom_to(POSTERIOR), seconds=1.3)
            if not self.plays("mean"):
                return
            self.play(fade_in(it.data_side, it.far_side), on="area")
            self.play(pulse(it.data_side, chart.best), on="data")
            self.play(swap(chart.best, [it.fulcrum, it.mean_name]), on="mean")
            self.play(pulse(it.fulcrum, it.mean_name), on="not")
            self.play(swap([it.data_side, it.far_side], it.sliver), on="since")
            self.play(it.reach.to(0.0), on="point", until="exact", seconds=2)
            self.play(pulse(it.sliver))

    def report_the_peak(self) -> None:
        chart, facts, it = self.chart, self.facts, self.balance
        with self.beat("result"):
            self.play(
                fade_out(chart.height_name, it.sliver), chart.box.to(UNDER_A_TITLE), on="zeros"
            )
            self.play(fade_in(it.peak_name), pulse(self.peak), on="peak")
            evidence = fade_in(chart.likelihood.outline).during(0, 0.3)
            nudge = in_turn(*map(chart.best_fit.to, (0.93 * facts.escape, facts.best_fit)))
            self.play(nudge, evidence, on="evidence", until="move", seconds=2)
            factors = chart.prior.outline, chart.likelihood.outline
            self.play(fade_in(factors, chart.factor_names))
            ending = fade_in(it.whole), dim(factors, to=0.6), self.conclude("result")
            self.play(*ending, on="effect")
