"""The best fits that give a zero fill a wedge at each corner, and only a line on the circle."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Chapter,
    CoefficientPlane,
    Derived,
    Group,
    Ink,
    Label,
    Size,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
    swap,
    zero_or,
)
from reglecture.stage.exhibits.orbit import ENDLESS, Follower, Orbit, Wedges
from reglecture.stage.exhibits.rounding import Rounding
from reglecture.stage.layout import FRAME
from regmath import L1
from regmath.orbit import ROUND, polar

from .facts import Facts
from .noisy_fits import EXTENTS, NoisyFits, view_of_the_wedge

RIGHT = 0
"""The corner whose wedge β̂ explores."""


class Sweep(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.send_the_best_fit_round()
        self.watch_it_stick()
        self.spread_the_fan()
        self.shade_the_strips()
        if self.plays("shear"):
            self.stretch_and_tilt_the_bowl()
        self.blunt_the_corners()
        self.compare_wedge_and_line()

    def send_the_best_fit_round(self) -> None:
        facts = self.facts
        self.orbit = orbit = Orbit(facts.radius, facts.lap, facts.opening)
        view = View.of((0, 0), facts.l1.point, facts.refits, L1().corners(0.6 * facts.radius))
        self.plane = plane = CoefficientPlane(self.label, SAFE, view, bleed=True)
        self.ball = ball = Rounding(plane, facts.radius, via=Ink.OTHER_NORM)
        self.follower = it = Follower(orbit, plane, ball.norm, ball.ink, self.label("best_fit"))
        self.bowl = Group(it.bands, it.contour, it.best_fit, it.contact)
        earlier = Group()
        with self.beat("doubt"):
            self.play(fade_in(plane, ball, self.bowl))
            self.play(pulse(it.contour, it.best_fit), on="data")
            for center in facts.refits:
                left = earlier.include(plane.dot(orbit.center(), Ink.QUIET, radius=8))
                self.play(
                    orbit.move_to(center), fade_in(left).during(0, 0.3), on="sample", seconds=1
                )
            self.play(orbit.reshape(ROUND), fade_out(earlier), on="round", seconds=1.5)
            onto_the_lap = orbit.move_to(polar(facts.lap, it.within_arc(RIGHT - 1, 1.03)))
            wider = plane.zoom_to(orbit.view), draw(it.track)
            self.play(onto_the_lap, *wider, on="uncorrelated", until="every", seconds=2)
            self.add(it.trace)
            self.play(orbit.go_round(), until="end", seconds=4.5)

    def watch_it_stick(self) -> None:
        orbit, it, plane = self.orbit, self.follower, self.plane
        near = View(0.55 * orbit.lap, 0, orbit.lap, 0.66 * orbit.lap)
        second = Derived(lambda: float(it.best().point[1]))
        self.reading = plane.label(
            lambda: self.label("coefficient_is", index=1, value=second()),
            lambda: it.best().point,
            lambda: zero_or(self.ball.ink(), second()),
            angle=157.5,
            gap=100,
            size=50,
        )
        with self.beat("stick"):
            self.play(fade_in(self.reading))
            slide = orbit.turn_to(it.within_arc(RIGHT, 0.01))
            self.play(slide, plane.zoom_to(near), on="slides", until="corner", seconds=1.5)
            self.play(pulse(it.contact, self.reading), seconds=0.6)
            self.play(orbit.turn_to(it.within_arc(RIGHT, 0.9)), until="end", seconds=2)

    def spread_the_fan(self) -> None:
        orbit, it, plane, wedges = self.orbit, self.follower, self.plane, self.follower.wedges
        corner = L1().corners(orbit.radius)[RIGHT]
        fan = orbit.lap / orbit.radius - 0.5
        self.pull = plane.arrow(
            corner, lambda: corner + 0.9 * (orbit.center() - corner), Ink.LOSS, width=9
        )
        self.zeros = [
            plane.label(
                self.label("coefficient_is", index=index, value=0),
                point,
                Ink.ZERO,
                angle=angle,
                size=Size.TITLE,
            )
            for index, point, angle in zip(
                (1, 0, 1, 0),
                L1().corners(orbit.lap) * (1.65, 0.97),
                (45, 0, 135, 0),
                strict=True,
            )
        ]
        with self.beat("wedges"):
            self.play(fade_out(it.track, it.trace), dim(it.contour, to=0.5))
            self.play(draw(self.pull), on="pull", seconds=1.2)
            self.add(wedges)
            self.play(wedges.spread_to(fan, RIGHT), pulse(it.contact), on="corner")
            self.play(orbit.turn_to(it.within_arc(RIGHT, 0.08)), until="fan", seconds=1.5)
            self.play(orbit.move_to(self.facts.typical_fit), pulse(wedges), seconds=0.8)
            self.play(wedges.spread_to(ENDLESS, RIGHT), on="wedge", until="every", seconds=1.5)
            wider = plane.zoom_to(orbit.view), fade_out(self.pull, self.reading).during(0, 0.4)
            self.play(*wider, wedges.spread_to(ENDLESS), until="zero", seconds=1.5)
            self.play(draw(self.zeros))

    def shade_the_strips(self) -> None:
        orbit, it = self.orbit, self.follower
        self.kept = [
            self.plane.label(self.label("no_zero"), polar(orbit.lap, angle), angle=turn, size=50)
            for angle, turn in ((0.75 * np.pi, 270), (1.25 * np.pi, 90), (-0.25 * np.pi, 90))
        ]
        with self.beat("strips"):
            self.play(fade_in(it.wedges.strips, it.contour, self.kept), on="strips")
            self.play(orbit.move_to(polar(0.68 * orbit.lap, np.pi / 4)), on="edge", seconds=1.4)

    def stretch_and_tilt_the_bowl(self) -> None:
        orbit = self.orbit
        with self.beat("shear"):
            self.play(fade_out(self.kept, self.zeros), seconds=0.4)
            self.play(orbit.reshape(self.facts.stretched), on="stretch", until="tilt", seconds=1.4)
            self.play(orbit.reshape(self.facts.tilted), until="remain", seconds=1.8)
            self.play(pulse(self.follower.wedges), seconds=1.2)
            self.play(orbit.reshape(ROUND), on="round", seconds=1.2)

    def blunt_the_corners(self) -> None:
        orbit, it, ball, plane = self.orbit, self.follower, self.ball, self.plane
        self.blend = Group(
            Label(
                lambda: self.label("blend", l1=ball.norm().ratio, l2=1 - ball.norm().ratio),
                (390, 125),
                angle=0,
                size=50,
            )
        )
        name = Label(self.label("elastic_net"), (460, 250), Ink.OTHER_NORM, angle=0, size=58)
        with self.beat("smooth"):
            clear = fade_out(self.kept, self.zeros, it.wedges.strips).during(0, 0.5)
            view = View.of_budget(0.75 * orbit.lap, margin=0.04)
            closer = plane.zoom_to(view), orbit.move_to(self.facts.typical_fit)
            self.play(clear, *closer, fade_in(self.blend).during(0.5, 1), seconds=1.2)
            self.play(ball.sharpness.to(0.55), until="net", seconds=1.5)
            self.play(draw(name))
            self.play(ball.sharpness.to(0.2), on="round", until="until", seconds=1.5)
            self.play(ball.sharpness.to(0.0), fade_out(name), until="lines", seconds=1.5)
            self.play(pulse(it.wedges), seconds=0.6)

    def compare_wedge_and_line(self) -> None:
        facts, right = self.facts, self.plane
        view = view_of_the_wedge(facts)
        away = FRAME.width / 2 + 40
        left = CoefficientPlane(self.label, EXTENTS["l1"].inset(-away, 0, away), view, bleed=True)
        left.extent.set(EXTENTS["l1"].inset(-away, 0, away))
        wedges = Wedges(left, ROUND, L1(), facts.radius)
        self.halves = lasso, ridge = [
            NoisyFits(self.label, plane, facts, key) for plane, key in ((left, "l1"), (right, "l2"))
        ]
        parting = [
            motion
            for plane, key in ((left, "l1"), (right, "l2"))
            for motion in (plane.box.to(EXTENTS[key]), plane.extent.to(EXTENTS[key]))
        ]
        with self.beat("result"):
            self.add(left.grid, left.axes, Rounding(left, facts.radius), wedges)
            leaving = swap([self.bowl, self.blend, right.axis_names], [lasso.name, ridge.name])
            self.play(*parting, right.zoom_to(view), leaving, seconds=1.6)
            self.play(pulse(wedges), on="wedge", seconds=1)
            self.play(lasso.land(), on="noisy", until="line", seconds=2)
            self.play(pulse(self.follower.wedges), seconds=1)
            self.play(ridge.land(), on="ridge", until="end", seconds=2)
            self.play(self.conclude("result"))
