"""The opening bars explained; the kink, the corner and the wedge as one fact; what to choose."""

from reglecture.stage import Chapter, Motion, Part, draw, fade_in, pulse, together

from .choices import Choices
from .explained_bars import ExplainedBars
from .facts import Facts
from .held_zero import HeldZero
from .take_away import TakeAway
from .three_pictures import ThreePictures


class Recap(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        storyboard = {
            "question": self.explain_the_bars,
            "kink": self.find_the_kink,
            "together": self.carry_it_through_the_pictures,
            "choose": self.choose_a_penalty,
            "problem": self.pose_a_problem,
            "closing": self.close_on_the_rule,
        }
        for beat, show in storyboard.items():
            if self.plays(beat):
                show()

    def explain_the_bars(self) -> None:
        facts = self.facts
        self.chart = chart = ExplainedBars(self.label, facts)
        with self.beat("question"):
            self.play(fade_in(chart))
            self.play(chart.shrunk.to(1.0), on="bars", until="zero", seconds=1.4)
            if not facts.taught.pulls:
                self.play(pulse(chart.zeros))
                return
            self.play(chart.step_aside(), pulse(chart.zeros), seconds=1)
            self.play(draw(chart.pulls), on="pull", seconds=1.2)
            self.play(draw(chart.gates), on="gates", seconds=1)
            self.play(pulse(chart.zeros, chart.arrows[facts.count - facts.zeros :]), on="effect")
            if (row := facts.largest_row) is not None:
                self.play(chart.single_out(row), on="largest", seconds=0.5)
                self.play(chart.shrink_again(row), until="because", seconds=1.2)
                self.play(pulse(chart.arrows[row]), on="because", seconds=1.2)

    def find_the_kink(self) -> None:
        self.pictures = it = ThreePictures(self.label)
        kink, l1, l2 = it.kink, it.l1, it.l2
        with self.beat("kink"):
            if known := self.facts.taught.strength:
                self.play(self.change_to(kink, kink.line, it.axis_name), seconds=1.2)
            else:
                self.play(self.change_to(kink, it.axis_name), seconds=1.2)
                self.play(draw(l2.graph), fade_in(it.square), on="square")
                self.play(draw(kink.line), fade_in(it.absolute), on="size")
            self.play(pulse(kink.line), fade_in(it.absolute), on="absolute")
            self.play(draw(kink.tip), on="kink")
            self.play(l1.roll(), fade_in(it.l1_row).during(0, 0.2), on="sides", until="zero")
            square = draw(l2.graph) if known else pulse(l2.graph)
            self.play(square, fade_in(it.square, it.l2_row), seconds=0.6)
            self.play(l2.roll(), seconds=1.5)

    def carry_it_through_the_pictures(self) -> None:
        taught, it = self.facts.taught, self.pictures
        with self.beat("together"):
            if taught.threshold:
                self.play(it.bend_into_the_threshold(), on="kink", seconds=1.2)
                self.play(pulse(it.kink.stretch), on="flat")
            if taught.corner:
                self.play(it.bend_into_the_corner(), on="two", until="corner", seconds=1)
                self.play(it.complete_the_diamond(with_stretch=taught.threshold or taught.wedge))
            if taught.wedge:
                self.play(it.press_on_the_corner(), on="budget", seconds=0.4)
                self.play(it.try_every_pull(), until="wedge", seconds=1.2)
                self.play(it.sweep_out_the_wedge(), seconds=1.3)
            if taught.wedge and taught.threshold:
                self.play(it.line_up(), on="zero", seconds=0.9)

    def choose_a_penalty(self) -> None:
        taught = self.facts.taught
        self.choices = it = Choices(self.label, with_near_copies=taught.near_copies)
        with self.beat("choose"):
            self.play(self.change_to(it.l1, it.l1.name, it.l1.use, it.l1.touch), on="l1")
            if taught.near_copies:
                self.play(it.resample(it.l1, times=2), on="fickle", until="l2", seconds=1.4)
            self.play(it.turn_to(it.l2), on="l2", seconds=0.9)
            self.play(it.resample(it.l2), on="keeps", seconds=1.2)
            if taught.near_copies:
                self.play(it.turn_to(it.net), on="net", seconds=0.9)
                self.play(it.resample(it.net), on="copies", seconds=1.6)
            self.play(it.line_up(), on="all", seconds=1.1)
            if taught.pulls or taught.cross_validation:
                self.play(draw(it.advice), on="always", seconds=1.4)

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
        self.last = it = HeldZero(self.label)
        with self.beat("closing"):
            self.play(self.change_to(it), seconds=0.7)
            self.play(it.sharpen(), self.conclude("result"), on="l1", seconds=0.8)
            self.play(it.pull_free(), on="unless", seconds=1.5)

    def change_to(self, *parts: Part) -> Motion:
        return together(self.clear_stage().during(0, 0.5), fade_in(parts).during(0.4, 1))
