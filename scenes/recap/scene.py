"""The opening bars explained; the kink, the corner and the wedge as one fact; what to choose."""

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Ink,
    Motion,
    Part,
    draw,
    fade_in,
    fade_out,
    pulse,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient
from reglecture.stage.panels.axis import Window
from regmath.one_coefficient import Objective

from .choices import VIEW, Choices
from .explained_bars import ExplainedBars
from .facts import Facts
from .take_away import TakeAway
from .three_pictures import ThreePictures

LAST_PICTURE = Box(0, 170, 1920, 850)


class Recap(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.explain_the_bars()
        self.find_the_kink()
        self.carry_it_through_the_pictures()
        self.choose_a_penalty()
        self.pose_a_problem()
        self.close_on_the_rule()

    def explain_the_bars(self) -> None:
        facts = self.facts
        self.chart = chart = ExplainedBars(self.label, facts)
        with self.beat("question"):
            self.play(fade_in(chart))
            self.play(
                chart.shrunk.to(1.0), fade_in(chart.ghosts), on="bars", until="zero", seconds=1.4
            )
            if not facts.taught.pulls:
                self.play(pulse(chart.zeros))
                return
            self.play(chart.step_aside(), pulse(chart.zeros), seconds=1)
            self.play(draw(chart.pulls), on="pull", seconds=1.2)
            self.play(draw(chart.gates), on="gates", seconds=1)
            self.play(pulse(chart.zeros, chart.arrows[facts.count - facts.zeros :]), on="effect")
            if (row := facts.largest_row) is not None:
                self.play(draw(chart.bars.spotlight(row, SAFE.left)), on="largest")
                self.play(pulse(chart.arrows[row]), on="because", seconds=1.2)

    def find_the_kink(self) -> None:
        self.pictures = it = ThreePictures(self.label)
        kink, l1, l2 = it.kink, it.l1, it.l2
        with self.beat("kink"):
            self.play(self.change_to(kink, kink.line, it.axis_name), seconds=1.2)
            self.play(pulse(kink.line), fade_in(it.absolute), on="absolute")
            self.play(draw(kink.tip), on="kink")
            self.play(l1.roll(), on="sides", until="zero")
            self.play(draw(kink.stretch, l2.graph), fade_in(it.limits, it.square), seconds=0.7)
            self.play(l2.roll(), until="end", seconds=1.2)

    def carry_it_through_the_pictures(self) -> None:
        taught, it = self.facts.taught, self.pictures
        with self.beat("together"):
            if taught.threshold:
                self.play(it.bend_into_the_threshold(), until="flat", seconds=1.5)
                self.play(it.ride_the_flat_stretch(), until="two", seconds=1.5)
            if taught.corner:
                self.play(it.bend_into_the_corner(), until="corner", seconds=1.3)
                self.play(it.complete_the_diamond())
            if taught.wedge:
                self.play(it.press_on_the_corner(), on="budget")
                self.play(it.try_every_pull(), until="wedge", seconds=1.6)
                self.play(it.sweep_out_the_wedge(), until="zero", seconds=2)
                self.play(it.show_all_four_wedges())

    def choose_a_penalty(self) -> None:
        taught, kink, diamond = self.facts.taught, self.pictures.kink, self.pictures.diamond
        self.choices = it = Choices(self.label, with_near_copies=taught.near_copies)
        with self.beat("choose"):
            self.play(
                self.clear_stage(diamond).during(0, 0.4),
                together(kink.box.to(it.l1.plane.box()), kink.zoom_to(VIEW)).during(0, 0.75),
                together(fade_out(diamond), fade_in(it.l1)).during(0.75, 1),
                seconds=1.4,
            )
            self.play(fade_in(it.l1.use, it.l1.touch), on="l1")
            if taught.near_copies:
                self.play(it.resample(it.l1, times=2), on="fickle", until="l2", seconds=1.4)
            self.play(it.make_room_for(it.l2), on="l2", seconds=1.4)
            self.play(it.resample(it.l2), on="keeps", seconds=1.5)
            if taught.near_copies:
                self.play(it.make_room_for(it.net), on="net", seconds=1.4)
                self.play(it.resample(it.net), seconds=1.6)
            for cue, advice in it.advice(
                standardize=taught.pulls, validate=taught.cross_validation
            ):
                self.play(draw(advice), on=cue)

    def pose_a_problem(self) -> None:
        if not self.facts.taught.threshold:
            return
        problem = TakeAway(self.label, self.facts.problem.best_fits)
        with self.beat("problem"):
            growing = problem.grown.to(1.0).during(0.4, 1)
            self.play(self.change_to(problem), growing, on="two", seconds=1.8)
            for cue, value in zip(("first", "second"), problem.values, strict=True):
                self.play(fade_in(value), on=cue)
            self.play(draw(problem.strength), on="strength")
            self.play(draw(problem.survivor), on="other")

    def close_on_the_rule(self) -> None:
        window = Window(-1.6, 3.0, 0, 6.5)
        self.last = it = OneCoefficient(
            self.label, Objective(1, 3, kink=0), LAST_PICTURE, window, bleed=False
        )
        picture = it, it.loss, it.penalty, it.total, it.lowest, it.plumb_line, it.best_dot
        loss = it.label(self.label("loss_name"), (2.2, 1.44), Ink.LOSS, angle=-40, size=50)
        names = loss, it.penalty_name, it.total_name
        with self.beat("closing"):
            self.play(self.change_to(picture, it.loss_pull, it.penalty_pull), seconds=0.7)
            self.play(it.kink.to(1.0), self.conclude("result"), on="l1", seconds=1.4)
            self.play(it.best_fit.to(2.1), on="unless", until="end", seconds=2)
            self.play(it.best_fit.to(1.0), fade_in(names).during(0.7, 1), seconds=1.2)

    def change_to(self, *parts: Part) -> Motion:
        return together(self.clear_stage().during(0, 0.5), fade_in(parts).during(0.4, 1))
