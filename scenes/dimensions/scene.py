"""An ellipsoid meets the octahedron; then the lasso finds a few true features among many."""

import numpy as np

from reglecture.stage import (
    BOLD,
    Chapter,
    Group,
    Ink,
    Size,
    Value,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)

from .facts import Facts
from .planted import PlantedTest
from .solids import BESIDE_WORDS, WHOLE, Solids
from .trend import Trend


class Dimensions(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.solids = Solids(self.label, self.facts)
        self.test = test = PlantedTest(self)
        if self.plays("solid"):
            self.raise_the_octahedron()
            self.visit_its_parts()
        if self.plays("grow"):
            self.grow_the_ellipsoid()
            self.read_the_contact()
        if self.plays("sphere"):
            self.try_the_sphere()
        if self.plays("trend"):
            self.count_on_a_fixed_budget()
        if self.plays("planted"):
            test.plant_a_few_among_many()
        if self.plays("ridge"):
            test.smear_with_ridge()
        if self.plays("recover"):
            test.recover_with_the_lasso()
        if self.plays("result"):
            test.compare_the_two()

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
        if not self.plays("parts"):
            return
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
        it = self.solids
        fan, ends = it.fan()
        tip = Value(ends[0])
        pull = it.space.label(self.label("pull"), tip, Ink.LOSS, angle=90, size=Size.BODY)
        self.fan = Group(fan, it.space.arrow(it.spot, tip, Ink.LOSS, width=8), pull)
        name, self.reading = it.name("l1"), it.reading(angle=0, gap=110)
        self.edge, self.frame = it.touched_edge(), Group(self.floor, it.axes)
        if not self.plays("contact"):
            return
        with self.beat("contact"):
            self.play(fade_in(name), draw(self.edge), pulse(it.marker))
            self.play(draw(self.reading), on="zero")
            self.wait(1)
            leaving = fade_out(it.bubble, self.best_fit, name, self.frame).during(0, 0.5)
            flight = it.space.fly_to(it.view_of_contact(), 0.4 * it.extent[1], 1.15 * ends)
            self.play(flight, leaving, until="range", seconds=1.6)
            self.play(fade_in(self.fan), seconds=0.5)
            self.play(in_turn(tip.to(ends[-1]), tip.to(ends.mean(axis=0))), seconds=2.2)

    def try_the_sphere(self) -> None:
        it, ridge = self.solids, self.facts.l2
        with self.beat("sphere"):
            self.play(
                fade_out(self.fan, self.edge, it.marker, self.reading).during(0, 0.3),
                it.space.fly_to(it.viewpoint, *it.with_ellipsoid()),
                fade_out(it.gem),
                fade_in(it.sphere, it.bubble, it.name("l2"), it.sphere_rule()).during(0.4, 1),
                fade_in(self.frame).during(0.6, 1),
                it.level.to(ridge.loss),
                seconds=2,
            )
            it.spot.set(ridge.point)
            it.ink.set(Ink.L2)
            self.play(draw(it.marker, reading := it.reading(angle=-28, gap=340)))
            self.play(pulse(it.marker, reading), on="catch")

    def count_on_a_fixed_budget(self) -> None:
        trend = Trend(self.label, self.facts.sizes, self.facts.zero_share)
        with self.beat("trend"):
            self.play(self.clear_stage(), until="bowls")
            self.play(draw(trend.chart), seconds=3)
            self.play(trend.trace("l1"), on="share", until="most", seconds=2)
            self.play(pulse(trend.chart), on="fixed")
            self.play(pulse(trend.lines["l1"]), on="starves")
            self.play(trend.trace("l2"), on="ridge", seconds=1.5)
