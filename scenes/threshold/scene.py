"""With one coefficient, the kink of |β| holds a zero, and both solutions can be derived."""

from manim import UL, FadeIn, Write

from reglecture.stage import (
    THINKING_SECONDS,
    Chapter,
    Group,
    Ink,
    Motion,
    count_down,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    linear,
    morph,
    pulse,
    there_and_back,
    to_manim,
    together,
)
from reglecture.stage.exhibits.one_coefficient import BESIDE_FORMULAS, OneCoefficient, window_for
from regmath.one_coefficient import Objective

from .algebra import LassoWorking, RidgeWorking, SlopesAtZero, heading
from .facts import Facts
from .overlays import STRONG, RisingStrength, SmoothMinimum, ThreeCases, best_fit_name
from .rules import Question, Rules
from .scatter import LossTrace, Scatter
from .tiny_step import CloseUp, TinyStep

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
        self.dive_into_the_square()
        self.derive_ridge()
        self.derive_the_lasso()
        self.plot_the_rules()
        self.set_an_exercise()

    def standardize_one_feature(self) -> None:
        it = self.scatter
        with self.beat("one_feature"):
            self.play(fade_in(it))
            self.play(in_turn(*map(draw, it.points), overlap=0.8), on="smallest", until="feature")
            self.play(fade_in(it.axis_name), on="feature")
            self.play(in_turn(draw(it.line), draw(it.residuals)), on="coefficient", seconds=1.2)
            turn = it.slope.to(0.6 * self.facts.best_fit)
            self.play(fade_in(it.slope_name).during(0, 0.4), turn, on="slope", seconds=1.4)
            self.play(fade_in(it.band), on="standardize")
            self.play(it.mean.to(0.0), on="shift", until="scale", seconds=0.8)
            self.play(it.spread.to(1.0), on="scale", seconds=1)
            self.play(fade_in(it.mean_name), on="mean")
            self.play(draw(it.variance_name), on="variance", seconds=0.5)

    def trace_the_parabola(self) -> None:
        chart, scatter, fit = self.chart, self.scatter, self.facts.best_fit
        chart.lift.set(self.facts.constant)
        slope, trace = scatter.slope, LossTrace(chart, self.label, scatter.slope)
        fit_name = best_fit_name(chart, self.label("best_fit_is"))
        self.names = Group(trace.name, fit_name)
        full, self.formula = heading(self.label, "with_constant"), heading(self.label, "loss_alone")
        with self.beat("parabola"):
            arrival = fade_in(chart, trace.pen, trace.so_far).during(0.7, 1)
            self.play(scatter.step_aside(), slope.to(chart.window().first), arrival, seconds=1.1)
            self.play(slope.to(chart.window().last), until="lowest")
            whole = together(draw(chart.loss), jump(trace.so_far.opacity, 0)).during(0, 0)
            self.play(whole, fade_in(trace.name), slope.to(fit), seconds=1.5)
            self.play(draw(chart.best_dot, fit_name), on="hat")
            self.play(slope.to(-0.6 * fit), on="because", until="distance")
            self.play(draw(trace.distance), Write(full["loss"]), on="distance", seconds=1.2)
            self.play(fade_in(trace.constant, full["constant"]), on="constant", seconds=0.5)
            leaving = fade_out(trace.marks, scatter, scatter.fit).during(0, 0.5)
            self.play(chart.lift.to(0), morph(full, self.formula), leaving, on="ignore", seconds=1)

    def slide_towards_zero(self) -> None:
        chart, strength, holding = self.chart, self.chart.strength, self.facts.step.saving
        self.rising = it = RisingStrength(chart, self.label, holding)
        with self.beat("ridge"):
            self.play(self.rewrite("ridge_total"), fade_in(chart.penalty, it.dial), on="penalty")
            self.play(strength.to(0.4), fade_in(chart.penalty_name).during(0.6, 1), seconds=1.2)
            self.play(draw(it.total), fade_in(it.readout, it.ridge_trail), on="watch", seconds=1.2)
            self.play(strength.to(1, linear), on="total", until="slides")
            self.play(strength.to(STRONG, linear), until="end")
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
        self.tiny = tiny = TinyStep(chart, self.label, facts.step)
        self.slopes = slopes = SlopesAtZero(self.label, self.formula, "lasso", Ink.L1, tiny.ink)
        curves = chart.loss, chart.penalty, chart.total, chart.total_name
        chart.standing.set(0.0)
        with self.beat("step"):
            window = window_for(facts.best_fit, facts.strength)
            self.play(chart.strength.to(facts.strength), chart.zoom_to(window), seconds=1.2)
            self.play(pulse(chart.lowest), on="standing")
            trial = chart.standing.to(0.16 * facts.best_fit, there_and_back)
            self.play(trial, on="tiny", seconds=2)
            self.play(fade_out(self.rising.dial, self.rising.readout), on="think")
            self.play(draw(tiny.loss_slope), dim(curves, to=0.45), on="loss")
            self.play(draw(slopes.loss), on="twice")
            self.play(draw(tiny.forward), on="forward")
            self.play(fade_in(tiny.saving), on="saving")
            self.play(draw(tiny.penalty_slope, slopes.penalty), on="penalty")
            self.play(draw(tiny.back), on="back")
            self.play(fade_in(tiny.charge), on="charging")
            self.play(pulse(tiny.back, tiny.penalty_slope), on="small")
            leaving = fade_out(tiny.loss_slope, tiny.penalty_slope)
            self.play(draw(slopes.balance), fade_in(curves), leaving, on="balance")
            self.play(in_turn(draw(tiny.total_slope), fade_in(tiny.verdict)), until="verdict")
            self.play(pulse(chart.lowest), on="verdict")
            if facts.step.case == "moves":
                self.play(fade_out(tiny.notes), on="go", seconds=0.4)
                self.play(chart.standing.to(chart.objective().solution), seconds=3)

    def dive_into_the_square(self) -> None:
        chart, old = self.chart, self.slopes
        self.close_up = near = CloseUp(chart, self.label, self.facts.step)
        names = self.names, chart.penalty_name, chart.total_name
        rounding = together(chart.kink.to(0), chart.standing.to(0.0), self.rewrite("ridge_total"))
        slopes = SlopesAtZero(self.label, self.formula, "ridge", Ink.L2, Ink.TEXT)
        with self.beat("square_step"):
            leaving = fade_out(self.tiny.marks, old.penalty, old.balance)
            self.play(leaving.during(0, 0.4), rounding, seconds=1.2)
            leaving = fade_out(names, chart.total, chart.plumb_line, chart.best_dot)
            lowering = chart.lift.to(-float(chart.objective().loss(0)))
            self.play(leaving.during(0, 0.5), lowering, until="dive", seconds=0.7)
            self.play(chart.zoom_to(near.window), until="saves", seconds=2)
            self.play(draw(near.stride, near.saving, near.loss_name), on="saves")
            self.play(draw(near.cost), on="costs", seconds=1.2)
            self.play(pulse(near.cost), on="nothing")
            self.play(pulse(chart.penalty), fade_in(near.flat), on="flat")
            self.play(draw(slopes.penalty), on="no_pull")
            self.play(draw(slopes.balance), chart.standing.to(near.end), on="enough", seconds=1.8)
        self.slope_notes = Group(old.loss, slopes.penalty, slopes.balance)

    def derive_ridge(self) -> None:
        chart = self.chart
        self.ridge = work = RidgeWorking(self.label)
        self.minimum = it = SmoothMinimum(chart, self.facts.best_fit)
        curves = chart.loss, chart.penalty, chart.total
        fit_name = best_fit_name(chart, self.label("best_fit"))
        with self.beat("derive_ridge"):
            self.play(fade_out(self.close_up.marks, self.slope_notes), seconds=0.3)
            back = together(chart.zoom_to(it.window), chart.box.to(BESIDE_WORKING)).during(0, 0.7)
            settling = together(chart.lift.to(0), chart.standing.to(chart.objective().solution))
            self.play(back, settling.during(0.65, 1), morph(self.formula, work.total), seconds=1.8)
            chart.standing.set(None)
            chart.pull_length.set(0.2)
            self.play(fade_in(chart.total, chart.plumb_line, chart.best_dot, fit_name), seconds=0.4)
            self.play(draw(it.level), on="smooth")
            self.play(draw(chart.loss_pull, chart.penalty_pull), on="cancel")
            self.play(draw(it.loss_slope), fade_out(it.level), dim(curves, to=0.45), on="loss")
            self.play(work.differentiate("loss"), on="twice", seconds=1.2)
            self.play(draw(it.penalty_slope), on="penalty")
            self.play(work.differentiate("penalty"), on="slope", seconds=1.2)
            self.play(FadeIn(work.slopes["plus"], work.slopes["equation"]), on="sum", seconds=0.6)
            self.play(morph(work.slopes, work.halved, keep_old=True), on="zero", seconds=1.1)
            self.play(morph(work.halved, work.collected, keep_old=True), on="collect", seconds=1.6)
            self.play(morph(work.collected, work.solved, keep_old=True), on="solve", seconds=1.8)
            self.play(work.settle(), fade_out(it.loss_slope, it.penalty_slope), fade_in(curves))
            stronger = chart.strength.to(self.facts.strength + STRONG)
            self.play(stronger, pulse(work.solved["divisor"]), on="dividing", until="vanish")
            self.play(pulse(chart.lowest), on="vanish")

    def derive_the_lasso(self) -> None:
        chart, fit, strength = self.chart, self.chart.best_fit, self.facts.strength
        self.lasso = work = LassoWorking(self.label)
        self.cases = it = ThreeCases(chart, self.label, strength)
        with self.beat("derive_lasso"):
            leaving = fade_out(self.ridge.lines, chart.loss_pull, chart.penalty_pull).during(0, 0.3)
            sharpen = together(chart.kink.to(1), chart.strength.to(strength), fit.to(strength))
            renaming = morph(self.ridge.total, work.total)
            self.play(leaving, sharpen, renaming, chart.zoom_to(it.window), seconds=1.6)
            self.play(work.differentiate("loss"), fade_in(work.positive), on="positive")
            self.play(work.differentiate("penalty"), pulse(chart.penalty), on="penalty", seconds=1)
            self.play(FadeIn(work.slopes["plus"], work.slopes["equation"]), on="sum")
            self.play(morph(work.slopes, work.halved, keep_old=True), on="halve", seconds=1.4)
            self.play(morph(work.halved, work.solved, keep_old=True), on="solve", seconds=1.6)
            self.play(draw(it.shift, it.shift_name), on="half")
            marking = in_turn(fade_out(it.shift_name), fade_in(it.edges))
            self.play(
                marking, work.list_as_a_case(), fit.to(0.76 * strength), on="only", until="bigger"
            )
            self.play(fade_in(work.conditions[0]), on="bigger")
            self.play(fit.to(0.24 * strength), fade_out(it.shift), on="otherwise", seconds=1.3)
            self.play(draw(it.climbing), on="climbs", seconds=1)
            self.play(fade_in(work.answers[1], work.conditions[1], it.zeros), on="zero")
            leaving = fade_out(it.climbing).during(0, 0.3)
            self.play(leaving, fit.to(-strength), on="negative", seconds=1.8)
            self.play(fade_in(work.answers[2], work.conditions[2], it.shift), on="mirror")

    def plot_the_rules(self) -> None:
        chart, rules, work, cases = self.chart, self.rules, self.lasso, self.cases
        with self.beat("soft"):
            self.play(self.clear_stage(chart, cases.zeros, cases.edges, work.cases), seconds=0.4)
            leaving = fade_out(cases.edges, chart.zero, chart.axis_name).during(0, 0.3)
            carried = work.cases.animate.scale(0.85).move_to(to_manim((100, 232)), UL)
            self.play(chart.box.to(rules.box_for(chart)), leaving, carried, seconds=1.2)
            self.play(fade_out(chart, cases.zeros), fade_in(rules, rules.opening), seconds=0.6)
            self.play(draw(rules.proportional), fade_in(rules.ridge), on="ridge", seconds=1.4)
            self.play(draw(rules.origin), on="point")
            self.play(fade_out(rules.origin), draw(rules.example), on="lasso")
            self.play(rules.example.fall(), on="moves", seconds=0.8)
            self.play(draw(rules.soft), fade_in(rules.edges), until="stops", seconds=1)
            self.play(rules.best_fit.to(0.2 * self.facts.strength), until="flat")
            crossing = rules.best_fit.to(-0.3 * self.facts.strength)
            self.play(draw(rules.soft_zeros), crossing, seconds=1.5)
            others = fade_out(work.answers[1:], work.conditions, rules.example)
            self.play(others, on="rule", seconds=0.4)
            naming = fade_in(rules.soft_name).during(0.5, 1)
            self.play(morph(work.answers[0], rules.lasso_rule), naming, seconds=1.4)

    def set_an_exercise(self) -> None:
        rules = self.rules
        self.question = it = Question(rules, self.label, self.facts)
        with self.beat("exercise"):
            leaving = fade_out(rules.edges, rules.unshrunk_name).during(0, 0.3)
            self.play(rules.zoom_to(it.view), leaving, seconds=1.4)
            self.play(fade_in(it.strength), on="strength")
            self.play(draw(it.given), on="fit")
            self.play(count_down((1700, 790)), on="end", seconds=THINKING_SECONDS)
        with self.beat("answer"):
            self.play(in_turn(draw(it.lasso), it.lasso.fall()), on="lasso", until="left")
            self.play(fade_in(it.lasso_answer), on="left")
            dividing = in_turn(draw(it.ridge), it.ridge.fall())
            self.play(fade_out(it.lasso.arrow), dividing, on="ridge", until="quotient")
            self.play(fade_in(it.ridge_answer), on="quotient")
            self.play(
                in_turn(pulse(rules.proportional), pulse(rules.soft)), on="moral", until="only"
            )
            leaving = fade_out(it.marks).during(0, 0.3)
            self.play(
                leaving, rules.zoom_to(rules.usual_view), self.conclude("result"), seconds=1.3
            )
            self.play(pulse(rules.soft_zeros), fade_in(rules.edges))
            self.play(draw(rules.several, rules.several_names), on="more", seconds=1.2)
            falling = in_turn(*(drop.fall() for drop in rules.several), overlap=0.6)
            self.play(falling, on="each", until="uncorrelated")

    def rewrite(self, name: str) -> Motion:
        old, self.formula = self.formula, heading(self.label, name)
        return morph(old, self.formula)
