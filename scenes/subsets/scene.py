"""Counting features gives zeros too, but only p = 1 has corners on the axes and is convex."""

from reglecture.stage import (
    Chapter,
    Formula,
    Ink,
    Size,
    Text,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    morph,
    pulse,
    quickening,
    slowing,
    there_and_back,
)

from .cards import Cards
from .counting import Counting, HardRule
from .facts import Facts
from .spikes import CORNER_VIEW, Family, Spikes
from .three_rules import ThreeRules


class Subsets(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.counting = Counting(self.label, self.facts.strength)
        self.spikes = Spikes(self.label, self.facts)
        self.flatten_the_penalty()
        self.drop_or_keep()
        self.double_the_models()
        self.cave_in()
        self.leap_between_spikes()
        self.compare_three_rules()
        self.single_out_the_lasso()

    def flatten_the_penalty(self) -> None:
        it = self.counting
        sizes = Formula(self.label("sizes"), (1000, 135), size=68, align="left", max_width=800)
        count = Formula(self.label("count"), (1000, 135), size=68, align="left", max_width=820)
        self.name = Text(
            self.label("subset_name"), (1000, 250), Ink.OTHER_NORM, size=Size.TITLE, align="left"
        )
        with self.beat("count"):
            self.play(fade_in(it), draw(it.price), until="bother")
            self.play(draw(sizes))
            self.play(pulse(it.price), on="absolute")
            self.play(it.power.to(0), morph(sizes, count), on="charge", seconds=2)
            self.play(draw(it.gap, it.price_name))
            self.play(fade_in(self.name), on="name")

    def drop_or_keep(self) -> None:
        it = self.counting
        self.hard = rule = HardRule(self.label, it)
        with self.beat("hard"):
            leaving = fade_out(self.name, it.price_name, it.gap, it.axis_name)
            self.play(leaving.during(0, 0.4), it.make_room(), dim(it.price), seconds=1.1)
            self.play(draw(it.loss, it.best_dot, it.fit_name), until="drop")
            self.play(draw(it.dropping))
            self.play(fade_in(it.square), on="square")
            self.play(draw(it.keeping), on="keep")
            self.play(draw(it.choice), fade_in(rule), on="rule")
            self.play(
                it.best_fit.to(1.03 * it.edge),
                draw(rule.rule, rule.root),
                on="more",
                until="otherwise",
            )
            self.play(it.best_fit.to(0.7 * it.edge), until="name")
            self.play(fade_in(rule.name))

    def double_the_models(self) -> None:
        it, rule, facts = self.counting, self.hard, self.facts
        self.cards = cards = Cards(self.label, facts.few.features)
        with self.beat("models"):
            self.play(
                fade_out(rule, rule.rule, rule.root, rule.name, it.choices, it.loss, it.best_dot)
            )
            self.play(
                it.fill_frame(), fade_in(it.price, it.gap, it.axis_name), on="many", seconds=1.3
            )
            self.play(
                fade_in(it.walker).during(0, 0.2),
                it.walker_at.to(0.4 * it.edge),
                on="slope",
                until="sure",
            )
            self.play(in_turn(self.clear_stage(), fade_in(cards), overlap=0.3), seconds=1)
            self.play(cards.features.to(3, linear), on="every", seconds=1.2)
            self.play(cards.features.to(5, linear), on="each", until="few")
            self.play(cards.features.to(facts.few.features, linear), seconds=2)
            self.play(cards.features.to(facts.many.features, quickening), on="forty", seconds=1.8)
            self.play(fade_in(cards.speck), seconds=0.4)
            self.wait(1)

    def cave_in(self) -> None:
        it = self.spikes
        with self.beat("cave"):
            self.play(in_turn(self.clear_stage(), fade_in(it, it.shape), overlap=0.3), seconds=1)
            self.play(fade_in(it.ring), seconds=1)
            self.play(draw(it.dial), on="raise", seconds=1.4)
            self.play(it.power.to(self.facts.power), on="turn", until="spikes")
            self.play(draw(it.tips))
            self.play(pulse(it.tips, it.ring), on="catching", seconds=1.2)

    def leap_between_spikes(self) -> None:
        it, facts = self.spikes, self.facts
        with self.beat("jump"):
            self.play(fade_out(it.ring, it.tips).during(0, 0.5), it.zoom_to(CORNER_VIEW), seconds=2)
            self.play(draw(it.chord), on="line", seconds=1.4)
            self.play(draw(it.outside), on="leave")
            self.play(fade_out(it.chord, it.outside), on="now", seconds=0.4)
            self.play(fade_in(it.fit, it.touching, it.contact, it.zero), seconds=0.6)
            self.play(it.center.to((facts.before + facts.after) / 2, quickening), until="leaps")
            self.play(it.center.to(facts.after, slowing), until="small")
            self.play(it.center.to(facts.before, there_and_back), until="downhill")
            self.play(fade_in(it.walker), seconds=0.4)
            self.play(it.along.to(facts.walk[1]), until="wrong", seconds=1.2)
            self.play(fade_in(it.stranded))

    def compare_three_rules(self) -> None:
        self.rules = it = ThreeRules(self.label, self.facts.strength)
        ridge, hard, soft = it.ridge_row, it.hard_row, it.soft_row
        curves, far = (it.proportional, it.hard, it.hard_jumps, it.soft), it.best_fit()
        with self.beat("three"):
            arrival = fade_in(it, it.unshrunk, curves, it.header, ridge.name, hard.name, soft.name)
            self.play(in_turn(self.clear_stage(), arrival, overlap=0.3), seconds=1.2)
            self.play(dim(curves[1:], to=0.2), pulse(ridge.name), on="ridge")
            self.play(fade_in(ridge.no_jump), pulse(it.proportional), on="smooth")
            self.play(fade_in(ridge.zeros), on="none")
            self.play(dim(it.proportional, to=0.2), fade_in(it.hard), pulse(hard.name), on="hard")
            self.play(fade_in(hard.zeros), draw(it.hard_zeros), on="hard_zeros")
            self.play(draw(it.hard_rider), on="large")
            self.play(it.best_fit.to(1.01 * it.hard_edge()), until="jumps")
            self.play(it.best_fit.to(0.3 * far), fade_in(hard.no_jump, it.hard_jumps))
            leaving = fade_out(it.hard_rider, it.hard_zeros)
            self.play(
                leaving,
                dim(it.hard, it.hard_jumps, to=0.2),
                fade_in(it.soft),
                pulse(soft.name),
                on="soft",
            )
            self.play(fade_in(soft.zeros), draw(it.soft_zeros, it.soft_rider), on="soft_zeros")
            self.play(
                fade_in(soft.no_jump).during(0, 0.4), it.best_fit.to(far), on="steady", seconds=1.4
            )
            self.play(draw(it.shortfall), fade_in(curves), on="pays", seconds=1.2)

    def single_out_the_lasso(self) -> None:
        self.family = it = Family(self.label, self.facts.power)
        with self.beat("result"):
            arrival = fade_in(it.lasso, it.lasso.name, it.lasso.tips)
            self.play(in_turn(self.clear_stage(), arrival, overlap=0.3), seconds=0.7)
            self.play(fade_in(it.above).during(0, 0.2), it.above.move_out(), until="gone")
            self.play(fade_in(it.above.name), draw(it.convex), until="below")
            self.play(fade_in(it.below).during(0, 0.2), it.below.move_out(), seconds=1.3)
            self.play(fade_in(it.below.name, it.below.tips), draw(it.corners))
            self.play(draw(it.both), pulse(it.lasso.shape), on="only", seconds=1.2)
            self.play(self.conclude("result"), on="lasso")
