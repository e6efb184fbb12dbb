"""The first half: least squares, the lasso and ridge in the valley."""

from dataclasses import replace

import numpy as np

from reglecture.stage import (
    Chapter,
    Ink,
    Motion,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    pulse,
    quickening,
    slowing,
    swap,
    together,
)
from regmath import L1, L2

from .clouds import Cloud
from .copies import FeatureTraces, SameSum
from .facts import FIRST_SAMPLES, Facts
from .split_price import SplitPrice
from .valley import Budget, Valley


class ValleyBeats(Chapter[Facts]):
    def lay_out_the_plane(self) -> None:
        facts = self.facts
        self.valley = Valley(self.label, facts)
        self.diamond = Budget(self.label, self.valley, L1(), facts.total)
        self.circle = Budget(self.label, self.valley, L2(), facts.total)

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
