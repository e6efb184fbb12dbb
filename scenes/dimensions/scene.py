"""An ellipsoid meets the octahedron; then the lasso finds a few true features among many."""

import numpy as np

from reglecture.stage import (
    BOLD,
    Chapter,
    Derived,
    Group,
    Ink,
    Mix,
    Size,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    pulse,
    swap,
    together,
)

from .facts import Facts
from .many_coefficients import HALVES, Coefficients, Pulls, captions, data_table, scale
from .solids import BESIDE_WORDS, WHOLE, Solids
from .top_line import TopLine
from .trend import Trend


class Dimensions(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.solids = Solids(self.label, self.facts)
        self.top = TopLine(self.label)
        self.raise_the_octahedron()
        self.visit_its_parts()
        self.grow_the_ellipsoid()
        self.read_the_contact()
        self.try_the_sphere()
        if self.plays("trend"):
            self.count_on_a_fixed_budget()
        self.plant_a_few_among_many()
        self.smear_with_ridge()
        self.recover_with_the_lasso()
        self.compare_the_two()

    def raise_the_octahedron(self) -> None:
        it = self.solids
        self.floor = it.space.floor(self.facts.radius / 2, depth=0.8)
        with self.beat("solid"):
            self.play(fade_in(self.floor, it.axes[:2]), draw(it.gem), seconds=1.5)
            tilt = it.space.fly_to(it.viewpoint, *it.extent)
            self.play(tilt, on="survive", until="third", seconds=2.4)
            self.play(draw(it.axes[2]))
            self.play(it.depth.to(1.0), on="grows", seconds=1.8)

    def visit_its_parts(self) -> None:
        it = self.solids
        self.budget, self.edges = it.budget("l1"), it.gem.edges_in(Ink.ZERO, BOLD)
        sheet = it.sheet(int(np.abs(it.places["edge"]).argmin()))
        with self.beat("parts"):
            arrival = fade_in(self.budget, it.readout), it.name_part("vertex")
            self.play(
                it.space.box.to(BESIDE_WORDS),
                draw(it.corners, it.marker).during(0.3, 1),
                together(*arrival).during(0.6, 1),
                seconds=1.2,
            )
            self.play(it.spot.to(it.places["edge"]), it.name_part("edge"), on="edge", seconds=1.4)
            self.play(fade_in(sheet), on="plane")
            self.play(swap(sheet, self.edges), on="zero", seconds=1.2)
            self.play(it.spot.to(it.places["face"]), it.name_part("face"), on="only", seconds=1.2)

    def grow_the_ellipsoid(self) -> None:
        it, center = self.solids, self.facts.center
        name = it.space.label(self.label("named_best_fit"), center, size=Size.BODY)
        self.best_fit = Group(it.space.dot(center), name)
        with self.beat("grow"):
            self.play(
                fade_out(self.edges, it.corners, it.marker, it.readout, it.part).during(0, 0.4),
                together(fade_out(self.budget).during(0, 0.4), it.space.box.to(WHOLE)),
                it.space.plane.zoom_to(it.viewpoint.view_of(*it.with_ellipsoid())),
                together(draw(self.best_fit), fade_in(it.bubble), it.grown.to(0.4)).during(0.4, 1),
                seconds=1.8,
            )
            self.play(it.grown.to(1.0), on="grow", until="end", seconds=2)
            it.spot.set(self.facts.l1.point)
            self.play(draw(it.marker), pulse(it.bubble.outline), seconds=0.6)

    def read_the_contact(self) -> None:
        it, facts = self.solids, self.facts
        fan, ends = it.fan()
        tip = Value(ends[0])
        pull = it.space.label(self.label("pull"), tip, Ink.LOSS, angle=90, size=Size.BODY)
        self.fan = Group(fan, it.space.arrow(it.spot, tip, Ink.LOSS, width=8), pull)
        with self.beat("contact"):
            words = together(it.name_part(facts.contact), fade_in(self.budget, it.readout))
            self.play(it.space.box.to(BESIDE_WORDS), words.during(0.6, 1), seconds=1.4)
            self.play(pulse(it.marker, (it.readout[index] for index in facts.zeros)), on="zero")
            leaving = fade_out(it.bubble, self.best_fit, it.axes).during(0, 0.5)
            flight = it.space.fly_to(it.view_of_contact(), it.vertices, ends)
            self.play(flight, leaving, until="range", seconds=2)
            self.play(fade_in(self.fan), seconds=0.5)
            self.play(in_turn(tip.to(ends[-1]), tip.to(ends.mean(axis=0))), seconds=2.2)

    def try_the_sphere(self) -> None:
        it, ridge = self.solids, self.facts.l2
        with self.beat("sphere"):
            self.play(
                fade_out(self.fan, it.marker, it.readout, it.part).during(0, 0.3),
                it.space.fly_to(it.viewpoint, *it.with_ellipsoid()),
                swap(self.budget, it.budget("l2")),
                fade_out(it.gem),
                fade_in(it.sphere, it.bubble, it.axes).during(0.4, 1),
                it.level.to(ridge.loss),
                seconds=2,
            )
            it.spot.set(ridge.point)
            it.ink.set(Ink.L2)
            self.play(draw(it.marker), fade_in(it.readout))
            self.play(pulse(it.marker, it.readout), on="catch")

    def count_on_a_fixed_budget(self) -> None:
        trend = Trend(self.label, self.facts.sizes, self.facts.zero_share)
        with self.beat("trend"):
            self.play(self.clear_stage(), until="bowls")
            self.play(draw(trend.chart), seconds=3)
            self.play(trend.trace("l1"), on="share", until="most", seconds=2)
            self.play(pulse(trend.chart), on="fixed")
            self.play(pulse(trend.lines["l1"]), on="starves")
            self.play(trend.trace("l2"), on="ridge", seconds=1.5)

    def plant_a_few_among_many(self) -> None:
        recovery = self.facts.recovery
        self.truth = truth = Coefficients(np.full(recovery.features, 0.4), Ink.TEXT)
        truth.packed.set(1.0)
        truth.shown.set(0.0)
        self.is_ridge = Value(0.0)
        first, *others = recovery.perfect_fits
        ink = Derived(lambda: Mix(Ink.LOSS, Ink.L2, self.is_ridge()))
        self.fit = Coefficients(first, ink, HALVES["l2"])
        self.table, self.scale = data_table(self.label, recovery), scale(self.label, recovery)
        with self.beat("planted"):
            arrival = together(fade_in(truth).during(0, 0.1), truth.shown.to(1.0, linear))
            self.play(
                self.clear_stage().during(0, 0.25),
                arrival.during(0.2, 1),
                self.top.name("features").during(0.6, 1),
                until="only",
            )
            self.play(truth.values.to(recovery.truth), self.top.remark("planted"), seconds=1.4)
            self.play(self.top.remark("noisy"), on="noise")
            self.play(
                truth.packed.to(0.0),
                fade_in(self.table, self.scale).during(0.7, 1),
                together(self.top.name("truth"), self.top.remark("shape")),
                on="rows",
                seconds=2,
            )
            words = self.top.name("perfect", Ink.LOSS), self.top.remark("no_loss", Ink.LOSS)
            self.play(fade_in(self.fit), dim(truth, to=0.55), *words, on="endless")
            self.play(in_turn(*map(self.fit.values.to, others)), until="end", seconds=2)

    def smear_with_ridge(self) -> None:
        recovery = self.facts.recovery
        real, ten = recovery.truth != 0, Coefficients(recovery.truth, Ink.L2)
        self.shortfalls = Group(ten, ten.rings(real, Ink.L2))
        with self.beat("ridge"):
            words = self.top.name("l2_name", Ink.L2), self.top.remark("small_squares")
            self.play(self.is_ridge.to(1.0), *words)
            self.play(self.fit.values.to(recovery.ridge), on="squares", until="large")
            count = int(np.count_nonzero(recovery.ridge))
            self.play(self.top.remark("nonzero", Ink.L2, count=count), on="smears")
            self.play(fade_in(self.shortfalls), on="true", seconds=0.4)
            self.play(ten.values.to(recovery.ridge * real), until="end", seconds=1.2)

    def recover_with_the_lasso(self) -> None:
        recovery = self.facts.recovery
        self.pulls = pulls = Pulls(self.label, recovery)
        self.lasso = lasso = Coefficients(0 * recovery.lasso, Ink.L1, HALVES["l1"])
        self.false = lasso.rings((recovery.lasso != 0) & (recovery.truth == 0), Ink.NEAR_ZERO)
        with self.beat("recover"):
            words = self.top.name("l1_name", Ink.L1), self.top.remark("noise_pulls", Ink.LOSS)
            self.play(swap([self.fit, self.shortfalls, self.table], [lasso, pulls.dots]), *words)
            self.play(draw(pulls.gates), on="largest", seconds=1.4)
            self.play(
                pulls.values.to(recovery.lasso_pulls / recovery.strength),
                self.top.remark("lasso_pulls", Ink.LOSS),
                on="stay",
                seconds=1.4,
            )
            self.play(
                lasso.values.to(recovery.lasso), fade_in(pulls.at_gates), on="free", seconds=1.6
            )
            self.play(self.top.remark("found", Ink.L1), on="finds")
            self.play(draw(self.false), self.top.remark("found_and_false", Ink.L1), on="false")

    def compare_the_two(self) -> None:
        pulls = self.pulls
        with self.beat("result"):
            self.play(self.top.remark("errors"))
            self.play(fade_in(self.fit, self.shortfalls), dim(self.lasso), on="ridge")
            self.play(
                fade_out(self.fit, self.shortfalls, self.false),
                fade_in(self.lasso, self.truth),
                self.top.remark("planted"),
                on="sparse",
            )
            self.play(pulse(pulls.gates), self.top.remark("effects"), on="effects")
            leaving = pulls.dots, pulls.gates, pulls.at_gates
            self.play(swap(leaving, self.table), self.top.remark("unrelated"), on="unrelated")
            self.play(
                together(self.clear_stage(self.lasso), fade_in(self.fit)).during(0, 0.2),
                together(self.lasso.packed.to(1.0), self.fit.packed.to(1.0)),
                fade_in(captions(self.label, self.facts.recovery)).during(0.8, 1),
                on="so",
                seconds=2.2,
            )
            self.play(self.conclude("few_rows"))
