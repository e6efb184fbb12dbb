"""How a computer gets to zero: plain steps, the soft threshold, and both with a loss."""

from reglecture.stage import (
    dim,
    draw,
    fade_in,
    fade_out,
    morph,
    pulse,
    swap,
)

from .cure import Cure
from .facts import OPENING, WIDTHS
from .plain_steps import Chatter, Decay, Downhill, FirstStep, March
from .valley import RAISED, Valley
from .walk import Record
from .wiring import Wiring
from .with_a_loss import WithALoss
from .working import Board


class Descent(WithALoss):
    title_seconds = 2.5

    def construct(self) -> None:
        self.board = Board(self.label)
        self.valley = Valley(self.label, OPENING)
        self.record = Record(self.valley)
        self.build_the_update()
        self.work_one_step()
        self.decay_forever()
        self.march_to_zero()
        self.overshoot_and_chatter()
        self.cure = Cure(self.board, self.record, self.facts)
        with self.beat("threshold"):
            self.build_the_threshold()
            self.land_on_zero()
        self.step_then_threshold(self.valley)
        self.snap_to_the_axis()
        self.prune_a_network()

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
            self.play(morph(it.factored, it.factor), fade_in(self.record.guides, it.readings))
            if self.facts.l2_fades_from_sight:
                self.play(walk.go_to(run.last_step), on="left", until="never")
                self.play(swap(it.pull, it.near_zero), dim(walk.trace, to=0.45), seconds=0.7)
                self.play(pulse(it.near_zero), on="why")
            else:
                self.play(walk.go_to(run.last_step), on="left", until="weights")
            self.play(draw(it.name), on="weights")
            self.play(pulse(it.name, walk.trace.line), on="decay")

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
            back = swap(it.there, [it.back, it.slopes])
            self.play(walk.go_to(run.arrival + 1), back, on="turns")
            self.play(walk.go_to(run.last_step), on="chatters", until="end", seconds=2.5)

    def build_the_threshold(self) -> None:
        it, chatter = self.cure, self.chatter
        ghost = dim(chatter.walk.trace.line, to=0.25)
        self.play(
            fade_out(chatter, chatter.walk.footprints, self.march.rule, self.valley.axis_name),
            ghost,
            seconds=0.5,
        )
        self.play(fade_in(it.name, it.walk, it.walk.record), on="threshold")
        self.play(draw(it.moved["size"], it.moved["minus"]), on="move")
        self.play(draw(it.moved["threshold"]), fade_in(it.zone), on="zone")
        self.play(draw(it.one_step, it.too_far), on="length")
        self.play(
            fade_out(it.one_step).during(0, 0.3),
            morph(it.moved, it.stopped),
            pulse(self.valley.zero),
            on="cross",
            seconds=1,
        )
        self.play(morph(it.stopped, it.rule), fade_out(it.too_far), on="stop", seconds=1)

    def land_on_zero(self) -> None:
        it, walk, run = self.cure, self.cure.walk, self.facts.runs.threshold
        self.play(
            morph(it.rule, it.numbers, keep_old=True), pulse(walk.ball), on="from", seconds=1.3
        )
        self.play(draw(it.too_far), pulse(it.numbers["threshold"]), on="step")
        self.play(morph(it.numbers, it.short), on="overshoot", seconds=1)
        landing = fade_in(walk.stride).during(0, 0), walk.go_to(run.arrival), fade_out(it.too_far)
        self.play(morph(it.short, it.zero), *landing, on="lands", seconds=0.7)
        self.play(walk.go_to(run.last_step), seconds=1)

    def prune_a_network(self) -> None:
        self.wiring = it = Wiring(self.label, WIDTHS, self.facts.training)
        with self.beat("network"):
            self.play(pulse(self.lasso.head))
            self.play(
                self.clear_stage().during(0, 0.5),
                fade_in(it.rule, it.units, it.lines, it.names).during(0.35, 1),
                on="neural",
                seconds=1.3,
            )
            self.play(pulse(it.lines), on="every", seconds=1.5)
            named = fade_in(it.count).during(0, 0.15)
            self.play(it.train(), named, on="train", until="few", seconds=4)
            ending = self.conclude("conclusion").during(0, 0.4)
            self.play(it.send_a_signal(), ending, until="end", seconds=2)
