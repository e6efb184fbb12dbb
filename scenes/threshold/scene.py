"""With one coefficient, the kink of |β| holds a zero, and both solutions can be derived."""

from reglecture.stage import (
    Chapter,
    Ink,
    Motion,
    draw,
    fade_in,
    fade_out,
    linear,
    morph,
    pulse,
    together,
)
from reglecture.stage.exhibits.one_coefficient import BESIDE_FORMULAS, OneCoefficient
from regmath.one_coefficient import Objective

from .algebra import Expansion, LassoWorking, RidgeWorking, SlopesAtZero, heading
from .derivations import solve_ridge, solve_the_lasso
from .facts import Facts
from .opening import expand_the_square, standardize, try_each_slope
from .overlays import STRONG, RisingStrength, SmoothMinimum, ThreeCases
from .plotting import answer, ask, trace_the_rules
from .rules import Question, Rules
from .scatter import LossTrace, Scatter
from .stepping import dive_into_the_kink, step_on_the_square, surface, weigh_the_step
from .tiny_step import CloseUp

BESIDE_WORKING = BESIDE_FORMULAS._replace(right=1020)


class Threshold(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.chart = OneCoefficient(self.label, Objective(facts.best_fit, 0, kink=0))
        self.rules = Rules(self.label, facts)
        storyboard = {
            "one_feature": self.trace_the_parabola,
            "ridge": self.slide_towards_zero,
            "lasso": self.drop_into_the_kink,
            "step": self.weigh_a_tiny_step,
            "square_step": self.round_off_the_kink,
            "derive_ridge": self.derive_ridge,
            "derive_lasso": self.derive_the_lasso,
            "soft": self.plot_the_rules,
            "exercise": self.set_an_exercise,
            "answer": self.answer_it,
        }
        for beat, show in storyboard.items():
            if self.reaches(beat):
                show()

    def trace_the_parabola(self) -> None:
        chart, scatter = self.chart, Scatter(self.label, self.facts)
        chart.lift.set(self.facts.constant)
        self.trace = LossTrace(chart, self.label, scatter.slope)
        self.expansion = Expansion(self.label)
        with self.beat("one_feature"):
            standardize(self, scatter)
        with self.beat("parabola"):
            try_each_slope(self, chart, scatter, self.trace, self.expansion)
            expand_the_square(self, chart, self.trace, self.expansion)

    def drop_the_constant(self) -> None:
        chart, trace, work = self.chart, self.trace, self.expansion
        self.formula = heading(self.label, "loss_alone")
        leaving = fade_out(work.working, trace.distance, trace.constant)
        self.play(leaving, on="add", seconds=0.3)
        dropping = together(chart.lift.to(0), chart.zoom_to(trace.usual), fade_in(chart.upright))
        self.play(dropping, morph(work.completed, self.formula), seconds=0.8)

    def slide_towards_zero(self) -> None:
        chart, strength, holding = self.chart, self.chart.strength, self.facts.step.saving
        self.rising = it = RisingStrength(chart, self.label, holding)
        with self.beat("ridge"):
            self.drop_the_constant()
            adding = self.rewrite("ridge_total"), fade_in(chart.penalty, it.dial).during(0, 0.4)
            naming = fade_in(it.shallow_name).during(0.6, 1)
            self.play(*adding, strength.to(0.4), naming, on="penalty", seconds=1.2)
            self.play(draw(it.total), fade_in(it.readout, it.ridge_trail), on="watch", seconds=1.2)
            self.play(strength.to(1, linear), fade_out(it.shallow_name), on="total", until="slides")
            self.play(
                strength.to(STRONG, linear),
                fade_in(chart.penalty_name).during(0.15, 0.3),
                until="end",
            )

    def drop_into_the_kink(self) -> None:
        chart, strength, holding = self.chart, self.chart.strength, self.facts.step.saving
        it = self.rising
        with self.beat("lasso"):
            with self.leaving("ridge"):
                self.play(fade_out(it.total, it.readout, it.ridge_trail), seconds=0.4)
            sharpen = together(chart.kink.to(1), strength.to(1.5 * holding))
            self.play(sharpen, self.rewrite("lasso_total"), on="swap", seconds=1.8)
            self.play(fade_in(it.kink), pulse(chart.penalty), on="kink", seconds=0.6)
            names = it.kink, chart.penalty_name
            unwinding = strength.to(0.15 * holding), fade_out(names).during(0, 0.3)
            self.play(*unwinding, on="again", seconds=0.6)
            arrival = fade_in(it.total, it.readout, it.lasso_trail)
            self.play(arrival.during(0, 0.15), strength.to(holding, linear), until="drops")
            named = fade_in(chart.penalty_name).during(0, 0.3)
            self.play(strength.to(2 * holding, linear), named, until="holding", seconds=1.2)
            self.play(pulse(chart.lowest), fade_out(it.lasso_trail), on="holding")

    def weigh_a_tiny_step(self) -> None:
        chart, facts = self.chart, self.facts
        self.close_up = it = CloseUp(chart, self.label, facts.step)
        verdict_ink = Ink.TEXT if facts.step.case == "moves" else Ink.ZERO
        self.slopes = SlopesAtZero(self.label, self.formula, "lasso", Ink.L1, verdict_ink)
        names = self.trace.name, self.trace.fit_name, self.rising.dial, self.rising.readout
        chart.standing.set(0.0)
        with self.beat("step"):
            dive_into_the_kink(self, chart, it, names)
            weigh_the_step(self, chart, it, self.slopes)

    def round_off_the_kink(self) -> None:
        chart, old, it = self.chart, self.slopes, self.close_up
        rounding = together(chart.kink.to(0), self.rewrite("ridge_total"))
        slopes = SlopesAtZero(self.label, self.formula, "ridge", Ink.L2, Ink.TEXT)
        with self.beat("square_step"):
            self.play(fade_out(it.lasso_notes, chart.total, old.penalty, old.balance), seconds=0.4)
            step_on_the_square(self, chart, it, slopes, rounding)
            if not self.reaches("derive_ridge"):
                self.play(self.conclude("step_result"), fade_out(chart.upright))

    def derive_ridge(self) -> None:
        chart, near = self.chart, self.close_up
        self.ridge = work = RidgeWorking(self.label)
        self.smooth = it = SmoothMinimum(chart, self.label, self.facts)
        graph = chart, chart.loss, chart.penalty, chart.lowest, near.ruler
        with self.beat("derive_ridge"):
            with self.leaving("square_step"):
                self.play(self.clear_stage(graph, self.formula), seconds=0.3)
                making_room = chart.box.to(BESIDE_WORKING), morph(self.formula, work.total)
                surface(self, chart, near, it.window, *making_room)
                chart.standing.set(None)
                self.play(fade_in(chart.total, chart.plumb_line, it.best_fit), seconds=0.4)
            solve_ridge(self, chart, it, work)

    def derive_the_lasso(self) -> None:
        chart, fit, strength = self.chart, self.chart.best_fit, self.facts.strength
        self.lasso = work = LassoWorking(self.label)
        self.cases = it = ThreeCases(chart, self.label, strength)
        with self.beat("derive_lasso"):
            leaving = fade_out(self.ridge.lines, self.smooth.gap).during(0, 0.3)
            sharpen = together(chart.kink.to(1), chart.strength.to(strength), fit.to(strength))
            renaming = morph(self.ridge.total, work.total)
            wider = chart.zoom_to(it.window), fade_in(self.smooth.best_fit).during(0.85, 1)
            with self.leaving("derive_ridge"):
                self.play(leaving, sharpen, renaming, *wider, seconds=1.6)
            solve_the_lasso(self, chart, it, work)

    def plot_the_rules(self) -> None:
        chart, rules, cases = self.chart, self.rules, self.cases
        with self.beat("soft"):
            with self.leaving("derive_lasso"):
                self.play(
                    self.clear_stage(chart, cases.zeros, self.lasso.cases), on="plot", seconds=0.3
                )
                leaving = fade_out(chart.zero, chart.axis_name, chart.upright).during(0, 0.3)
                carrying = self.lasso.cases.become(rules.cases)
                self.play(chart.box.to(rules.box_for(chart)), leaving, carrying, seconds=1.2)
                self.play(fade_out(chart, cases.zeros), fade_in(rules, rules.opening), seconds=0.6)
            trace_the_rules(self, rules)

    def set_an_exercise(self) -> None:
        self.question = Question(self.rules, self.label, self.facts)
        with self.beat("exercise"):
            ask(self, self.rules, self.question)

    def answer_it(self) -> None:
        with self.beat("answer"):
            answer(self, self.rules, self.question)

    def rewrite(self, name: str) -> Motion:
        old, self.formula = self.formula, heading(self.label, name)
        return morph(old, self.formula)
