"""With one coefficient, the kink of |β| holds a zero, and both solutions can be derived."""

from reglecture.stage import (
    Chapter,
    Group,
    Ink,
    Motion,
    Window,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    linear,
    morph,
    pulse,
    there_and_back,
    together,
)
from reglecture.stage.exhibits.one_coefficient import BESIDE_FORMULAS, OneCoefficient, window_for
from regmath.one_coefficient import Objective

from .algebra import LassoWorking, RidgeWorking, SlopesAtZero, expansion, heading
from .derivations import solve_ridge, solve_the_lasso
from .facts import Facts
from .overlays import STRONG, RisingStrength, SmoothMinimum, ThreeCases, best_fit_name
from .plotting import answer, ask, trace_the_rules
from .rules import Question, Rules
from .scatter import LossTrace, Scatter
from .tiny_step import CloseUp

BESIDE_WORKING = BESIDE_FORMULAS._replace(right=1020)


class Threshold(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.chart = OneCoefficient(self.label, Objective(facts.best_fit, 0, kink=0))
        self.scatter, self.rules = Scatter(self.label, facts), Rules(self.label, facts)
        self.standardize_one_feature()
        self.trace_the_parabola()
        self.slide_towards_zero()
        self.weigh_a_tiny_step()
        self.round_off_the_kink()
        self.derive_ridge()
        self.derive_the_lasso()
        self.plot_the_rules()
        self.set_an_exercise()

    def standardize_one_feature(self) -> None:
        it = self.scatter
        with self.beat("one_feature"):
            self.play(fade_in(it, it.ticks))
            self.play(in_turn(*map(draw, it.points), overlap=0.8), on="smallest", until="feature")
            self.play(fade_in(it.axis_names), on="feature")
            self.play(in_turn(draw(it.line), draw(it.residuals)), on="coefficient", seconds=1.2)
            turn = it.slope.to(0.6 * self.facts.best_fit)
            self.play(fade_in(it.slope_name).during(0, 0.4), turn, on="slope", seconds=1.4)
            self.play(fade_in(it.band, it.mean_name, it.deviation), on="standardize")
            self.play(it.mean.to(0.0), on="shift", until="scale", seconds=0.8)
            self.play(it.spread.to(1.0), on="scale", seconds=1)
            self.play(pulse(it.mean_name), on="mean")
            self.play(pulse(it.deviation), on="deviation")

    def trace_the_parabola(self) -> None:
        chart, scatter, fit = self.chart, self.scatter, self.facts.best_fit
        chart.lift.set(self.facts.constant)
        slope, trace = scatter.slope, LossTrace(chart, self.label, scatter.slope)
        fit_name = best_fit_name(chart, self.label("best_fit_is"))
        self.names = Group(trace.name, fit_name)
        usual = chart.window()
        general, special = expansion(self.label)
        self.formula = heading(self.label, "loss_alone")
        with self.beat("parabola"):
            axis = [it for it in chart if it is not chart.upright]  # it could cross the formulas
            arrival = fade_in(axis, trace.pen, trace.so_far).during(0.7, 1)
            setting = together(slope.to(usual.first), chart.zoom_to(trace.window))
            self.play(scatter.step_aside(), setting, arrival, seconds=1.1)
            naming = fade_in(general["error"]).during(0, 0.2)
            self.play(slope.to(usual.last), naming, until="lowest")
            whole = together(draw(chart.loss), jump(trace.so_far.opacity, 0)).during(0, 0)
            self.play(whole, fade_in(trace.name), slope.to(fit), seconds=1.5)
            self.play(draw(chart.best_dot, fit_name), on="hat")
            self.play(fade_in(general["rest"]), on="here")
            self.play(pulse(general["spread"]), on="because", seconds=0.5)
            self.play(
                morph(general, special, keep_old=True),
                slope.to(-0.6 * fit),
                on="standardized",
                seconds=1.4,
            )
            self.play(draw(trace.distance), pulse(special["loss"]), on="distance", seconds=1.2)
            self.play(fade_in(trace.constant), pulse(special["constant"]), on="constant")
            leaving = fade_out(trace.marks, scatter, scatter.fit, general).during(0, 0.4)
            dropping = together(chart.lift.to(0), chart.zoom_to(usual), fade_in(chart.upright))
            self.play(dropping, morph(special, self.formula), leaving, on="ignore", seconds=1)

    def slide_towards_zero(self) -> None:
        chart, strength, holding = self.chart, self.chart.strength, self.facts.step.saving
        self.rising = it = RisingStrength(chart, self.label, holding)
        with self.beat("ridge"):
            self.play(self.rewrite("ridge_total"), fade_in(chart.penalty, it.dial), on="penalty")
            self.play(strength.to(0.4), fade_in(it.shallow_name).during(0.6, 1), seconds=1.2)
            self.play(draw(it.total), fade_in(it.readout, it.ridge_trail), on="watch", seconds=1.2)
            self.play(strength.to(1, linear), fade_out(it.shallow_name), on="total", until="slides")
            self.play(
                strength.to(STRONG, linear),
                fade_in(chart.penalty_name).during(0.15, 0.3),
                until="end",
            )
        with self.beat("lasso"):
            self.play(fade_out(it.total, it.readout, it.ridge_trail), seconds=0.4)
            sharpen = together(chart.kink.to(1), strength.to(1.5 * holding))
            self.play(sharpen, self.rewrite("lasso_total"), seconds=1.8)
            self.play(fade_in(it.kink), pulse(chart.penalty), on="kink", seconds=0.6)
            self.play(strength.to(0.15 * holding), on="zero", until="again", seconds=0.6)
            arrival = together(fade_out(it.kink), fade_in(it.total, it.readout, it.lasso_trail))
            self.play(arrival.during(0, 0.15), strength.to(holding, linear), until="drops")
            self.play(strength.to(2 * holding, linear), until="holding", seconds=1.2)
            self.play(pulse(chart.lowest), fade_out(it.lasso_trail), on="holding")

    def weigh_a_tiny_step(self) -> None:
        chart, facts = self.chart, self.facts
        self.close_up = it = CloseUp(chart, self.label, facts.step)
        verdict_ink = Ink.TEXT if facts.step.case == "moves" else Ink.ZERO
        self.slopes = slopes = SlopesAtZero(self.label, self.formula, "lasso", Ink.L1, verdict_ink)
        wide = window_for(facts.best_fit, facts.strength)
        names = self.names, chart.penalty_name, chart.total_name, chart.plumb_line, chart.best_dot
        chart.standing.set(0.0)
        with self.beat("step"):
            self.play(chart.strength.to(facts.strength), chart.zoom_to(wide), seconds=1.2)
            self.play(pulse(chart.lowest), on="standing")
            leaving = fade_out(names, chart.total, self.rising.dial, self.rising.readout)
            self.play(leaving.during(0, 0.4), it.lower_the_loss(), on="wondering", seconds=1.2)
            self.play(it.dive(), on="tiny", seconds=2.2)
            self.play(draw(slopes.loss_arrow, it.stride), fade_in(slopes.loss), on="think")
            zeroing = morph(slopes.loss, slopes.zero_put_in, keep_old=True)
            self.play(zeroing, pulse(chart.loss), on="loss", seconds=1)
            tidying = morph(slopes.zero_put_in, slopes.loss_at_zero)
            self.play(tidying, fade_in(slopes.where).during(0.6, 1), on="twice", seconds=1)
            self.play(draw(it.forward, it.forward_name), on="forward")
            self.play(draw(it.saving, it.save), on="saving")
            self.play(fade_in(slopes.penalty, it.penalty_name), pulse(chart.penalty), on="penalty")
            self.play(draw(it.back, it.back_name), on="back")
            self.play(draw(it.cost, it.pay), fade_out(it.forward_name, it.back_name), on="charging")
            self.play(it.share.to(0.6, there_and_back), on="small", until="balance")
            self.play(draw(slopes.balance), pulse(it.cost, it.saving), on="balance")
            self.play(fade_in(chart.total, it.verdict))
            self.play(pulse(chart.lowest), on="verdict")
            if facts.step.case == "moves":
                self.play(fade_out(it.lasso_notes, it.heights, chart.total), on="go", seconds=0.4)
                self.surface(wide)
                self.play(fade_in(chart.total))

    def surface(self, window: Window, *alongside: Motion) -> None:
        """From the close-up to the whole graph, where the dot settles at the lowest point."""
        chart = self.chart
        self.play(chart.zoom_to(window), *alongside, seconds=1.2)
        settling = chart.standing.to(chart.objective().solution)
        self.play(self.close_up.raise_the_loss(), settling, seconds=0.7)

    def round_off_the_kink(self) -> None:
        chart, old, it = self.chart, self.slopes, self.close_up
        rounding = together(chart.kink.to(0), self.rewrite("ridge_total"))
        slopes = SlopesAtZero(self.label, self.formula, "ridge", Ink.L2, Ink.TEXT)
        with self.beat("square_step"):
            self.play(fade_out(it.lasso_notes, chart.total, old.penalty, old.balance), seconds=0.4)
            if self.facts.step.case == "moves":
                self.play(it.lower_the_loss(), chart.standing.to(0.0), seconds=0.6)
                self.play(it.dive(), seconds=1.2)
            self.play(rounding, fade_in(it.heights), chart.zoom_to(it.window_for(0)), seconds=1.6)
            self.play(pulse(it.stride), on="dive")
            self.play(draw(it.square_saves), pulse(it.saving), on="saves")
            self.play(draw(it.square_costs), on="costs", seconds=1.2)
            self.play(pulse(it.cost, it.square_costs), on="nothing")
            self.play(pulse(chart.penalty), fade_in(it.flat), on="flat")
            self.play(fade_in(slopes.penalty), on="no_pull")
            self.play(draw(slopes.balance), chart.standing.to(it.end), on="enough", seconds=1.8)

    def derive_ridge(self) -> None:
        chart, near = self.chart, self.close_up
        self.ridge = work = RidgeWorking(self.label)
        it = SmoothMinimum(chart, self.facts.best_fit)
        fit_name = best_fit_name(chart, self.label("best_fit"))
        graph = chart, chart.loss, chart.penalty, chart.lowest, near.ruler, near.loss_name
        with self.beat("derive_ridge"):
            self.play(self.clear_stage(graph, self.formula), seconds=0.3)
            self.surface(it.window, chart.box.to(BESIDE_WORKING), morph(self.formula, work.total))
            chart.standing.set(None)
            chart.pull_length.set(0.2)
            self.play(fade_in(chart.total, chart.plumb_line, chart.best_dot, fit_name), seconds=0.4)
            solve_ridge(self, chart, it, work)

    def derive_the_lasso(self) -> None:
        chart, fit, strength = self.chart, self.chart.best_fit, self.facts.strength
        work = LassoWorking(self.label)
        self.cases = it = ThreeCases(chart, self.label, strength)
        with self.beat("derive_lasso"):
            leaving = fade_out(self.ridge.lines, chart.loss_pull, chart.penalty_pull).during(0, 0.3)
            sharpen = together(chart.kink.to(1), chart.strength.to(strength), fit.to(strength))
            renaming = morph(self.ridge.total, work.total)
            self.play(leaving, sharpen, renaming, chart.zoom_to(it.window), seconds=1.6)
            solve_the_lasso(self, chart, it, work)

    def plot_the_rules(self) -> None:
        chart, rules, cases = self.chart, self.rules, self.cases
        with self.beat("soft"):
            self.play(self.clear_stage(chart, cases.zeros, cases.edges), seconds=0.4)
            leaving = fade_out(cases.edges, chart.zero, chart.axis_name).during(0, 0.3)
            self.play(chart.box.to(rules.box_for(chart)), leaving, seconds=1.2)
            self.play(fade_out(chart, cases.zeros), fade_in(rules, rules.opening), seconds=0.6)
            trace_the_rules(self, rules)

    def set_an_exercise(self) -> None:
        rules = self.rules
        self.question = it = Question(rules, self.label, self.facts)
        with self.beat("exercise"):
            ask(self, rules, it)
        with self.beat("answer"):
            answer(self, rules, it)

    def rewrite(self, name: str) -> Motion:
        old, self.formula = self.formula, heading(self.label, name)
        return morph(old, self.formula)
