"""A prior's negative logarithm is a penalty, and the lasso reports the posterior's peak."""

from reglecture.stage import (
    Chapter,
    Window,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    linear,
    morph,
    pulse,
    swap,
)

from .balance import Balance
from .bayes_rule import BayesRule
from .beliefs import BESIDE, UNDER_A_TITLE, WIDE, Beliefs
from .facts import Facts
from .two_priors import TwoPriors

BELL = Window(-3, 3, 0, 3.9)
BOTH = Window(-3, 3, 0, 6)
TAIL = Window(-0.6, 3.4, 0, 0.5)
PRODUCT = Window(-2.4, 3.5, 0, 4.6)
COSTS = Window(-2.4, 3.5, 0, 6.2)
SWINGING = Window(-2.6, 3.3, 0, 7)
POSTERIOR = Window(-1.9, 2.9, 0, 6)


class Priors(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.chart = Beliefs(self.label, self.facts, BELL)
        self.rule = BayesRule(self.label)
        self.draw_a_prior()
        self.compare_two_shapes()
        self.multiply_by_the_likelihood()
        self.take_the_logarithm()
        self.turn_the_bell_into_a_square()
        self.turn_the_peak_into_a_kink()
        self.hold_the_peak_on_zero()
        self.balance_the_area()
        self.report_the_peak()

    def draw_a_prior(self) -> None:
        chart, prior = self.chart, self.chart.prior
        prior.turn.set(1.0)
        with self.beat("belief"):
            self.play(fade_in(chart, chart.penalty_name), draw(prior.turned), seconds=1.5)
            turning = prior.turn.to(0.0, linear)
            self.play(fade_out(chart.penalty_name).during(0, 0.2), turning, on="read", seconds=2.5)
            handover = swap(prior.turned, prior.outline).during(0, 0)
            self.play(handover, pulse(chart.axis_name), on="values")
            self.play(fade_in(prior.tint), on="plausible")
            self.play(draw(chart.prior_name), pulse(prior.outline), on="prior")

    def compare_two_shapes(self) -> None:
        chart = self.chart
        self.shapes = it = TwoPriors(self.label, chart, self.facts)
        with self.beat("shapes"):
            self.play(swap(chart.prior_name, it.gaussian_name))
            self.play(fade_in(it.small), on="small")
            arrival = draw(it.laplace), fade_in(it.laplace_name).during(0.6, 1)
            self.play(fade_out(it.small), chart.zoom_to(BOTH), *arrival, on="laplace", seconds=1.2)
            self.play(pulse(it.laplace.outline), on="sharp")
            dive = fade_out(it.names).during(0, 0.2), chart.zoom_to(TAIL)
            self.play(*dive, fade_in(it.tail), on="tails", seconds=1.2)
            self.play(chart.zoom_to(BOTH), fade_in(it.names).during(0.8, 1), on="very", seconds=1.2)
            self.play(pulse(it.tail), on="large")

    def multiply_by_the_likelihood(self) -> None:
        chart, (result, *factors) = self.chart, self.rule.product
        prior, likelihood, posterior = chart.hills
        with self.beat("posterior"):
            self.play(swap(self.shapes, chart.prior_name), chart.zoom_to(PRODUCT), seconds=1)
            name = fade_in(chart.likelihood_name).during(0.6, 1)
            self.play(draw(likelihood), name, on="second", seconds=1.6)
            self.play(pulse(likelihood.outline), on="explains")
            self.play(draw(likelihood.plumb_line, chart.best), on="peaks")
            self.play(chart.box.to(BESIDE), fade_out(likelihood.plumb_line), on="fit", seconds=1.2)
            self.play(fade_in(factors), pulse(prior.outline, likelihood.outline), on="multiply")
            names = fade_in(chart.posterior_name, result).during(0.4, 1)
            self.play(draw(posterior), names, on="posterior", seconds=1.5)
            self.play(draw(posterior.peak, posterior.plumb_line), on="where")

    def take_the_logarithm(self) -> None:
        chart, rule = self.chart, self.rule
        names = chart.prior_name, chart.likelihood_name, chart.posterior_name
        with self.beat("logarithm"):
            copies = fade_in(hill.turned for hill in chart.hills).during(0, 0)
            self.play(copies, fade_out(chart.hills, names), chart.zoom_to(COSTS), seconds=0.6)
            turning = (hill.turn.to(1.0, linear) for hill in chart.hills)
            terms = (it.during(0.3, 0.7) for it in map(morph, rule.product, rule.sum))
            constant = fade_in(rule.constant).during(0.7, 1)
            self.play(*turning, *terms, constant, until="lowest", seconds=3)
            self.play(pulse(chart.posterior.peak), fade_in(chart.total_name))
            self.play(chart.spotlight(chart.likelihood), fade_out(chart.total_name), on="noise")
            key = fade_in(rule.noise_key).during(0.7, 1)
            self.play(morph(rule.sum[1], rule.squared_error), key, on="likelihood", seconds=1.3)
            self.play(pulse(chart.likelihood.turned), fade_in(chart.loss_name), on="parabola")

    def turn_the_bell_into_a_square(self) -> None:
        chart, facts, rule, lines = self.chart, self.facts, self.rule, self.rule.l2
        with self.beat("gaussian"):
            lit = chart.spotlight(chart.prior), fade_out(chart.loss_name)
            self.play(morph(rule.sum[2], lines.exponent), *lit, seconds=1.2)
            self.play(pulse(lines.exponent["power"]), on="exponent")
            term = morph(lines.exponent, lines.term), fade_in(lines.key).during(0.6, 1)
            self.play(*term, pulse(chart.prior.turned), on="becomes", seconds=1.3)
            self.play(rule.rescale(lines), on="ridge", until="narrower", seconds=1)
            narrower = chart.strength.to(facts.narrower_strength)
            self.play(narrower, pulse(lines.strength["width"]), until="noisier", seconds=1)
            self.play(
                chart.strength.to(facts.noisier_strength),
                chart.variance.to(facts.noisier_variance),
                swap(chart.prior, chart.likelihood).during(0, 0.2),
                pulse(lines.strength["noise"]),
                until="end",
                seconds=1.2,
            )

    def turn_the_peak_into_a_kink(self) -> None:
        chart, facts, old, new = self.chart, self.facts, self.rule.l2, self.rule.l1
        prior = chart.prior
        with self.beat("laplace"):
            leaving = fade_out(prior.turned, old.key, old.objective, old.strength, self.rule.scale)
            self.play(leaving, swap(chart.likelihood, prior), seconds=0.4)
            self.play(
                chart.kink.to(1.0),
                chart.strength.to(facts.l1_strength),
                chart.variance.to(facts.variance),
                jump(prior.turn, 0.0),
                morph(old.term, new.exponent),
                seconds=1.2,
            )
            self.play(pulse(new.exponent["power"]), on="absolute")
            self.play(
                fade_in(prior.turned).during(0, 0),
                dim(prior).during(0, 0.3),
                prior.turn.to(1.0, linear),
                morph(new.exponent, new.term).during(0.3, 1),
                fade_in(new.key).during(0.85, 1),
                on="exponent",
                until="kink",
                seconds=2,
            )
            lit = fade_in(chart.posterior.turned, chart.likelihood.turned), fade_out(prior)
            self.play(self.rule.rescale(new), *lit, seconds=1)

    def hold_the_peak_on_zero(self) -> None:
        chart, facts, posterior = self.chart, self.facts, self.chart.posterior
        kept = chart, chart.best, posterior.turned, posterior.peak, posterior.plumb_line
        stops = 0.93 * facts.escape, -0.6 * facts.escape, facts.best_fit
        with self.beat("peak"):
            self.play(self.clear_stage(kept), on="data", seconds=0.4)
            self.play(
                posterior.turn.to(0.0, linear),
                chart.box.to(WIDE),
                chart.zoom_to(SWINGING),
                fade_in(chart.likelihood).during(0.5, 1),
                until="peak",
                seconds=1.5,
            )
            handover = swap(posterior.turned, posterior.outline).during(0, 0)
            self.play(
                handover, fade_in(posterior.tint, chart.posterior_name), pulse(posterior.peak)
            )
            swings = in_turn(*map(chart.best_fit.to, stops))
            self.play(swings, on="zero", until="end", seconds=3)

    def balance_the_area(self) -> None:
        chart = self.chart
        self.balance = it = Balance(self.label, chart)
        with self.beat("mean"):
            self.play(fade_out(chart.likelihood), chart.zoom_to(POSTERIOR), seconds=1.3)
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
            self.play(fade_out(it.sliver), chart.box.to(UNDER_A_TITLE), on="zeros")
            self.play(fade_in(it.peak_name), pulse(chart.posterior.peak), on="peak")
            stronger = (
                chart.best_fit.to(1.5 * facts.escape),
                fade_in(chart.likelihood).during(0, 0.3),
            )
            self.play(*stronger, on="zero", until="evidence", seconds=1.2)
            self.play(chart.best_fit.to(facts.best_fit), until="move", seconds=1)
            ending = fade_out(chart.likelihood), self.conclude("result")
            self.play(fade_in(it.whole), *ending, on="effect")
