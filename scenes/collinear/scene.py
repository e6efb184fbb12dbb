"""What ridge is good for: when two features are near copies, it holds the coefficients steady."""

from dataclasses import replace

import numpy as np
from manim import Indicate

from reglecture.stage import (
    Chapter,
    Group,
    Ink,
    Motion,
    Size,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    morph,
    pulse,
    quickening,
    slowing,
    swap,
    together,
)
from reglecture.stage.layout import FRAME
from regmath import L1, L2

from .blend import Blend
from .clouds import Cloud, Race
from .column import variance_bars
from .copies import FeatureTraces, SameSum
from .facts import FIRST_SAMPLES, Facts
from .lifted_valley import LiftedValley, RidgeFormula
from .split_price import SplitPrice
from .valley import Budget, Valley


class NearCopies(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.valley = Valley(self.label, facts)
        self.diamond = Budget(self.label, self.valley, L1(), facts.total)
        self.circle = Budget(self.label, self.valley, L2(), facts.total)
        self.race = Race(self.label, facts, self.valley.plane)
        self.stretch_the_bowl_into_a_valley()
        self.scatter_the_best_fit()
        self.throw_the_lasso_between_corners()
        self.price_each_split()
        self.hold_ridge_steady()
        self.lift_the_valley()
        self.move_the_truth()
        self.mark_the_bias()
        self.blend_the_two()

    def stretch_the_bowl_into_a_valley(self) -> None:
        valley, shapes = self.valley, [self.diamond.region, self.circle.region]
        self.traces = traces = FeatureTraces(self.label, self.facts)
        line = SameSum(self.label, self.facts, valley)
        with self.beat("valley"):
            self.play(fade_in(valley.plane, self.diamond.region), seconds=0.4)
            self.play(draw(self.circle.region), self.diamond.fill.to(0.0), on="choose", seconds=1.1)
            self.play(fade_out(shapes, valley.plane), on="take", seconds=0.5)
            self.play(draw(traces), until="copies")
            self.play(traces.correlation.to(self.facts.correlation, slowing), until="data")
            self.play(traces.step_aside(), fade_in(valley.plane).during(0.5, 1), until="sum")
            self.play(draw(line.line, line.pins, line.pair, line.sum), seconds=1)
            sliding = in_turn(line.slid.to(0.6), line.slid.to(-0.7), line.slid.to(0.0))
            self.play(sliding, fade_out(line.pins).during(0, 0.15), on="split", until="bowl")
            self.play(swap([line.sum, line.line, line.pair], valley.bowl), seconds=0.4)
            self.play(valley.stretch(), until="end", seconds=1.8)

    def scatter_the_best_fit(self) -> None:
        facts, valley, traces = self.facts, self.valley, self.traces
        fits = replace(facts.least_squares, points=facts.least_squares.points[facts.order])
        self.free = free = Cloud(valley.plane, fits, Ink.TEXT, fits.points)
        free.shown.set(0.0)
        losses = facts.population.sample_losses(facts.correlation)[facts.order]
        hops = [
            together(
                valley.turn_into(losses[index]),
                traces.sample.to(index),
                jump(free.shown, index + 1.0).during(1, 1),
            )
            for index in range(len(FIRST_SAMPLES))
        ]
        self.spread = free.spread(self.label)
        with self.beat("least_squares"):
            self.play(valley.step_back(), fade_in(free.dots), seconds=0.8)
            self.play(in_turn(*hops), until="many", seconds=2)
            home = valley.turn_into(facts.population.population_loss(facts.correlation))
            rest = free.shown.to(facts.samples, quickening)
            self.play(rest, home, fade_out(valley.contour, valley.best_fit), until="spread")
            self.play(draw(self.spread), seconds=0.7)

    def throw_the_lasso_between_corners(self) -> None:
        valley, diamond, cloud = self.valley, self.diamond, self.race.lasso
        self.price = price = SplitPrice(self.label, valley.plane, self.facts.total)
        self.l1_words = diamond.name_and_rule("l1")
        self.shares = Group(cloud.pile_shares(self.label), cloud.variance(self.label))
        diamond.fill.set(0.14)
        edge = valley.plane.curve(self.facts.total * np.eye(2), Ink.L1, width=12)
        with self.beat("lasso"):
            leaving = fade_out(self.spread, self.traces, self.free.dots, valley.bands)
            arriving = fade_in(diamond.region, diamond.valley, self.l1_words)
            moves = valley.close_in(), valley.turn_into(self.facts.featured[0])
            self.play(leaving.during(0, 0.4), arriving.during(0.4, 1), *moves, seconds=1.1)
            self.play(pulse(diamond.contour), on="valley")
            self.play(draw(edge), on="edge")
            self.play(fade_in(price.probe, price.length), seconds=0.3)
            self.play(in_turn(*map(price.share.to, (0.85, 0.2))), on="every", until="noise")
            touch = valley.best_fit, diamond.contact, diamond.model
            self.play(swap([price.probe, price.length, edge], touch), seconds=0.5)
            self.play(self.next_sample(1), on="one", seconds=1.1)
            self.play(self.next_sample(2), on="other", seconds=1.1)
            self.play(swap(diamond.touch, cloud.dots), diamond.recede(), on="luck", seconds=0.5)
            self.play(cloud.settled.to(1.0), seconds=1.2)
            self.play(fade_in(cloud.piles, self.shares), seconds=0.4)

    def next_sample(self, index: int) -> Motion:
        return self.valley.turn_into(self.facts.featured[index])

    def price_each_split(self) -> None:
        price, circle, cloud = self.price, self.circle, self.race.lasso
        price.share.set(0.5)
        circle.grown.set(0.05)
        self.l2_words = circle.name_and_rule("l2")
        with self.beat("split"):
            fits = cloud.dots, cloud.piles, self.shares
            self.play(fade_out(fits), self.diamond.come_forward(), on="fairly")
            swelling = fade_in(circle.region).during(0, 0.2), circle.grown.to(1.0)
            self.play(
                *swelling,
                self.diamond.fill.to(0.0),
                swap(self.l1_words, self.l2_words),
                on="circle",
                until="touched",
                seconds=1.2,
            )
            self.play(draw(price.probe))
            self.play(draw(price.length), on="same")
            self.play(price.share.to(0.25), fade_out(self.l2_words), until="squares")
            self.play(fade_in(price.squares, price.area), price.raised.to(1.0))
            self.play(price.share.to(0.5), on="even", until="cheapest", seconds=1)
            self.play(pulse(price.squares, price.area, price.probe), on="shared")
            self.play(price.share.to(1.0), on="cornered", seconds=0.9)

    def hold_ridge_steady(self) -> None:
        price, circle, cloud = self.price, self.circle, self.race.ridge
        self.valley.loss.set(self.facts.featured[0])
        with self.beat("ridge"):
            prices = price.probe, price.length, price.squares, price.area
            self.play(
                swap(prices, [circle.touch, self.l2_words]), self.diamond.recede(), seconds=0.6
            )
            self.play(self.next_sample(1), on="one", seconds=1.1)
            self.play(self.next_sample(2), on="other", seconds=1.1)
            self.play(swap(circle.touch, cloud.dots), circle.recede(), on="gather", seconds=0.4)
            self.play(cloud.settled.to(1.0), fade_in(cloud.variance(self.label)), seconds=1.1)

    def lift_the_valley(self) -> None:
        valley, formula = self.valley, RidgeFormula(self.label)
        self.lifted = lifted = LiftedValley(self.label, self.facts, valley)
        with self.beat("formula"):
            self.play(
                self.clear_stage().during(0, 0.3),
                valley.plane.extent.to(FRAME),
                fade_in(lifted.surface, lifted.floor).during(0.15, 0.5),
                lifted.tilt(),
                on="why",
                until="plain",
                seconds=1.6,
            )
            self.play(draw(formula.plain), until="curvature", seconds=1)
            self.play(draw(formula.plain_name))
            self.play(draw(lifted.across), on="bends", seconds=1)
            self.play(draw(lifted.along), on="flat", seconds=1.2)
            spreading = fade_in(lifted.fits).during(0, 0.2), lifted.noise.to(1.0)
            self.play(*spreading, on="magnified", seconds=1.3)
            adding = morph(formula.plain, formula.ridge)
            renaming = swap(formula.plain_name, formula.ridge_name)
            self.play(adding, renaming, on="adds", seconds=1.2)
            self.play(pulse(lifted.along, lifted.across), on="every")
            self.play(draw(formula.reminder), on="like")
            added = formula.ridge["added"], formula.reminder["added"]
            self.play(*(Indicate(it, color=Ink.L2) for it in added), seconds=0.8)
            self.play(lifted.strength.to(self.facts.strength), on="lifts", until="end", seconds=2)

    def move_the_truth(self) -> None:
        facts, race, lifted = self.facts, self.race, self.lifted
        clouds = race.lasso.dots, race.lasso.piles, race.ridge.dots
        with self.beat("truths"):
            self.play(
                self.clear_stage(lifted.surface).during(0, 0.3),
                fade_out(lifted.surface).during(0.5, 0.9),
                fade_in(self.valley.plane, clouds, self.diamond.ghost, self.circle.ghost).during(
                    0.65, 1
                ),
                lifted.level(),
                seconds=1.6,
            )
            self.play(draw(race.marker), race.truth.to(facts.alike.truth), on="alike")
            self.play(fade_in(race.spokes[0], race.heading, race.errors[0]))
            self.play(fade_in(race.spokes[1], race.errors[1]), on="sharing")
            self.play(pulse(race.errors[1]), on="nearer")
            self.play(race.truth.to(facts.lone.truth), on="lone", until="still", seconds=1.5)
            self.play(pulse(race.spokes[1], race.errors[1]))
            self.play(pulse(race.spokes[0], race.errors[0]), on="wins")

    def mark_the_bias(self) -> None:
        facts, race, plane = self.facts, self.race, self.valley.plane
        self.free.opacity.set(0.25)
        middle = (facts.truth + facts.lasso.mean) / 2
        name = plane.label(self.label("bias_mark"), middle, angle=-30, gap=18, size=Size.TITLE)
        with self.beat("result"):
            scores = fade_out(race.spokes, race.heading, race.errors).during(0, 0.4)
            self.play(
                race.truth.to(facts.truth),
                plane.zoom_to(self.valley.nearest),
                scores,
                until="centered",
                seconds=1,
            )
            self.play(draw(race.lasso.center(), race.ridge.center()))
            self.play(pulse(race.marker), on="truth")
            self.misses = [cloud.bias(facts.truth) for cloud in (race.lasso, race.ridge)]
            self.play(draw(self.misses), on="shrink", seconds=1)
            self.play(draw(name), on="bias")
            self.play(fade_in(self.free.dots, variance_bars(self.label, facts)), on="variance")

    def blend_the_two(self) -> None:
        facts, valley = self.facts, self.valley
        self.net = net = Blend(self.label, valley, facts.total)
        valley.loss.set(valley.with_useless_feature)
        with self.beat("elastic_net"):
            both = self.diamond, self.circle
            self.play(
                self.clear_stage(valley.plane),
                valley.close_in(),
                fade_in(it.region for it in both),
                seconds=1,
            )
            self.play(draw(net.name), on="name")
            bulging = fade_in(net.region).during(0, 0.3), net.share.to(facts.l1_share)
            self.play(
                draw(net.penalty),
                *(it.recede() for it in both),
                *bulging,
                on="blends",
                until="shape",
                seconds=1.2,
            )
            self.play(draw(net.corners), on="corners")
            self.play(draw(net.touch), fade_out(net.corners), on="drop", seconds=1)
            self.play(pulse(net.region), on="curves")
            self.play(self.next_sample(1), on="copies", until="price", seconds=1.8)
            self.play(draw(net.mix), valley.plane.extent.to(valley.extent._replace(top=135)))
            self.play(net.share.to(1.0), on="tune", seconds=1.2)
            self.play(net.share.to(facts.l1_share), self.conclude("result"), seconds=1.2)
