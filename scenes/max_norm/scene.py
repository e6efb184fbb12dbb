"""The square has corners too, but they lie on the diagonals: it gives ties, not zeros."""

import numpy as np
from manim import Write

from reglecture.stage import (
    THINKING_SECONDS,
    Box,
    Chapter,
    CoefficientPlane,
    Derived,
    Formula,
    Group,
    Ink,
    Layer,
    Plane,
    Size,
    Text,
    Value,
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
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.exhibits.orbit import ENDLESS, Follower, Orbit
from reglecture.stage.exhibits.penalized_cloud import Flow
from reglecture.stage.exhibits.rounding import Rounding
from reglecture.stage.layout import SAFE
from regmath import L1, MaxNorm, penalized
from regmath.orbit import ROUND

from .ball_family import BallFamily
from .column import COLUMN, EXTENT, PICTURE, SizeBars, tie_ink
from .facts import JUST_ABOVE_ONE, Facts
from .two_shapes import FAN, LEFT, RIGHT, Corners, view_with_fans

DIAL = Box(COLUMN.left + 20, 330, COLUMN.right - 30, 450)
ABOVE_RIGHT = 0
"""The corner of the square that β̂ visits."""


class Square(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.meet_the_square()
        with self.beat("think"):
            self.play(count_down(COLUMN.at(0.5, 0.62)), seconds=THINKING_SECONDS)
        self.send_the_best_fit_round()
        self.name_the_ties()
        self.pull_one_fit_and_then_a_cloud()
        self.turn_the_dial()
        self.compare_the_corners()

    def meet_the_square(self) -> None:
        radius = self.facts.radius
        view = View.of_budget(radius, margin=0.3)
        self.plane = plane = CoefficientPlane(self.label, SAFE, view, bleed=True)
        self.diamond = Rounding(plane, radius)
        outline = MaxNorm().outline(radius)
        self.square = Group(
            plane.area(outline, Ink.OTHER_NORM, fill=0.16),
            plane.curve(outline, Ink.OTHER_NORM, width=STROKE, layer=Layer.REGION),
        )
        self.tips = [plane.dot(at, Ink.ZERO, radius=14) for at in L1().corners(radius)]
        self.corners = [
            plane.dot(at, Ink.OTHER_NORM, radius=14) for at in MaxNorm().corners(radius)
        ]
        bands = (MaxNorm().corners(radius) * stretch for stretch in ((1, 4), (4, 1)))
        limits = [plane.area(band, Ink.OTHER_NORM, fill=0.12) for band in bands]
        self.name = self.beside("max_name", 130)
        self.rule = self.beside("max_rule", 240, bound=radius)
        with self.beat("meet"):
            self.play(fade_in(plane), draw(self.diamond), seconds=1.5)
            self.play(draw(self.tips), on="tips")
            self.play(plane.box.to(PICTURE), plane.extent.to(EXTENT), on="any", seconds=1.5)
            self.play(draw(self.rule), dim(self.diamond, self.tips), on="limit", seconds=1.2)
            self.play(in_turn(*map(fade_in, limits)), on="largest", until="max", seconds=1.5)
            self.play(draw(self.name))
            self.play(draw(self.square), fade_out(limits), on="allows", until="square", seconds=1.2)
            self.play(in_turn(*map(draw, self.corners), overlap=0.5), on="ask")
            self.play(fade_in(self.diamond, self.tips), pulse(self.corners), on="sharp")
            self.play(fade_out(self.diamond, self.tips), pulse(self.corners), on="guess")

    def send_the_best_fit_round(self) -> None:
        facts, plane = self.facts, self.plane
        self.orbit = orbit = Orbit(facts.radius, facts.lap, ROUND.moved_to((facts.lap, 0)))
        name = self.label("best_fit")
        self.follower = it = Follower(orbit, plane, MaxNorm(), Ink.TEXT, name)
        orbit.angle.set(it.within_arc(ABOVE_RIGHT, 0.2))
        self.bars = SizeBars(
            self.label, lambda: it.best().point, facts.radius, lambda _: tie_ink(it.best().point)
        )
        self.bowl = Group(it.best_fit, it.bands, it.contour, it.contact)
        with self.beat("sweep"):
            arrival = swap(self.corners, [self.bowl, it.track, it.trace, self.bars])
            self.play(plane.zoom_to(orbit.view), arrival, seconds=1)
            self.play(orbit.go_round(), until="resists", seconds=5)
            self.add(it.wedges)
            opening = it.wedges.spread_to(ENDLESS), fade_out(it.track, it.trace)
            self.play(*opening, orbit.turn_to(it.within_arc(ABOVE_RIGHT, 0.85)), seconds=1.6)

    def name_the_ties(self) -> None:
        plane, orbit, radius = self.plane, self.orbit, self.facts.radius
        far = 3 * max(orbit.lap, self.facts.cloud.reach)
        self.diagonals = [
            plane.curve([-end, end], Ink.OTHER_NORM, width=2.5, dashed=True, layer=Layer.FAINT)
            for end in MaxNorm().corners(far)[:2]
        ]
        self.tie = self.beside("tie_rule", 440)
        crossings = [plane.dot(at, Ink.ZERO, radius=9) for at in L1().corners(radius)]
        with self.beat("ties"):
            near = View.of(radius * np.array([(-1.1, -1.4), (2.3, 1.4)]), margin=0.08)
            closer = plane.zoom_to(near), orbit.move_to(radius * np.array([1.7, 1.25]))
            self.play(*closer, draw(self.corners), on="corners", seconds=1.2)
            self.play(draw(self.diagonals), on="diagonals", seconds=1.2)
            self.play(pulse(self.bars), on="same", seconds=1)
            self.play(draw(self.tie), on="ties")
            self.play(draw(crossings), on="axes")
            past_the_axis = orbit.move_to(orbit.center() * (1, -1))
            self.play(past_the_axis, on="flat", until="end", seconds=2.5)

    def pull_one_fit_and_then_a_cloud(self) -> None:
        plane, cloud, fit = self.plane, self.facts.cloud, self.facts.one_fit
        strength = Value(0.0)
        path = Derived(lambda: penalized(fit.loss, MaxNorm(), np.linspace(0, strength(), 80)).point)
        point = Derived(lambda: path()[-1])
        self.pulled = plane.dot(point, lambda: tie_ink(point()), radius=14, glow=True)
        trail = plane.curve(path, Ink.OTHER_NORM, width=7)
        start = plane.best_fit(fit.loss.center)
        bars = SizeBars(
            self.label,
            point,
            fit.loss.center.max(),
            lambda index: Ink.OTHER_NORM if point()[index] == point().max() else Ink.QUIET,
        )
        objective = self.beside("max_objective", 240, ink=Ink.TEXT)
        meter = Text(
            lambda: self.label("strength_now", value=strength()),
            (COLUMN.left, 440),
            size=Size.TITLE,
            align="left",
        )
        self.flow = flow = Flow(self.label, plane, cloud, MaxNorm())
        tally = self.beside("tie_share", 640)
        with self.beat("cloud"):
            clear = self.clear_stage(plane, self.name, self.diagonals).during(0, 0.4)
            closer = plane.zoom_to(View.of((0, 0), fit.loss.center, margin=0.5))
            arrival = fade_in(objective, meter, bars, start, trail, self.pulled).during(0.6, 1)
            self.play(clear, closer, arrival, seconds=1.6)
            self.play(pulse(bars.parts[0], objective), on="charged")
            self.play(strength.to(fit.meets), on="down", until="meets", seconds=1.5)
            self.play(strength.to(fit.ends), on="together", until="why", seconds=1.5)
            whole = plane.zoom_to(View.of_budget(cloud.reach, margin=0.04))
            self.play(whole, swap([meter, bars, start, trail, self.pulled], flow.dots), seconds=1.2)
            closer = plane.zoom_to(View.of(cloud.solved(MaxNorm(), cloud.strength).point))
            self.play(flow.pull(), closer, on="pull", until="done", seconds=1.8)
            self.play(draw(tally))

    def turn_the_dial(self) -> None:
        facts, plane = self.facts, self.plane
        self.family = family = BallFamily(self.label, plane, DIAL, facts.loss, facts.radius)
        rule = Formula(
            self.label("p_formula"),
            (COLUMN.left, 170),
            size=54,
            align="left",
            max_width=COLUMN.width,
        )
        bars = SizeBars(
            self.label,
            lambda: family.best().point,
            facts.radius,
            lambda _: tie_ink(family.best().point),
        )
        wide = View.of_contact(1.05 * facts.radius, facts.loss.center)
        tip = View.of(facts.l1.point, facts.blunted.point, margin=0)
        reach = max(3 * tip.half_width, 3 * tip.half_height, 0.15 * facts.radius)
        with self.beat("family"):
            arrival = fade_in(family.ball, family.dial).during(0.4, 1)
            self.play(self.clear_stage(plane).during(0, 0.4), plane.zoom_to(wide), arrival)
            self.play(family.go_to(1), until="raise", seconds=1.5)
            self.play(Write(rule["first"]), Write(rule["second"]), until="power", seconds=1)
            self.play(Write(rule["plus"]), on="add", seconds=0.5)
            self.play(*(Write(rule[it]) for it in ("open", "root", "bound")), on="root", seconds=1)
            self.play(fade_in(family.bowl, bars), on="one")
            self.play(pulse(family.ball, family.contact), on="diamond")
            self.play(family.go_to(JUST_ABOVE_ONE), on="above", seconds=1.6)
            self.play(plane.zoom_to(View(tip.x, tip.y, reach, reach)), on="tip", seconds=1.6)
            self.play(pulse(family.contact, bars.parts[facts.blunted.smaller]), on="gone")
            self.play(plane.zoom_to(wide), family.go_to(2), on="to_circle", seconds=1.5)
            self.play(family.go_to(np.inf), on="to_square", until="square", seconds=2)
            self.play(pulse(family.ball))

    def compare_the_corners(self) -> None:
        right, radius = self.plane, self.facts.radius
        left = Plane(LEFT, view_with_fans(radius), bleed=True)
        left.extent.set(LEFT)
        self.halves = diamond, square = [
            Corners(self.label, plane, norm, radius)
            for plane, norm in ((left, L1()), (right, MaxNorm()))
        ]
        with self.beat("result"):
            clear = self.clear_stage(right.grid, right.axes, self.family.ball).during(0, 0.3)
            aside = right.box.to(RIGHT), right.extent.to(RIGHT), right.zoom_to(left.view())
            arrival = fade_in(left, Rounding(left, radius), diamond.name, square.name)
            self.play(clear, *aside, arrival.during(0.7, 1), seconds=1.3)
            self.add(diamond.fans, square.fans)
            fans = (it.fans.spread_to(FAN) for it in self.halves)
            self.play(*fans, draw(diamond.dots, square.dots))
            self.play(draw(diamond.outcome, square.outcome), on="get")
            self.play(pulse(diamond.outcome), on="zeros")
            self.play(pulse(diamond.dots, left.axes), self.conclude("result"), on="axes")

    def beside(self, label: str, y: float, ink: Ink = Ink.OTHER_NORM, **values: float) -> Text:
        words = self.label(label, **values)
        return Text(
            words, (COLUMN.left, y), ink, size=Size.TITLE, align="left", max_width=COLUMN.width
        )
