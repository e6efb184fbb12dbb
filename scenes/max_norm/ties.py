"""The first half of the storyboard: the square, and why its corners give ties."""

import numpy as np

from reglecture.stage import (
    SAFE,
    THINKING_SECONDS,
    Chapter,
    Derived,
    Group,
    Ink,
    Live,
    Size,
    Text,
    View,
    count_down,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
)
from reglecture.stage.exhibits.orbit import Follower, Orbit
from reglecture.stage.exhibits.penalized_cloud import Flow
from reglecture.stage.exhibits.rounding import Rounding
from reglecture.stage.exhibits.wide_plane import WidePlane
from regmath import L1, MaxNorm
from regmath.orbit import ROUND, polar

from .facts import Facts
from .legs import Legs
from .pulled_fit import PulledFit
from .square import Ball
from .two_shapes import FAN, diagonals

PICTURE, WORDS = SAFE.columns(11, 6)
ABOVE_LEFT = 1
"""The corner of the square at which β̂ stops."""


class Ties(Chapter[Facts]):
    def find_the_ties(self) -> None:
        self.meet_the_square()
        with self.beat("think"):
            self.play(count_down(WORDS.at(0.5, 0.72)), seconds=THINKING_SECONDS)
        if self.reaches("sweep"):
            self.send_the_best_fit_round()
        if self.reaches("ties"):
            self.name_the_ties()
        if self.reaches("cloud"):
            self.pull_one_fit_and_then_a_cloud()

    def meet_the_square(self) -> None:
        radius = self.facts.radius
        view = View.of_budget(radius, margin=0.3)
        self.plane = plane = WidePlane(self.label, view)
        self.diamond = Rounding(plane, radius)
        self.one_fit = PulledFit(self.label, plane, self.facts.one_fit.loss)
        self.square = Ball(plane, radius, self.one_fit.size)
        self.tips = [plane.dot(at, Ink.ZERO, radius=14) for at in L1().corners(radius)]
        corners, limits = self.square.corners, self.square.limits
        self.name = self.beside(self.label("max_name"), 280)
        self.rule = self.beside(self.label("max_rule", bound=radius), 390)
        with self.beat("meet"):
            self.play(fade_in(plane), draw(self.diamond), seconds=1.5)
            self.play(draw(self.tips), on="tips")
            self.play(plane.box.to(PICTURE), on="any", seconds=1.5)
            self.play(draw(self.rule), dim(self.diamond, self.tips), on="limit", seconds=1.2)
            self.play(in_turn(*map(fade_in, limits)), on="largest", until="max", seconds=1.5)
            self.play(draw(self.name))
            self.play(draw(self.square), fade_out(limits), on="allows", until="square", seconds=1.2)
            self.play(in_turn(*map(draw, corners), overlap=0.5), on="ask")
            self.play(fade_in(self.diamond, self.tips), pulse(corners), on="sharp")
            self.play(fade_out(self.diamond, self.tips), pulse(corners), on="guess")

    def send_the_best_fit_round(self) -> None:
        facts, plane = self.facts, self.plane
        self.orbit = orbit = Orbit(facts.radius, facts.lap, ROUND.moved_to(polar(facts.lap, 0.1)))
        self.follower = it = Follower(
            orbit, plane, MaxNorm(), Ink.OTHER_NORM, self.label("best_fit"), name_angle=135
        )
        solution = Derived(lambda: it.best().point)
        pull = plane.arrow(
            solution, lambda: 0.12 * solution() + 0.88 * orbit.center(), Ink.LOSS, width=9
        )
        bowl = Group(it.bands, it.contour, it.track, it.trace)
        with self.beat("sweep"):
            leaving = self.square.corners, self.name, self.rule
            arrival = swap(leaving, [bowl, it.best_fit, it.contact])
            self.play(plane.zoom_to(orbit.view), plane.box.to(SAFE), arrival, seconds=1)
            self.play(
                orbit.go_round(it.within_arc(ABOVE_LEFT, 0.95) - orbit.angle()),
                until="usual",
                seconds=3.5,
            )
            self.add(it.wedges)
            fan = it.wedges.spread_to(0.5 * facts.lap / facts.radius, ABOVE_LEFT)
            self.play(fan, swap(bowl, pull), until="resists", seconds=1)
            swing = orbit.turn_to(it.within_arc(ABOVE_LEFT, 0.2))
            self.play(swing, it.wedges.spread_to(2 * FAN), until="end", seconds=1.6)

    def name_the_ties(self) -> None:
        plane, orbit, it, radius = self.plane, self.orbit, self.follower, self.facts.radius
        self.diagonals = diagonals(plane, 3 * max(orbit.lap, self.facts.cloud.reach))
        legs = Legs(self.label, plane, lambda: it.best().point, angles=(90, 180))
        at = 1.2 * radius * np.ones(2)
        tie = plane.label(self.label("tie_rule"), at, angle=-20, size=Size.TITLE)
        crossings = [plane.dot(at, Ink.ZERO, radius=11) for at in L1().corners(radius)]
        with self.beat("ties"):
            near = View.of_budget(radius, margin=0.5)
            closer = plane.zoom_to(near), orbit.move_to(radius * np.array([-1.8, 1.3]))
            self.play(*closer, it.wedges.spread_to(FAN), on="corners", seconds=1.2)
            self.play(draw(self.diagonals), fade_out(it.wedges), on="diagonals", seconds=1.2)
            self.play(draw(legs), on="same")
            self.play(draw(tie))
            self.play(pulse(tie), on="ties")
            self.play(swap(legs, crossings), on="axes")
            past_the_axis = orbit.move_to(orbit.center() * (1, -0.6))
            self.play(
                past_the_axis, fade_out(tie).during(0, 0.1), on="flat", until="end", seconds=2.5
            )

    def pull_one_fit_and_then_a_cloud(self) -> None:
        plane, cloud, fit = self.plane, self.facts.cloud, self.facts.one_fit
        one_fit, square = self.one_fit, self.square
        strength, (larger, smaller) = one_fit.strength, one_fit.legs
        meter = self.beside(lambda: self.label("strength_now", value=strength()), 390, Ink.TEXT)
        objective = self.beside(self.label("max_objective"), 280, Ink.TEXT)
        flow = Flow(self.label, plane, cloud, MaxNorm())
        with self.beat("cloud"):
            with self.leaving("ties"):
                clear = self.clear_stage(plane, self.diagonals, square).during(0, 0.4)
                closer = plane.zoom_to(View.of_budget(fit.loss.center.max())), plane.box.to(PICTURE)
                arrival = fade_in(objective, one_fit, meter).during(0.6, 1)
                self.play(clear, *closer, square.freed.to(1.0), arrival, seconds=1.6)
            self.play(pulse(larger, objective), dim(smaller, to=0.6), on="charged")
            level = fade_in(smaller).during(0.8, 1)
            self.play(strength.to(fit.meets), level, on="down", until="meets", seconds=1.5)
            self.play(strength.to(fit.ends), on="together", until="why", seconds=1.5)
            whole = plane.zoom_to(View.of_budget(cloud.reach, margin=0.04))
            self.play(whole, fade_out(one_fit, meter, square), fade_in(flow.dots), seconds=1)
            closer_still = plane.zoom_to(View.of(cloud.solved(MaxNorm(), cloud.strength).point))
            landing = flow.pull(), fade_out(self.diagonals).during(0.4, 1)
            self.play(*landing, closer_still, on="pull", until="done", seconds=1.8)
            self.play(draw(self.beside(self.label("tie_share"), 390, Ink.TEXT)))

    def beside(self, words: Live[str], y: float, ink: Ink = Ink.OTHER_NORM) -> Text:
        return Text(
            words, (WORDS.left, y), ink, size=Size.TITLE, align="left", max_width=WORDS.width
        )
