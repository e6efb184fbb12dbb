"""What ridge is good for: when two features are near copies, it holds the coefficients steady."""

from dataclasses import replace

import numpy as np
from manim import Indicate

from reglecture.stage import (
    Chapter,
    Ink,
    Motion,
    Value,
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
from regmath import L1, L2

from .blend import Blend
from .clouds import Cloud
from .copies import FeatureTraces, SameSum
from .facts import FIRST_SAMPLES, Facts
from .lifted_valley import LiftedValley
from .race import HALVES, Lane
from .ridge_formula import RidgeFormula
from .scores import Scores
from .split_price import SplitPrice
from .valley import PICTURE, Budget, Valley


class NearCopies(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.valley = Valley(self.label, facts)
        self.diamond = Budget(self.label, self.valley, L1(), facts.total)
        self.circle = Budget(self.label, self.valley, L2(), facts.total)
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
        traces = FeatureTraces(self.label, self.facts)
        line = SameSum(self.label, self.facts, valley)
        with self.beat("valley"):
            self.play(fade_in(valley.plane, self.diamond.region), seconds=0.4)
            self.play(draw(self.circle.region), self.diamond.fill.to(0.0), on="choose", seconds=0.7)
            self.play(fade_out(shapes, valley.plane), on="take", seconds=0.5)
            self.play(draw(traces), until="copies")
            self.play(traces.correlation.to(self.facts.correlation, slowing), until="data")
            self.play(swap(traces, valley.plane), on="pin", until="sum")
            self.play(draw(line.line, line.pins, line.pair, line.sum), seconds=1)
            sliding = in_turn(line.slid.to(0.6), line.slid.to(-0.7), line.slid.to(0.0))
            self.play(sliding, fade_out(line.pins).during(0, 0.15), on="split", until="bowl")
            self.play(swap([line.sum, line.line, line.pair], valley.bowl), seconds=0.4)
            named = fade_in(valley.correlation).during(0.8, 1)
            self.play(valley.stretch(), named, until="end", seconds=1.8)

    def scatter_the_best_fit(self) -> None:
        facts, valley = self.facts, self.valley
        fits = replace(facts.least_squares, points=facts.least_squares.points[facts.order])
        self.free = free = Cloud(valley.plane, fits, Ink.TEXT, fits.points)
        free.shown.set(0.0)
        losses = facts.population.sample_losses(facts.correlation)[facts.order]
        hops = [
            together(
                valley.turn_into(losses[index]),
                jump(free.shown, index + 1.0).during(1, 1),
            )
            for index in range(len(FIRST_SAMPLES))
        ]
        self.spread = free.spread(self.label)
        with self.beat("least_squares"):
            self.play(valley.step_back(), fade_in(free.dots), seconds=0.6)
            self.play(in_turn(*hops), until="far", seconds=1.5)
            home = valley.turn_into(facts.population.population_loss(facts.correlation))
            rest = free.shown.to(facts.samples, quickening)
            self.play(rest, home, fade_out(valley.contour, valley.best_fit), until="many")
            self.play(draw(self.spread), seconds=0.7)
            self.play(pulse(self.spread), on="spread")

    def throw_the_lasso_between_corners(self) -> None:
        facts, valley, diamond = self.facts, self.valley, self.diamond
        cloud = Cloud(valley.plane, facts.lasso, Ink.L1, facts.least_squares.points)
        self.price = price = SplitPrice(self.label, valley.plane, facts.total)
        self.l1_words = diamond.name_and_rule("l1")
        self.fits = cloud.dots, cloud.piles, cloud.spread(self.label), cloud.shares(self.label)
        diamond.fill.set(0.14)
        edge = valley.plane.curve(facts.total * np.eye(2), Ink.L1, width=12)
        with self.beat("lasso"):
            leaving = fade_out(self.spread, valley.correlation, self.free.dots, valley.bands)
            arriving = fade_in(diamond.region, diamond.valley, self.l1_words)
            moves = valley.close_in(), self.next_sample(0)
            self.play(leaving.during(0, 0.4), arriving.during(0.4, 1), *moves, seconds=1.1)
            self.play(pulse(diamond.contour), on="valley")
            self.play(draw(edge), on="edge")
            self.play(fade_in(price.probe, price.length), seconds=0.3)
            self.play(in_turn(*map(price.share.to, (0.85, 0.2))), on="every", until="noise")
            touch = diamond.touch, diamond.model
            self.play(swap([price.probe, price.length, edge], touch), seconds=0.5)
            self.play(self.next_sample(1), until="one")
            self.play(self.next_sample(2), on="other", seconds=0.5)
            self.play(swap(touch, cloud.dots), diamond.recede(), on="luck", seconds=0.4)
            self.play(cloud.settled.to(1.0), seconds=0.8)
            self.play(fade_in(self.fits), seconds=0.3)

    def next_sample(self, index: int) -> Motion:
        return self.valley.turn_into(self.facts.featured[index])

    def price_each_split(self) -> None:
        price, circle = self.price, self.circle
        price.share.set(0.5)
        circle.grown.set(0.05)
        self.l2_words = circle.name_and_rule("l2")
        with self.beat("split"):
            self.play(fade_out(self.fits), self.diamond.come_forward(), on="give")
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
            self.play(price.share.to(0.25), fade_out(self.l2_words), seconds=0.6)
            self.play(fade_in(price.squares, price.area), price.raised.to(1.0), on="squares")
            self.play(price.share.to(0.5), on="even", until="cheapest")
            self.play(pulse(price.squares, price.area, price.probe), on="shared")
            self.play(
                price.share.to(1.0), fade_in(price.even).during(0.6, 1), on="cornered", seconds=0.6
            )

    def hold_ridge_steady(self) -> None:
        facts, price, circle = self.facts, self.price, self.circle
        cloud = Cloud(self.valley.plane, facts.ridge, Ink.L2, facts.least_squares.points)
        self.valley.loss.set(facts.featured[0])
        prices = price.probe, price.length, price.squares, price.area, price.even
        touch = circle.touch, circle.model
        with self.beat("ridge"):
            self.play(swap(prices, [touch, self.l2_words]), self.diamond.recede(), seconds=0.6)
            self.play(self.next_sample(1), on="one", seconds=0.7)
            self.play(self.next_sample(2), until="other", seconds=0.9)
            self.play(swap(touch, cloud.dots), circle.recede(), on="gather", seconds=0.4)
            self.play(cloud.settled.to(1.0), seconds=0.8)
            self.play(fade_in(cloud.spread(self.label)), seconds=0.3)

    def lift_the_valley(self) -> None:
        self.lifted = lifted = LiftedValley(self.label, self.facts, self.valley)
        formula = RidgeFormula(self.label, self.facts.floor, lifted.strength)
        plain, ridge = formula.plain, formula.ridge
        with self.beat("formula"):
            self.play(self.clear_stage(self.valley.plane), fade_in(lifted.surface), on="why")
            self.play(lifted.tilt(), until="plain", seconds=1.2)
            self.play(draw(lifted.along), fade_in(formula.loss), seconds=0.5)
            self.play(draw(lifted.across), on="direction", until="fit")
            self.play(fade_in(plain))
            self.play(Indicate(plain["pull"], 1.08, Ink.TEXT), on="pull", seconds=0.8)
            self.play(Indicate(plain["curvature"], 1.15, Ink.TEXT), on="curvature", seconds=0.8)
            self.play(pulse(lifted.across), draw(lifted.across_name), on="bends")
            self.play(pulse(lifted.along), draw(lifted.along_name), on="flat")
            self.play(fade_out(formula.loss, lifted.across_name), on="small")
            spreading = fade_in(lifted.fits, formula.noisy).during(0, 0.3), lifted.noise.to(1.0)
            self.play(*spreading, fade_in(formula.magnified).during(0.7, 1), on="any", seconds=1.3)
            self.play(morph(plain, ridge), on="adds", seconds=1)
            lifting = lifted.strength.to(self.facts.strength, quickening)
            self.play(lifting, fade_in(formula.reminder).during(0, 0.2), on="like", until="lifts")
            self.play(swap(formula.reminder, formula.matrices), seconds=0.6)

    def move_the_truth(self) -> None:
        facts, self.truth = self.facts, Value(self.facts.truth)
        self.lanes = lasso, ridge = [
            Lane(self.label, facts, self.truth, norm, half)
            for norm, half in zip((L1(), L2()), HALVES, strict=True)
        ]
        self.scores = Scores(self.label, facts, self.lanes)
        lasso_miss, ridge_miss = self.scores.misses
        with self.beat("truths"):
            arriving = fade_in(lasso.picture, ridge.picture)
            self.play(in_turn(self.clear_stage(), arriving), on="closer")
            self.play(fade_in(lasso.star, ridge.star), self.truth.to(facts.alike.truth), on="alike")
            self.play(fade_in(lasso.spokes, lasso_miss), on="size")
            self.play(fade_in(ridge.spokes, ridge_miss), on="sharing")
            self.play(pulse(ridge_miss), on="nearer")
            self.play(self.truth.to(facts.lone.truth), on="lone", until="still", seconds=1.5)
            self.play(pulse(ridge.spokes, ridge_miss))
            self.play(pulse(lasso.spokes, lasso_miss), on="wins")

    def mark_the_bias(self) -> None:
        lanes, scores = self.lanes, self.scores
        with self.beat("result"):
            back = swap([scores.misses, *(it.spokes for it in lanes)], scores.first_truth)
            self.play(self.truth.to(self.facts.truth), back, on="cloud", seconds=0.7)
            self.play(draw(it.center for it in lanes), seconds=0.4)
            self.play(draw((it.bias, it.bias_name) for it in lanes), on="truth")
            self.play(pulse(it.bias for it in lanes), on="shrink")
            self.play(swap(scores.first_truth, scores.variances), on="bias", seconds=0.5)
            named = fade_in(scores.own_variances).during(0.6, 1)
            self.play(scores.shrunk.to(1.0), named, on="variance", seconds=1.1)

    def blend_the_two(self) -> None:
        facts, valley = self.facts, self.valley
        self.net = net = Blend(self.label, valley, facts.total)
        valley.loss.set(valley.with_useless_feature)
        valley.plane.box.set(PICTURE)
        both = diamond, circle = self.diamond, self.circle
        with self.beat("elastic_net"):
            arriving = fade_in(valley.plane, diamond.region, circle.region)
            self.play(
                in_turn(self.clear_stage(), arriving), valley.close_in().during(0, 0.5), on="each"
            )
            self.play(draw(net.name), on="name")
            bulging = fade_in(net.region).during(0, 0.3), net.share.to(facts.l1_share)
            words = draw(net.penalty), fade_in(net.mix)
            self.play(*words, *(it.recede() for it in both), *bulging, on="blends", until="shape")
            self.play(draw(net.corners), until="corners", seconds=0.5)
            self.play(draw(net.touch), fade_out(net.corners), on="drop", seconds=0.7)
            self.play(self.next_sample(1), on="curves", seconds=1.3)
            self.play(net.compare_with(diamond, circle), on="copies", seconds=0.6)
            room = valley.plane.extent.to(valley.extent._replace(top=135))
            self.play(in_turn(room, self.conclude("result")), on="stay")
            self.play(net.share.to(0.0), on="price", until="tune", seconds=0.8)
            self.play(net.share.to(1.0), until="mix", seconds=1.3)
            self.play(net.share.to(facts.l1_share), seconds=0.8)
