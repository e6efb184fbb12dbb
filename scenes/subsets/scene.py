"""Counting features gives zeros too, but only p = 1 has corners on the axes and is convex."""

from reglecture.stage import (
    Chapter,
    Formula,
    Ink,
    Motion,
    Part,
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
    swap,
)
from regmath.thresholds import hard_shrinkage, proportional_shrinkage, soft_shrinkage

from .cards import Cards
from .carrying import carry
from .counting import Counting, HardRule
from .facts import Facts
from .family import Family
from .sheets import Sheets
from .spikes import Spikes
from .three_rules import ThreeRules


class Subsets(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.counting = Counting(self.label, self.facts.strength)
        self.spikes = Spikes(self.label, self.facts)
        # A beat that is skipped leaves no picture behind.
        for beat, show in (
            ("count", self.flatten_the_penalty),
            ("hard", self.drop_or_keep),
            ("models", self.double_the_models),
            ("cave", self.cave_in),
            ("jump", self.leap_between_spikes),
            ("three", self.compare_three_rules),
            ("result", self.single_out_the_lasso),
        ):
            if self.plays(beat):
                show()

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
        rule = HardRule(self.label, self.facts.strength)
        with self.beat("hard"):
            leaving = fade_out(self.name, it.price_name)
            self.play(leaving.during(0, 0.4), it.zoom_to(it.one_sided), seconds=1.1)
            self.play(draw(it.loss, it.best_dot, it.fit_name), until="drop")
            self.play(draw(it.dropping))
            self.play(fade_in(it.square), on="square")
            self.play(draw(it.keeping), on="keep")
            self.play(draw(it.choice), on="rule")
            writing = draw(it.rule).during(0, 0.5)
            self.play(it.best_fit.to(1.03 * it.edge), writing, on="more", until="edge")
            self.play(it.best_fit.to(0.7 * it.edge), on="past", seconds=0.6)
            rider = rule.rider(hard_shrinkage, it.best_fit())
            carrying = carry(it.choice.at(), rider.at(), Ink.ZERO)
            cut = self.cut_to(rule, rule.rule, rule.name, rider)
            self.play(cut, carrying, on="called", seconds=1)

    def double_the_models(self) -> None:
        it, facts = self.counting, self.facts
        self.cards = cards = Cards(self.label)
        sheets = Sheets(self.label, facts)
        with self.beat("models"):
            self.play(it.zoom_to(it.centered), seconds=0.1)
            count = it, it.price, it.gap, it.price_name, it.walker
            self.play(self.cut_to(count), on="slope", seconds=0.7)
            self.play(it.walker_at.to(0.4 * it.edge), until="many")
            growing = cards.grow_from(it.to_screen((0, 0)), it.walker_pixel())
            self.play(self.cut_to(cards, cards.key), growing, seconds=1.2)
            self.play(cards.features.to(2, linear), on="sure", until="every", seconds=1)
            self.play(cards.features.to(3, linear), on="each", seconds=1)
            self.play(cards.features.to(6, linear), fade_out(cards.key), on="doubles", until="few")
            self.play(cards.features.to(facts.few.features, slowing), seconds=0.5)
            handed_over = swap(cards.sheet, sheets.first).during(0, 0)
            leaving = fade_out(cards).during(0, 0.3)
            self.play(handed_over, leaving, sheets.make_room(), on="forty", seconds=0.7)
            self.play(sheets.multiply(), until="end", seconds=1.5)

    def cave_in(self) -> None:
        it, line = self.spikes, Counting(self.label, self.facts.strength)
        with self.beat("cave"):
            self.play(self.cut_to(line, line.price), seconds=1)
            self.play(fade_in(line.power_name), on="raise")
            self.play(line.power.to(0.0, linear), on="falls", until="zero", seconds=2)
            self.play(draw(line.gap))
            self.play(self.cut_to(it, it.shape, it.dial), on="between", seconds=0.8)
            self.play(fade_in(it.ring, it.ring_name), seconds=0.6)
            self.play(it.power.to(self.facts.power), on="caves", until="spikes")
            self.play(draw(it.tips))
            self.play(pulse(it.tips, it.ring), on="catching", seconds=1.2)

    def leap_between_spikes(self) -> None:
        it, facts = self.spikes, self.facts
        with self.beat("jump"):
            self.play(fade_out(it.ring, it.ring_name, it.tips, it.dial))
            self.play(draw(it.chord), on="line", seconds=1)
            self.play(draw(it.outside))
            self.play(pulse(it.outside), on="leave")
            self.play(fade_out(it.chord, it.outside), on="now", seconds=0.4)
            self.play(fade_in(it.fit, it.touching, it.contact, it.zero), seconds=0.6)
            self.play(it.center.to((facts.before + facts.after) / 2, quickening), until="leaps")
            self.play(it.center.to(facts.after, slowing), seconds=0.8)
            self.play(draw(it.leap))
            self.play(pulse(it.leap), on="small")
            self.play(swap(it.leap, it.walker), on="downhill", seconds=0.5)
            self.play(it.along.to(facts.walk[1]), until="wrong", seconds=1.2)
            self.play(fade_in(it.stranded))

    def compare_three_rules(self) -> None:
        it = ThreeRules(self.label, self.facts.strength)
        curves, far = (it.proportional, it.hard, it.hard_jumps, it.soft), it.best_fit()
        names = it.ridge_name, it.hard_name, it.soft_name, it.unshrunk_name
        with self.beat("three"):
            self.play(self.cut_to(it, it.unshrunk, curves, names), seconds=1.2)
            idle = dim(it.hard_name, it.soft_name)
            self.play(it.single_out(proportional_shrinkage), idle, draw(it.ridge_rider), on="ridge")
            self.play(it.best_fit.to(0.1 * far), until="none")
            self.play(fade_in(it.no_zeros), fade_out(it.ridge_rider))
            named = dim(it.ridge_name), fade_in(it.hard_name)
            self.play(it.single_out(hard_shrinkage), *named, on="hard")
            it.best_fit.set(far)
            self.play(swap(it.no_zeros, it.zeros), draw(it.hard_zeros), on="hard_zeros")
            self.play(draw(it.hard_rider), on="large")
            self.play(it.best_fit.to(1.01 * it.hard_edge()), until="jumps")
            self.play(it.best_fit.to(0.3 * far), draw(it.jump))
            leaving = fade_out(it.hard_rider, it.hard_zeros, it.zeros, it.jump)
            named = dim(it.hard_name), fade_in(it.soft_name)
            self.play(leaving, it.single_out(soft_shrinkage), *named, on="soft")
            self.play(fade_in(it.zeros), draw(it.soft_zeros, it.soft_rider), on="soft_zeros")
            self.play(it.best_fit.to(far), on="steady", until="pays", seconds=1)
            self.play(draw(it.shortfall))

    def single_out_the_lasso(self) -> None:
        it = Family(self.label, self.facts.power)
        with self.beat("result"):
            self.play(self.cut_to(it.lasso, it.lasso.name), seconds=0.7)
            self.play(fade_in(it.above).during(0, 0.2), it.above.move_out(), seconds=1.2)
            self.play(fade_in(it.above.name), seconds=0.3)
            self.play(it.above.drop_tips(), fade_in(it.no_corners), on="gone", seconds=0.7)
            self.play(fade_in(it.below).during(0, 0.2), it.below.move_out(), on="below", seconds=1)
            self.play(fade_in(it.below.name, it.not_convex), draw(it.chord), on="convexity")
            brackets = in_turn(fade_out(it.no_corners, it.not_convex), draw(it.corners, it.convex))
            self.play(brackets, on="exactly", seconds=1.2)
            self.play(pulse(it.lasso.shape), on="both")
            self.play(self.conclude("result"), swap(it.lasso.name, it.lasso_name), on="lasso")

    def cut_to(self, *parts: Part) -> Motion:
        return in_turn(self.clear_stage(), fade_in(*parts), overlap=0.3)
