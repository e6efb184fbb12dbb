"""How a computer gets to zero: plain steps, the soft threshold, and both with a loss."""

from reglecture.stage import dim, draw, fade_in, fade_out, morph, pulse

from .cure import Cure
from .facts import OPENING, WIDTHS
from .penalty_alone import PenaltyAlone
from .valley import Valley
from .walk import Record
from .wiring import Wiring
from .with_a_loss import WithALoss
from .working import Board


class Descent(PenaltyAlone, WithALoss):
    title_seconds = 2.5

    def construct(self) -> None:
        self.board = Board(self.label)
        self.valley = Valley(self.label, OPENING)
        self.record = Record(self.valley)
        storyboard = {
            "pull": self.build_the_update,
            "step": self.work_one_step,
            "fade": self.decay_forever,
            "march": self.march_to_zero,
            "chatter": self.overshoot_and_chatter,
            "threshold": self.cure_the_chatter,
        }
        # Each builds on the picture before it, so a skipped one still runs, unless none follows.
        for beat, show in storyboard.items():
            if self.reaches(beat):
                show()
        if self.plays("fit"):
            self.step_then_threshold(self.valley)
        if self.plays("snap"):
            self.snap_to_the_axis()
        if self.plays("network"):
            self.prune_a_network()

    def cure_the_chatter(self) -> None:
        self.cure = Cure(self.board, self.record, self.facts)
        with self.beat("threshold"):
            self.build_the_threshold()
            self.land_on_zero()

    def build_the_threshold(self) -> None:
        it, chatter = self.cure, self.chatter
        ghost = dim(chatter.walk.trace.line, to=0.25)
        self.play(
            fade_out(chatter, chatter.walk.footprints, self.march.rule, self.valley.axis_name),
            ghost,
            seconds=0.5,
        )
        if not self.plays("chatter"):
            self.play(fade_in(it.walk), on="steps")
            self.play(draw(it.too_far), on="over")
        arrival = fade_in(it.name, it.walk, it.walk.record)
        self.play(arrival, fade_out(it.too_far), on="threshold")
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
            self.play(pulse(self.lasso.head if self.plays("fit") else self.cure.walk.ball))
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
