"""The best fits that give a zero fill a wedge at each corner, and only a line on the circle."""

import numpy as np

from reglecture.stage import (
    FRAME,
    Chapter,
    Derived,
    Group,
    Ink,
    Label,
    Motion,
    Size,
    View,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from reglecture.stage.exhibits.orbit import ENDLESS, LAP, Follower, Orbit, Wedges
from reglecture.stage.exhibits.rounding import Rounding
from reglecture.stage.exhibits.wide_plane import WidePlane
from regmath import L1
from regmath.orbit import ROUND, polar

from .facts import Facts
from .noisy_fits import BOXES, EXTENTS, NoisyFits, loupe, near_misses, view_of_the_wedge
from .zones import BOTTOM, LEFT, RIGHT, Zones

FAR_OUT = 1.7
"""In laps: how far β̂ goes along the wedge."""


class Sweep(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.send_the_best_fit_round()
        if self.reaches("stick"):
            self.watch_it_stick()
        if self.plays("wedges"):
            self.spread_the_fan()
        if self.plays("strips"):
            self.shade_the_strips()
        if self.plays("shear"):
            self.stretch_and_tilt_the_bowl()
        if self.reaches("smooth"):
            self.blunt_the_corners()
        if self.plays("result"):
            self.compare_wedge_and_line()

    def send_the_best_fit_round(self) -> None:
        facts = self.facts
        self.orbit = orbit = Orbit(facts.radius, facts.lap, facts.opening)
        view = View.of((0, 0), facts.l1.point, facts.refits, L1().corners(0.6 * facts.radius))
        self.plane = plane = WidePlane(self.label, view)
        self.ball = ball = Rounding(plane, facts.radius, via=Ink.OTHER_NORM)
        name = self.label("best_fit")
        self.follower = it = Follower(orbit, plane, ball.norm, ball.ink, name, name_angle=-50)
        self.bowl = Group(it.bands, it.contour, it.best_fit, it.contact)
        named = self.label("budget_is", value=facts.radius)
        budget = plane.label(named, polar(facts.radius, 1.25 * np.pi), Ink.L1, angle=225, size=50)
        earlier = Group()
        with self.beat("doubt"):
            self.play(fade_in(plane, ball, self.bowl))
            self.play(pulse(it.contour, it.best_fit), on="data")
            for center in facts.refits:
                left = earlier.include(plane.dot(orbit.center(), Ink.QUIET, radius=12))
                self.play(
                    orbit.move_to(center), fade_in(left).during(0, 0.3), on="sample", seconds=1
                )
            self.play(draw(budget), pulse(ball), on="fix")
            self.play(orbit.reshape(ROUND), fade_out(earlier), on="round", seconds=1.5)
            onto_the_lap = orbit.move_to(polar(facts.lap, it.within_arc(LEFT)))
            wider = plane.zoom_to(orbit.view), draw(it.track), fade_out(budget).during(0, 0.3)
            self.play(onto_the_lap, *wider, on="uncorrelated", until="every", seconds=2)
            self.play(orbit.turn_to(it.within_arc(BOTTOM, 1.03)), until="end", seconds=3)

    def watch_it_stick(self) -> None:
        orbit, it, plane = self.orbit, self.follower, self.plane
        near = View(0.55 * orbit.lap, 0, orbit.lap, 0.66 * orbit.lap)
        self.zones = zones = Zones(self.label, it)

        def round_to(share: float) -> Motion:
            return orbit.go_round((it.within_arc(RIGHT, share) - orbit.angle()) % LAP)

        with self.beat("stick"):
            self.add(it.trace)
            self.play(round_to(0.01), plane.zoom_to(near), on="slides", until="corner", seconds=1.5)
            self.play(pulse(it.contact), draw(zones.reading), seconds=0.6)
            named = fade_in(zones.arc_name).during(0.75, 1)
            self.play(round_to(0.9), named, until="end", seconds=2)

    def spread_the_fan(self) -> None:
        orbit, it, plane, wedges = self.orbit, self.follower, self.plane, self.follower.wedges
        zones, typical = self.zones, self.facts.typical_fit
        fan, longer = (laps * orbit.lap / orbit.radius - 0.5 for laps in (1, FAR_OUT))
        with self.beat("wedges"):
            self.play(draw(zones.pull), on="pull", seconds=1.2)
            self.add(wedges)
            lap = fade_out(it.track, it.trace, zones.arc_name).during(0.5, 1)
            self.play(wedges.spread_to(fan, RIGHT), lap, pulse(it.contact), on="corner")
            self.play(orbit.turn_to(it.within_arc(RIGHT, 0.08)), until="fan", seconds=1.5)
            noted = swap([it.bands, it.contour], zones.strength)
            self.play(orbit.move_to(typical), pulse(wedges), noted, seconds=0.8)
            outwards = orbit.move_to(FAR_OUT * typical), wedges.spread_to(longer, RIGHT)
            self.play(*outwards, on="farther", until="wedge", seconds=2)
            done = fade_out(zones.pull, zones.strength, zones.reading, plane.axis_names)
            back = plane.zoom_to(orbit.view), orbit.move_to(typical), done.during(0, 0.3)
            self.play(*back, wedges.spread_to(ENDLESS), until="every", seconds=1.5)
            self.play(draw(zones.zeros))
            self.play(pulse(wedges), on="zero")

    def shade_the_strips(self) -> None:
        orbit, it = self.orbit, self.follower
        with self.beat("strips"):
            self.play(fade_in(it.wedges.strips, self.zones.kept), on="strips")
            into_a_strip = orbit.move_to(polar(0.68 * orbit.lap, np.pi / 4))
            self.play(into_a_strip, fade_in(it.contour), seconds=1.2)
            self.play(fade_out(it.wedges.strips), pulse(it.contact), on="edge")

    def stretch_and_tilt_the_bowl(self) -> None:
        orbit = self.orbit
        with self.beat("shear"):
            names = self.zones.kept, self.zones.zeros
            self.play(fade_out(names), fade_in(self.follower.contour), seconds=0.4)
            self.play(orbit.reshape(self.facts.stretched), on="stretch", until="tilt", seconds=1.4)
            self.play(orbit.reshape(self.facts.tilted), until="remain", seconds=1.8)
            self.play(pulse(self.follower.wedges), seconds=1.2)
            self.play(orbit.reshape(ROUND), on="round", seconds=1.2)

    def blunt_the_corners(self) -> None:
        orbit, it, ball, plane = self.orbit, self.follower, self.ball, self.plane
        mix = Derived(lambda: self.label("blend", l1=ball.norm().ratio, l2=1 - ball.norm().ratio))
        self.blend = Label(mix, (250, 125), angle=0, size=Size.TITLE)
        name = Label(self.label("elastic_net"), (1180, 150), Ink.OTHER_NORM, angle=0, size=58)
        with self.beat("smooth"):
            clear = fade_out(self.zones.kept, self.zones.zeros, it.contour).during(0, 0.5)
            view = View.of_budget(orbit.radius, (orbit.lap, 0), (-orbit.lap, 0), margin=0.25)
            self.play(
                clear, plane.zoom_to(view), orbit.move_to(self.facts.typical_fit), seconds=1.2
            )
            blend = fade_in(self.blend).during(0.2, 0.5)
            self.play(ball.sharpness.to(0.55), blend, until="net", seconds=1.5)
            self.play(draw(name))
            self.play(ball.sharpness.to(0.2), on="round", until="until", seconds=1.5)
            self.play(ball.sharpness.to(0.0), until="closed", seconds=1)
            self.play(fade_out(name), seconds=0.4)
            self.play(pulse(it.wedges), on="lines", seconds=0.6)
            if not self.plays("result"):
                room = plane.extent.to(UNDER_HEADLINE), fade_out(self.blend)
                self.play(in_turn(together(*room), self.conclude("result")))

    def compare_wedge_and_line(self) -> None:
        facts, right = self.facts, self.plane
        view = view_of_the_wedge(facts)
        away = FRAME.width / 2 + 40
        left = WidePlane(self.label, view)
        left.box.set(BOXES["l1"].inset(-away, 0, away))
        left.extent.set(EXTENTS["l1"].inset(-away, 0, away))
        wedges = Wedges(left, ROUND, L1(), facts.radius)
        self.halves = lasso, ridge = [
            NoisyFits(self.label, plane, facts, key) for plane, key in ((left, "l1"), (right, "l2"))
        ]
        under_the_cloud = facts.lap * np.array([1, -0.42])
        caption = right.label(self.label("noisy"), under_the_cloud, angle=270, size=50)
        with self.beat("result"):
            with self.leaving("smooth"):
                self.add(left, Rounding(left, facts.radius), wedges)
                self.remove(*left.axis_names)
                leaving = fade_out(self.bowl, self.blend).during(0, 0.3)
                parting = lasso.take_its_half(), ridge.take_its_half()
                self.play(*parting, right.zoom_to(view), leaving, on="whole", seconds=1.2)
            self.play(fade_in(lasso.name, ridge.name), self.conclude("result"), seconds=0.5)
            self.play(pulse(wedges), on="wedge", seconds=1)
            landing = lasso.land(), ridge.land(), fade_in(lasso.tally, caption).during(0, 0.1)
            self.play(*landing, on="noisy", until="line", seconds=2)
            self.play(pulse(self.follower.wedges), fade_in(near_misses(right, facts)), seconds=0.8)
            self.play(swap(caption, loupe(self.label, right, facts)))
            self.play(draw(ridge.tally), on="ridge")
