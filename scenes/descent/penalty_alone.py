"""The storyboard's opening: plain gradient steps on each penalty alone."""

from reglecture.stage import Chapter, dim, draw, fade_in, fade_out, morph, pulse, swap

from .facts import Facts
from .plain_steps import Chatter, Decay, Downhill, FirstStep, March
from .valley import RAISED, Valley
from .walk import Record
from .working import Board


class PenaltyAlone(Chapter[Facts]):
    board: Board
    valley: Valley
    record: Record

    def build_the_update(self) -> None:
        self.downhill = it = Downhill(self.board, self.record, self.facts.opening)
        valley, walk, rule = self.valley, it.walk, it.rule
        with self.beat("pull"):
            self.play(fade_in(valley, it.goal), draw(valley.outline), seconds=1.5)
            self.play(draw(walk), fade_in(it.landmarks), on="find")
            self.play(
                walk.go_to(3), fade_in(walk.stride, walk.footprints), on="descent", until="each"
            )
            self.play(draw(rule["new"], rule["old"], rule["minus"]))
            self.play(draw(it.tangent, rule["slope"]), on="slope")
            self.play(draw(rule["rate"], rule["times"]), on="number")
            ending = walk.go_to(self.facts.opening.last_step)
            self.play(draw(it.rate_name).during(0, 0.4), ending, on="rate", until="alone")
            leaving = fade_out(
                walk, walk.stride, walk.footprints, it.tangent, it.goal, it.landmarks
            )
            self.play(leaving.during(0, 0.3), valley.loss_share.to(0.0), seconds=1.2)
            self.play(draw(it.strength), on="strength")
            self.play(draw(it.kink), fade_in(it.names), on="both")
            self.play(draw(it.bottom), on="zero")
            self.play(pulse(valley.outline, it.kink), on="which")

    def work_one_step(self) -> None:
        self.first = it = FirstStep(self.board, self.record, self.facts)
        valley, walk, step = self.valley, it.walk, self.facts.l2_step
        with self.beat("step"):
            self.play(
                fade_out(self.downhill).during(0, 0.3),
                valley.box.to(RAISED),
                valley.frame(0, step.before, step.after, kink=0),
                seconds=0.8,
            )
            self.play(morph(self.downhill.rule, it.rule), fade_in(walk, it.slope), seconds=1)
            self.play(morph(it.rule, it.started, keep_old=True), fade_in(it.before), on="start")
            self.play(morph(it.started, it.rated), on="rate", seconds=1)
            self.play(swap(it.before, it.lens))
            worked = morph(it.rated, it.taken)
            self.play(worked, walk.go_to(1), draw(it.lens.step), on="subtract", seconds=1.2)
            self.play(morph(it.taken, it.landed), fade_in(it.lens.after), on="l2")
            if not self.plays("step"):
                self.play(fade_out(it))

    def decay_forever(self) -> None:
        valley, walk, run = self.valley, self.first.walk, self.facts.runs.l2
        self.decay = it = Decay(self.board, walk)
        with self.beat("fade"):
            self.play(
                fade_out(self.first, valley.axis_name).during(0, 0.25),
                valley.frame(0, run.values, kink=0),
                self.record.show_steps(0, run.last_step),
                morph(self.first.rule, it.factored, keep_old=True).during(0.25, 1),
                seconds=1.2,
            )
            if not self.plays("step"):
                self.play(pulse(self.first.rule["slope"]), on="slope")
                self.play(pulse(walk.ball), on="start")
                self.play(pulse(it.factored["rate"]), on="rate")
            self.play(morph(it.factored, it.factor), fade_in(self.record.guides, it.readings))
            if self.facts.l2_fades_from_sight:
                self.play(walk.go_to(run.last_step), on="left", until="never")
                self.play(swap(it.pull, it.near_zero), dim(walk.trace, to=0.45), seconds=0.7)
                self.play(pulse(it.near_zero), on="why")
            else:
                self.play(walk.go_to(run.last_step), on="left", until="weights")
            self.play(draw(it.name), on="weights")
            self.play(pulse(it.name, walk.trace.line), on="decay")
            if not self.plays("fade"):
                self.play(fade_out(it))

    def march_to_zero(self) -> None:
        self.march = it = March(self.board, self.record, self.facts)
        valley, walk, runs, arrival = self.valley, it.walk, self.facts.runs, self.facts.arrival
        with self.beat("march"):
            self.play(fade_out(self.decay), seconds=0.35)
            view = valley.frame(0, runs.chatter.values, runs.l1.values, kink=1)
            self.play(
                valley.kink.to(1.0).during(0.4, 1),
                view.during(0, 0.75),
                self.record.show_steps(0, arrival),
                morph(self.first.rule, it.rule),
                fade_in(valley.axis_name),
                seconds=1.2,
            )
            self.play(fade_in(walk.whole, it.ticks[0]), on="slope")
            self.play(pulse(it.rule["slope"]), on="sign")
            self.play(fade_in(it.slopes), on="sides")
            self.play(it.go(), on="marches", until="arrive", seconds=2)
            self.play(pulse(walk.ball))

    def overshoot_and_chatter(self) -> None:
        self.chatter = it = Chatter(self.board, self.record, self.facts)
        march, walk, run, rate = self.march, it.walk, self.facts.runs.chatter, self.facts.rate
        with self.beat("chatter"):
            if self.facts.runs.nudge:
                self.play(pulse(march.line), on="luck")
                self.play(march.nudge(), on="nudge", seconds=1.2)
            self.play(
                fade_out(march).during(0, 0.2),
                swap(march.walk.whole, walk.whole).during(0, 0),
                self.valley.frame(-rate, rate, kink=1),
                self.record.show_steps(run.arrival - 1, run.last_step),
                fade_in(it.near_side).during(0.8, 1),
                on="closer",
                seconds=1,
            )
            there = fade_in(it.there, it.far_side)
            self.play(walk.go_to(run.arrival), there, on="overshoot")
            back = fade_in(it.back, it.slopes)
            self.play(walk.go_to(run.arrival + 1), back, on="turns")
            self.play(walk.go_to(run.last_step), on="chatters", until="end", seconds=2.5)
            if not self.plays("chatter"):
                self.play(fade_out(it, walk.footprints, walk.trace.line))
