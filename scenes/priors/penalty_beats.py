"""The first half: two priors, and the penalties that their logarithms are."""

from reglecture.stage import (
    Chapter,
    Dot,
    Window,
    dim,
    draw,
    fade_in,
    fade_out,
    linear,
    morph,
    pulse,
    swap,
)

from .bayes_rule import BayesRule
from .beliefs import STRIP, WIDE, Beliefs
from .costs import ALONE, BENEATH, Costs
from .facts import Facts
from .two_priors import TwoPriors

BELL = Window(-3, 3, 0, 3.9)
BOTH = Window(-3, 3, 0, 6)
TAIL = Window(0.6, 3.4, 0, 0.36)
PRODUCT = Window(-2, 4.6, 0, 4.6)
ABOVE_COSTS = Window(-2.7, 6, 0, 5.6)
KINK = Window(-1.7, 4.6, 0, 5.6)


class PenaltyBeats(Chapter[Facts]):
    def lay_out_the_charts(self) -> None:
        self.chart = Beliefs(self.label, self.facts, BELL)
        self.costs = Costs(self.label, self.chart)
        self.peak = Dot(self.costs.total.bottom, self.chart.posterior.state, radius=15, glow=True)
        self.rule = BayesRule(self.label)

    def draw_a_prior(self) -> None:
        chart, prior, costs, well = self.chart, self.chart.prior, self.costs, self.costs.penalty
        well.turn.set(1.0)
        costs.box.set(WIDE._replace(top=-20))
        with self.beat("belief"):
            self.play(fade_in(chart, costs.penalty_name), draw(well.outline), seconds=1.5)
            turning = well.turn.to(0.0, linear)
            self.play(fade_out(costs.penalty_name).during(0, 0.2), turning, on="read", seconds=2.5)
            self.play(swap(well.outline, prior.outline).during(0, 0), fade_in(chart.height_name))
            self.play(pulse(chart.axis_name), on="values")
            self.play(fade_in(prior.tint), on="plausible")
            self.play(draw(chart.prior_name), pulse(prior.outline), on="prior")
        costs.box.set(BENEATH)

    def compare_two_shapes(self) -> None:
        chart = self.chart
        self.shapes = it = TwoPriors(self.label, chart, self.facts)
        if not self.plays("shapes"):
            return
        with self.beat("shapes"):
            self.play(swap(chart.prior_name, it.gaussian_name), on="bell")
            self.play(fade_in(it.small), on="small")
            arrival = draw(it.laplace.outline), fade_in(it.laplace_name).during(0.6, 1)
            bare = fade_out(it.small, chart.prior.tint)
            self.play(bare, chart.zoom_to(BOTH), *arrival, on="laplace", seconds=1.2)
            self.play(pulse(it.laplace.outline), on="sharp")
            dive = swap([it.names, chart.zero], it.tail_names), chart.zoom_to(TAIL)
            self.play(*dive, fade_in(it.tail), on="tails", seconds=1)
            back = swap(it.tail_names, [it.names, chart.zero]), chart.zoom_to(BOTH)
            self.play(*back, on="very", seconds=1.2)
            self.play(pulse(it.tail), on="large")

    def multiply_by_the_likelihood(self) -> None:
        chart, product = self.chart, self.rule.product
        prior, likelihood, posterior = chart.hills
        with self.beat("posterior"):
            alone = swap(self.shapes, [chart.prior_name, prior.tint])
            self.play(alone, chart.zoom_to(PRODUCT), seconds=1)
            name = fade_in(chart.likelihood_name).during(0.6, 1)
            self.play(draw(likelihood), name, on="second", seconds=1.6)
            self.play(pulse(likelihood.outline), on="explains")
            self.play(draw(likelihood.plumb_line, chart.best), on="peaks")
            factors = fade_in(product["likelihood"], product["join"], product["prior"])
            both = pulse(prior.outline, likelihood.outline)
            self.play(factors, both, fade_out(likelihood.plumb_line), on="multiply")
            names = fade_in(chart.posterior_name, product["result"]).during(0.4, 1)
            self.play(draw(posterior), names, on="posterior", seconds=1.5)
            self.play(draw(self.peak, posterior.plumb_line), on="where")

    def take_the_logarithm(self) -> None:
        chart, costs, rule = self.chart, self.costs, self.rule
        names = chart.prior_name, chart.likelihood_name, chart.posterior_name
        under_axis = chart.best, chart.zero, chart.axis_name
        with self.beat("logarithm"):
            leaving = fade_out(names, under_axis, chart.posterior.plumb_line).during(0, 0.3)
            room = chart.box.to(STRIP), chart.zoom_to(ABOVE_COSTS), fade_in(costs).during(0.7, 1)
            self.play(leaving, *room, seconds=1)
            copies = fade_in(well.outline for well in costs.wells).during(0, 0)
            turning = (well.turn.to(1.0, linear) for well in costs.wells)
            terms = fade_in(rule.sum).during(0.3, 0.6)
            self.play(copies, *turning, terms, until="highest", seconds=2.5)
            self.play(fade_in(costs.names), seconds=0.4)
            self.play(pulse(self.peak), on="lowest")
            penalty = chart.prior, costs.penalty.outline, costs.penalty_name
            total = chart.posterior, costs.total.outline, costs.total_name, self.peak
            bell = swap(rule.product, rule.likelihood)
            self.play(fade_out(penalty, total), bell, on="noise", seconds=1)
            self.play(pulse(rule.likelihood["power"]), on="square")
            self.play(pulse(rule.likelihood["factor"]), on="factor")
            usual = chart.variance()
            self.play(chart.variance.to(usual / 2), on="narrows", seconds=1.5)
            term = morph(rule.likelihood, rule.squared_error, keep_old=True)
            scaled = fade_out(rule.sum[0]).during(0, 0.4), morph(rule.sum[1], rule.scaled_prior)
            self.play(term, *scaled, on="likelihood", seconds=1.3)
            named = pulse(costs.loss.outline, costs.loss_name)
            self.play(named, chart.variance.to(usual), on="parabola")

    def turn_the_bell_into_a_square(self) -> None:
        chart, facts, rule, lines = self.chart, self.facts, self.rule, self.rule.l2
        penalty = self.costs.penalty.outline
        self.width = chart.prior.breadth(self.label("prior_width"), -1)
        with self.beat("gaussian"):
            bell = swap([chart.likelihood, rule.likelihood], [chart.prior, self.width, lines.prior])
            self.play(bell, seconds=1.2)
            self.play(pulse(lines.prior["power"]), on="exponent")
            term = morph(lines.prior, lines.term, keep_old=True)
            curve = draw(penalty), fade_in(self.costs.penalty_name).during(0.5, 1)
            replaced = fade_out(rule.scaled_prior).during(0, 0.4)
            self.play(term, *curve, replaced, on="becomes", seconds=1.3)
            self.play(fade_in(lines.strength), pulse(penalty), on="ridge")
            narrower = chart.strength.to(facts.narrower_strength), pulse(lines.strength["width"])
            self.play(*narrower, on="narrower", until="noisier", seconds=1)
            self.play(swap(self.width, chart.likelihood), seconds=0.4)
            self.play(
                chart.strength.to(facts.noisier_strength),
                chart.variance.to(facts.noisier_variance),
                pulse(lines.strength["noise"]),
                seconds=1.8,
            )

    def turn_the_peak_into_a_kink(self) -> None:
        chart, costs, facts = self.chart, self.costs, self.facts
        old, new = self.rule.l2, self.rule.l1
        square = costs.penalty.outline, costs.penalty_name, old.term, old.strength
        width = chart.prior.breadth(self.label("prior_width"), -1, exponent=1)
        with self.beat("laplace"):
            self.play(
                fade_out(chart.likelihood, square).during(0, 0.3),
                chart.kink.to(1.0),
                chart.strength.to(facts.l1_strength),
                chart.variance.to(facts.variance),
                morph(old.prior, new.prior),
                fade_in(width).during(0.8, 1),
                seconds=1.4,
            )
            self.play(pulse(new.prior["power"]), on="absolute")
            term = morph(new.prior, new.term, keep_old=True)
            self.play(term, fade_in(new.strength).during(0.5, 1), on="exponent", seconds=1.1)
            self.play(draw(costs.peak_to_kink), on="peak", seconds=0.5)
            self.play(fade_in(costs.penalty.outline, costs.penalty_name), on="kink", seconds=0.4)
            above = chart, chart.height_name, chart.prior, width, new.prior, costs.peak_to_kink
            self.play(
                fade_out(above, new.strength, costs.loss_name).during(0, 0.3),
                costs.box.to(ALONE),
                chart.zoom_to(KINK),
                dim(costs.loss.outline, to=0.7),
                fade_in(costs.total.outline, costs.total_name, self.peak).during(0.4, 1),
                on="lasso",
                seconds=1,
            )
