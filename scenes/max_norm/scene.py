"""The square has corners too, but they lie on the diagonals: it gives ties, not zeros."""

import numpy as np
from manim import Write

from reglecture.stage import (
    SAFE,
    Ink,
    Plane,
    Size,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    together,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from reglecture.stage.exhibits.rounding import Rounding
from regmath import L1, MaxNorm, PNorm
from regmath.tip import Tip

from .ball_family import BallFamily, SmoothTip
from .facts import JUST_ABOVE_ONE
from .ties import Ties
from .two_shapes import FAN, LEFT, RIGHT, Corners, diagonals, view_with_fans


class Square(Ties):
    title_seconds = 2.5

    def construct(self) -> None:
        self.find_the_ties()
        if self.reaches("family"):
            self.turn_the_dial()
        if self.plays("result"):
            self.compare_the_corners()

    def turn_the_dial(self) -> None:
        facts, plane = self.facts, self.plane
        self.family = family = BallFamily(self.label, plane, facts.loss, facts.radius)
        rule = family.rule
        with self.beat("family"):
            with self.leaving("cloud"):
                family.place.set(0.0)
                wide = (
                    plane.zoom_to(family.view),
                    plane.box.to(SAFE),
                    plane.extent.to(family.extent),
                )
                arrival = fade_in(family.ball).during(0, 0.5), fade_in(family.dial).during(0.5, 1)
                clear = self.clear_stage(plane).during(0, 0.5)
                self.play(clear, *wide, *arrival, on="dial", seconds=1)
            self.play(family.go_to(2), on="round", seconds=0.6)
            self.play(family.go_to(np.inf), on="flat", seconds=0.6)
            writing = Write(rule["first"]), Write(rule["second"])
            self.play(*writing, family.go_to(1), on="raise", until="power", seconds=1)
            self.play(Write(rule["plus"]), on="add", seconds=0.5)
            self.play(*(Write(rule[it]) for it in ("open", "root", "bound")), on="root", seconds=1)
            self.play(fade_in(family.bowl), on="one")
            self.play(pulse(family.ball, family.contact), on="diamond")
            self.smooth_the_tip()
            self.play(family.go_to(2), on="to_circle", until="circle", seconds=1)
            self.play(family.go_to(np.inf), on="to_square", until="square", seconds=2)
            self.play(pulse(family.ball))
            if not self.plays("result"):
                room = plane.extent.to(family.extent._replace(top=UNDER_HEADLINE.top))
                self.play(in_turn(room, self.conclude("result")))

    def smooth_the_tip(self) -> None:
        facts, plane, family = self.facts, self.plane, self.family
        tip = Tip.nearest(facts.l1.point, facts.radius)
        close_up = SmoothTip(plane, PNorm(JUST_ABOVE_ONE), tip)
        aside = family.rule, family.dial, family.bowl
        point = facts.blunted.point
        words = self.label("coefficient_is", index=tip.across, value=point[tip.across])
        reading = plane.label(words, point, zero_or(Ink.TEXT, point), gap=40, size=Size.TITLE)
        self.play(family.go_to(JUST_ABOVE_ONE), fade_in(close_up.corner), on="above", seconds=1.2)
        dive = plane.zoom_to(close_up.view), fade_out(aside).during(0, 0.2)
        self.play(*dive, on="tip", seconds=1.4)
        self.play(fade_in(close_up.tangent).during(0, 0.2), close_up.roll.to(0.0), seconds=1.2)
        self.wait(0.8)
        back = (
            plane.zoom_to(family.view),
            fade_out(close_up.tangent, close_up.corner).during(0, 0.3),
        )
        self.play(*back, fade_in(aside, reading).during(0.8, 1), seconds=1.3)
        self.play(pulse(family.contact, reading), on="gone")
        self.play(fade_out(reading), on="to_circle", seconds=0.3)

    def compare_the_corners(self) -> None:
        right, radius = self.plane, self.facts.radius
        left = Plane(LEFT, view_with_fans(radius), bleed=True)
        left.extent.set(LEFT)
        self.halves = diamond, square = [
            Corners(self.label, plane, norm, radius)
            for plane, norm in ((left, L1()), (right, MaxNorm()))
        ]
        with self.beat("result"):
            with self.leaving("family"):
                clear = together(
                    self.clear_stage(right, self.family.ball), fade_out(right.axis_names)
                )
                aside = right.box.to(RIGHT), right.extent.to(RIGHT), right.zoom_to(left.view())
                arrival = fade_in(left, Rounding(left, radius), diamond.name, square.name)
                self.play(clear.during(0, 0.3), *aside, arrival.during(0.7, 1), seconds=1.3)
            self.add(diamond.fans, square.fans)
            fans = (it.fans.spread_to(FAN) for it in self.halves)
            ties = diagonals(right, (1 + FAN) * radius)
            self.play(*fans, draw(diamond.dots, square.dots, ties))
            self.play(draw(diamond.outcome, square.outcome), on="get")
            self.play(pulse(diamond.outcome), on="zeros")
            self.play(pulse(diamond.dots, left.axes), self.conclude("result"), on="axes")
