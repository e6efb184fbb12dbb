"""How a computer gets to zero: plain steps, the soft threshold, and both with a loss."""

from reglecture.stage import (
    Chapter,
    Group,
    Ink,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    morph,
    pulse,
    quickening,
    swap,
)

from .cure import Cure, EarlierRule
from .facts import OPENING, WIDTHS, Facts
from .plain_steps import Chatter, Decay, Downhill, FirstStep, March
from .round_working import WorkedRound, lasso_card, model_of, ridge_card
from .rounds import FIRST_SHRUNK, STEPPED, Floor, Rounds
from .valley import RAISED, TALL, Record, Valley
from .wiring import Wiring
from .working import Column, veil


class Descent(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.column = Column(self.label)
        self.valley = Valley(self.label, OPENING)
        self.record = Record(self.valley)
        self.build_the_update()
        self.work_one_step()
        self.decay_forever()
        self.march_to_zero()
        self.overshoot_and_chatter()
        self.cure = Cure(self.column, self.record, self.facts)
        with self.beat("threshold"):
            self.build_the_threshold()
            self.land_on_zero()
            self.recall_the_half()
        self.step_then_threshold()
        self.snap_to_the_axis()
        self.prune_a_network()

    def build_the_update(self) -> None:
        self.downhill = it = Downhill(self.column, self.record, self.facts.opening)
        valley, walk, rule = self.valley, it.walk, it.rule
        with self.beat("pull"):
            self.play(fade_in(valley, it.goal), draw(valley.outline), seconds=1.5)
            self.play(draw(walk), on="find")
            self.play(
                walk.go_to(3), fade_in(walk.stride, walk.footprints), on="descent", until="each"
            )
            self.play(
                valley.box.to(TALL),
                draw(rule["new"], rule["old"], rule["minus"]).during(0.6, 1),
                seconds=1.2,
            )
            self.play(draw(it.tangent, rule["slope"]), on="slope")
            self.play(draw(rule["rate"], rule["times"]), on="number")
            ending = walk.go_to(self.facts.opening.last_step)
            self.play(draw(it.rate_name).during(0, 0.4), ending, on="rate", until="alone")
            leaving = fade_out(walk, walk.stride, walk.footprints, it.tangent, it.goal)
            self.play(leaving.during(0, 0.3), valley.loss_share.to(0.0), seconds=1.2)
            self.play(draw(it.strength), on="strength")
            self.play(draw(it.kink), fade_in(it.names), on="both")
            self.play(draw(it.bottom), on="zero")
            self.play(pulse(valley.outline, it.kink), on="which")

    def work_one_step(self) -> None:
        self.first = it = FirstStep(self.column, self.record, self.facts)
        valley, walk, step = self.valley, it.walk, self.facts.l2_step
        with self.beat("step"):
            self.play(fade_out(self.downhill, valley.axis_name), seconds=0.4)
            self.play(morph(self.downhill.rule, it.rule), on="slope", seconds=1)
            dive = valley.frame(0, step.before, step.after, kink=0)
            arrival = fade_in(walk, walk.footprints, it.before).during(0.8, 1)
            self.play(
                dive, arrival, morph(it.rule, it.started, keep_old=True), on="start", seconds=1.4
            )
            dive = valley.frame(step.before - step.change / 3, step.after + step.change / 3, kink=0)
            names = fade_out(valley.zero).during(0, 0.1)
            self.play(morph(it.started, it.rated), dive, names, on="rate", seconds=1.4)
            stride = fade_in(walk.stride).during(0, 0), fade_in(it.length).during(0.6, 1)
            worked = morph(it.rated, it.taken, keep_old=True)
            self.play(worked, walk.go_to(1), *stride, on="subtract", seconds=1.3)
            self.play(
                morph(it.taken, it.landed, keep_old=True), fade_in(it.after), on="l2", seconds=1
            )

    def decay_forever(self) -> None:
        valley, walk, run = self.valley, self.first.walk, self.facts.runs.l2
        self.decay = it = Decay(self.column, walk, swings=self.facts.l2_factor < 0)
        with self.beat("fade"):
            self.play(
                fade_out(self.first).during(0, 0.25),
                valley.frame(0, run.values, kink=0),
                valley.box.to(RAISED),
                self.record.show_steps(0, run.last_step),
                morph(self.first.rule, it.factored, keep_old=True).during(0.25, 1),
                fade_in(valley.zero, valley.axis_name).during(0.9, 1),
                seconds=1.3,
            )
            self.play(
                morph(it.factored, it.factor, keep_old=True),
                fade_in(self.record.zero_line, it.readings),
            )
            self.play(walk.reached.to(float(run.last_step), quickening), on="left", until="why")
            near = 2.5 * run.values[-1] if self.facts.l2_course == "fades" else run.values
            closer = valley.frame(0, near, kink=0)
            self.play(closer, fade_out(it.pull).during(0, 0.2), until="weights")
            self.play(draw(it.name), pulse(walk.trace.line), on="decay")

    def march_to_zero(self) -> None:
        self.march = it = March(self.column, self.record, self.facts)
        valley, walk, runs, arrival = self.valley, it.walk, self.facts.runs, self.facts.arrival
        with self.beat("march"):
            self.play(fade_out(self.decay), seconds=0.35)
            view = valley.frame(0, runs.chatter.values, runs.l1.values, kink=1)
            steps = self.record.show_steps(0, arrival)
            self.play(
                valley.kink.to(1.0).during(0.4, 1),
                view.during(0, 0.75),
                steps,
                morph(self.first.rule, it.rule),
                seconds=1.2,
            )
            self.play(fade_in(walk.whole, it.start, it.slope), on="slope")
            listed = in_turn(*(fade_in(line).during(0.3, 0.8) for line in it.lines))
            self.play(walk.go_to(arrival), listed, on="marches", until="arrive", seconds=2)
            self.play(pulse(walk.ball))

    def overshoot_and_chatter(self) -> None:
        self.chatter = it = Chatter(self.column, self.record, self.facts)
        march, walk, run, rate = self.march, it.walk, self.facts.runs.chatter, self.facts.rate
        with self.beat("chatter"):
            if self.facts.runs.nudge:
                self.play(pulse(march.lines[-1]), on="luck")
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
            self.play(walk.go_to(run.arrival), fade_in(it.there), on="overshoot")
            self.play(walk.go_to(run.arrival + 1), fade_in(it.back), on="turns")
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
        self.play(draw(it.one_step, it.too_far), fade_in(it.product), on="length")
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
        self.play(draw(it.too_far), pulse(it.numbers["threshold"], it.product), on="step")
        self.play(morph(it.numbers, it.short, keep_old=True), on="overshoot", seconds=1)
        landing = fade_in(walk.stride).during(0, 0), walk.go_to(run.arrival), fade_out(it.too_far)
        self.play(morph(it.short, it.zero, keep_old=True), *landing, on="lands", seconds=1.1)
        self.play(walk.go_to(run.last_step), until="earlier", seconds=1)

    def recall_the_half(self) -> None:
        it, rule = EarlierRule(self.column), self.cure.rule
        leaving = self.clear_stage(rule, self.cure.name)
        self.play(leaving.during(0, 0.4), fade_in(it).during(0.4, 1), seconds=1)
        self.play(morph(rule, it.rule, keep_old=True), it.rename(), on="half", seconds=1.2)
        self.play(fade_in(it.rate), pulse(rule["threshold"], it.rule["threshold"]), on="rate")

    def step_then_threshold(self) -> None:
        facts, fits, cure = self.facts, self.facts.fits, self.cure
        self.floor = floor = Floor(self.label, facts.names, facts.loss, fits)
        self.lasso = lasso = Rounds(floor, fits.l1.run, Ink.L1, fits.held)
        self.worked = it = WorkedRound(self.column, floor, facts)
        model = model_of(self.column, facts, lasso, 150)
        with self.beat("fit"):
            self.play(
                self.clear_stage(cure.rule, cure.name).during(0, 0.3),
                fade_in(floor, floor.bowl, veil()).during(0.25, 1),
                morph(cure.rule, it.soft).during(0.2, 1),
                morph(cure.name, it.soft_name).during(0.2, 1),
                seconds=1.3,
            )
            self.play(fade_in(model), draw(lasso))
            self.play(
                swap(model, [it.step_name, it.step]),
                lasso.time.to(STEPPED),
                on="gradient",
                seconds=1.3,
            )
            self.play(
                pulse(it.soft_name), lasso.time.to(1.0), on="shrink", until="new", seconds=1.3
            )
            again = lasso.time.to(0.0), floor.zoom_to(floor.close_to(0))
            self.play(fade_in(it.settings), *again, fade_in(it.before).during(0.8, 1), seconds=1.3)
            step = lasso.time.to(STEPPED), fade_in(it.moved).during(0.7, 1)
            self.play(morph(it.step, it.stepped, keep_old=True), *step, on="takes", seconds=1.4)
            self.play(fade_in(it.product), on="product")
            shrink = lasso.time.to(FIRST_SHRUNK), fade_in(it.shrunk["sum"])
            self.play(*shrink, on="amount", until="leaving", seconds=0.8)
            self.play(fade_in(it.shrunk["result"], it.after), seconds=0.5)
            self.play(lasso.time.to(1.0))

    def snap_to_the_axis(self) -> None:
        column, facts, floor, lasso = self.column, self.facts, self.floor, self.lasso
        self.ridge = ridge = Rounds(floor, facts.fits.l2.run, Ink.L2)
        passing = Group(floor.dead_zone(), lasso.arrows)
        with self.beat("snap"):
            self.play(
                fade_out(self.worked.on_the_floor).during(0, 0.3),
                floor.zoom_to(floor.whole),
                seconds=0.6,
            )
            cards = swap(self.worked, [passing, lasso_card(column, facts, lasso)]).during(0, 0.4)
            if facts.held_round and (snap := facts.fits.snap_step):
                away = passing.include(column.rule("step_away", 620))
                edge = floor.threshold_name(self.label("rate"), snap)
                wiped = passing.include(column.rule("wiped_out", 790))
                self.play(cards, lasso.time.to(float(snap), linear), until="axis", seconds=1.8)
                self.play(
                    pulse(lasso.head),
                    floor.zoom_to(floor.close_to(snap)),
                    until="away",
                    seconds=0.7,
                )
                self.play(lasso.time.to(snap + STEPPED), fade_in(away["moved"]))
                self.play(fade_in(away["limit"], edge), on="smaller")
                self.play(lasso.time.to(snap + FIRST_SHRUNK), fade_in(wiped), on="wiped")
                self.play(lasso.time.to(snap + 1.0), fade_out(edge))
                self.play(
                    lasso.run_to_the_end(), floor.zoom_to(floor.whole), until="l2", seconds=0.8
                )
            else:
                self.play(cards, lasso.run_to_the_end(), until="l2", seconds=1.8)
            self.play(swap(passing, [ridge, ridge_card(column, facts, ridge)]), seconds=0.6)
            self.play(ridge.time.to(2.0, linear), until="settles", seconds=1)
            self.play(
                ridge.run_to_the_end(),
                fade_out(ridge.arrows).during(0.8, 1),
                until="end",
                seconds=1.5,
            )

    def prune_a_network(self) -> None:
        self.wiring = it = Wiring(self.label, WIDTHS, self.facts.training)
        rule = self.column.over_the_frame("soft_update")
        with self.beat("network"):
            arrival = fade_in(it.units).during(0.2, 0.5), draw(it.lines).during(0.3, 1)
            self.play(self.clear_stage().during(0, 0.25), *arrival, until="train", seconds=1.5)
            self.play(it.train(), fade_in(it.count, rule).during(0, 0.15), until="few", seconds=4)
            ending = in_turn(fade_out(rule), self.conclude("conclusion")).during(0, 0.6)
            self.play(it.send_a_signal(), ending, until="end", seconds=2)
