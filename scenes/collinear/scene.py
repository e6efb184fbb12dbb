"""What L2 is for: when two features are near copies, ridge holds the coefficients steady."""

from collections.abc import Callable

import numpy as np

from reglecture.stage import (
    PANELS,
    SAFE,
    Box,
    Chapter,
    Derived,
    DotStyle,
    Group,
    Ink,
    Plane,
    Slider,
    Value,
    View,
    by_ratio,
    draw,
    fade_in,
    fade_out,
    pulse,
    swap,
)
from reglecture.stage.exhibits.viewfinder import viewfinder
from regmath import L1, L2, ElasticNet, Quadratic
from regmath.regression import Refits
from regmath.regression.collinearity import matched_radius, with_useless_feature

from .facts import Facts
from .refit_panel import RefitPanel

ROW = PANELS._replace(bottom=850)
LEFT, RIGHT = ROW.columns(1, 1)
FOUR = ROW._replace(bottom=796).columns(1, 1, 1, 1, gap=40)


class NearCopies(Chapter[Facts]):
    def construct(self) -> None:
        self.stretch_the_bowl_into_a_valley()
        self.refit_least_squares()
        self.refit_lasso()
        self.price_each_split()
        self.refit_ridge()
        self.blend_the_two()
        self.compare_all_four()

    def stretch_the_bowl_into_a_valley(self) -> None:
        facts = self.facts
        self.quadrant = View.of((0, 0), facts.truth.sum() * np.eye(2), facts.trail, margin=0.34)
        typical = np.quantile(facts.least_squares.points, [0.01, 0.99], axis=0)
        wide = View.of(typical, (0, 0), facts.truth.sum() * np.eye(2))
        # The room between the correlation and 1 shrinks by ratio, so the valley grows evenly.
        room, length = Value(1.0), Value(0.7 * wide.half_height)
        loss = Derived(lambda: facts.population.population_loss(1 - room()))
        self.free = plane = self.panel_of(facts.least_squares, RIGHT, wide, Ink.TEXT)
        plane.shown.set(0.0)
        self.data = self.features_in(LEFT, lambda: 1 - room())
        self.bold, *_ = bowl = plane.valley(loss, lambda: room() * length() ** 2)
        self.truth = Group(
            plane.dot(facts.truth, ring=True), plane.label(self.label("truth"), facts.truth, gap=90)
        )
        self.loss_name = plane.heading(self.label("loss"), Ink.LOSS)
        with self.beat("valley"):
            self.play(fade_in(self.data, plane, self.loss_name))
            self.play(draw(bowl, self.truth), seconds=1.5)
            stretch = room.to(1 - facts.correlation, way=by_ratio)
            longer = length.to(1.3 * wide.half_height, way=by_ratio)
            self.play(stretch, longer, on="copies", until="valley")
            self.play(pulse(self.bold), seconds=1)

    def panel_of(self, fits: Refits, box: Box, view: View, ink: Ink) -> RefitPanel:
        facts = self.facts
        every = facts.least_squares, facts.lasso, facts.ridge, facts.elastic_net
        greatest = max(it.error for it in every)
        return RefitPanel(self.label, box, view, ink, facts.least_squares.points, fits, greatest)

    def features_in(self, box: Box, correlation: Callable[[], float]) -> Group:
        """The sample whose fit was the last to appear."""
        plane = Plane(box, View(0, 0, 3, 3))
        plane.name_axes(*(self.label("feature", index=index) for index in (0, 1)))
        count = Derived(lambda: max(len(self.free.points()), 1))
        features = Derived(lambda: self.facts.population.features(correlation()))
        rows = plane.cloud(lambda: features()[count() - 1], DotStyle(Ink.TEXT, 6))
        number = plane.heading(
            lambda: self.label("sample", number=count()), Ink.QUIET, align="right", share=0.45
        )
        slider = Slider(
            box._replace(bottom=SAFE.bottom + 4),
            correlation,
            lambda: self.label("correlation", value=correlation()),
        )
        return Group(plane, rows, plane.heading(self.label("data"), share=0.5), number, slider)

    def refit_least_squares(self) -> None:
        plane = self.free
        self.free_name = plane.heading(self.label("least_squares"))
        with self.beat("least_squares"):
            name = swap(self.loss_name, self.free_name)
            self.play(fade_out(self.bold), self.retitle("refit"), name, seconds=0.5)
            one_by_one = plane.shown.to(1.0, lambda time: 0.05 * time + 0.95 * time**5)
            self.play(fade_in(plane.dots).during(0, 0.05), one_by_one, until="spread")
            self.play(draw(plane.variance), seconds=0.6)

    def refit_lasso(self) -> None:
        facts = self.facts
        self.sample = Value(facts.featured[0])
        self.lasso = panel = self.panel_of(facts.lasso, LEFT, self.quadrant, Ink.L1)
        diamond = panel.shape(L1(), facts.total), panel.heading(self.label("l1_name"), Ink.L1)
        self.flipping = panel.one_sample(self.sample, L1(), facts.total)
        readout, self.piles = panel.readout(panel.point), panel.piles()
        self.lasso_parts = Group(panel, diamond, panel.dots, panel.variance, self.piles)
        with self.beat("lasso"):
            self.play(swap(self.data, [panel, diamond]), self.retitle("lasso_title"), seconds=0.7)
            self.play(draw(self.flipping), fade_in(readout), on="valley", seconds=1.2)
            self.play(pulse(panel.outline), on="edge", seconds=1)
            self.try_two_samples()
        with self.beat("lasso_fits"):
            self.play(fade_out(self.flipping, readout), fade_in(panel.dots), seconds=0.6)
            self.play(panel.settled.to(1.0), seconds=1.6)
            self.play(fade_in(self.piles), draw(panel.variance), on="drops")

    def try_two_samples(self) -> None:
        for index, cue in ((1, "one"), (2, "other")):
            shift = self.sample.to(self.facts.featured[index], way=Quadratic.blend)
            self.play(shift, on=cue, seconds=1.3)

    def price_each_split(self) -> None:
        facts, lasso, turn = self.facts, self.lasso, Value(0.25)
        self.ridge = ridge = self.panel_of(facts.ridge, RIGHT, self.quadrant, Ink.L2)
        circle = ridge.shape(L2(), matched_radius(L2(), facts.total))
        name = ridge.heading(self.label("l2_name"), Ink.L2)
        self.ridge_parts = Group(ridge, circle, name, ridge.dots, ridge.variance)
        split = Derived(lambda: L1().boundary(facts.total, turn()))
        absolute, squared = lasso.price("l1_cost", L1(), split), ridge.price("l2_cost", L2(), split)
        edge = ridge.curve(facts.total * np.eye(2), Ink.L1, width=3, dashed=True)
        self.prices = Group(absolute, squared, edge)
        with self.beat("split"):
            fits = lasso.dots, lasso.variance, self.piles
            self.play(swap(fits, absolute), self.retitle("split_title"))
            self.play(turn.to(0.0), on="every", until="same")
            arrival = fade_in(ridge, name, circle, edge, squared).during(0.4, 1)
            self.play(self.clear_stage(self.lasso_parts, absolute).during(0, 0.4), arrival)
            self.play(turn.to(0.125), on="even", until="cheapest", seconds=1.4)

    def refit_ridge(self) -> None:
        lasso, ridge = self.lasso, self.ridge
        steady = ridge.one_sample(self.sample, L2(), matched_radius(L2(), self.facts.total))
        shown = self.flipping, steady, lasso.readout(lasso.point), ridge.readout(ridge.point)
        with self.beat("ridge"):
            self.play(swap(self.prices, shown), self.retitle("ridge_title"), seconds=0.6)
            self.try_two_samples()
            self.wait(0.7)
            self.play(swap(shown, [self.lasso_parts, ridge.dots]), seconds=0.7)
            self.play(ridge.settled.to(1.0), on="gather", seconds=1.5)
            self.play(draw(ridge.variance))

    def blend_the_two(self) -> None:
        facts, share = self.facts, Value(1.0)
        *boxes, large = ROW.columns(1, 1, 2, gap=40)
        self.close = View.of((0, 0), facts.total * np.eye(2), facts.truth, facts.trail, margin=0.3)
        self.net = panel = self.panel_of(facts.elastic_net, large, self.close, Ink.OTHER_NORM)
        net, final = Derived(lambda: ElasticNet(share())), ElasticNet(facts.l1_share)
        radius = matched_radius(final, facts.total)
        shape = panel.shape(net, lambda: matched_radius(net(), facts.total))
        name = panel.heading(self.label("elastic_net"), panel.ink)
        loss = Value(with_useless_feature(final, radius))
        self.trial = Group(panel.one_sample(loss, final, radius), panel.readout(panel.point))
        rule = panel.heading(self.label("net_rule"), align="right", share=0.65)
        pairs = list(zip((self.lasso, self.ridge), boxes, strict=True))
        with self.beat("elastic_net"):
            aside = [it for old, box in pairs for it in (old.box.to(box), old.zoom_to(self.close))]
            self.play(*aside, fade_out(self.lasso.axis_names), self.retitle("blend"), seconds=0.6)
            self.play(fade_in(panel, shape, name), seconds=0.4)
            self.play(share.to(facts.l1_share), fade_in(rule), on="blends", seconds=1.2)
            self.play(draw(self.trial), on="corners", seconds=1)
            self.play(loss.to(facts.featured[0], way=Quadratic.blend), on="curves", seconds=2.2)
        self.trial.include(rule)

    def compare_all_four(self) -> None:
        free, net = self.free, self.net
        panels = free, self.lasso, self.ridge, net
        free.box.set(FOUR[0])
        net.settled.set(1.0)
        truth, mean = self.facts.truth, self.facts.ridge.mean
        truths = [it.dot(truth, ring=True) for it in panels]
        name = self.ridge.label(self.label("truth_mark"), truth)
        miss = Group(
            self.ridge.curve([mean, truth], Ink.TEXT),
            self.ridge.label(self.label("bias_mark"), (mean + truth) / 2, angle=90, gap=56),
        )
        with self.beat("result"):
            moves = (it.box.to(box) for it, box in zip(panels, FOUR, strict=True))
            self.play(*moves, fade_out(self.trial).during(0, 0.3), self.retitle("result"))
            first = free, self.free_name, free.dots, free.variance, viewfinder(free, self.lasso)
            self.play(fade_in(first, net.dots, net.piles(), net.variance), seconds=0.5)
            self.play(draw(truths, name), on="truth", seconds=0.6)
            self.play(draw(miss), fade_in(it.bias for it in panels), on="bias")
