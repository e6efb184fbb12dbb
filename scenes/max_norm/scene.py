"""The square has corners too, but they lie on the diagonals: it gives ties, not zeros."""

import numpy as np

from reglecture.stage import (
    PANELS,
    THIN,
    THINKING_SECONDS,
    Chapter,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    NormPanel,
    View,
    count_down,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.orbit import Follower, Orbit
from reglecture.stage.exhibits.penalized_cloud import Flow, cloud_view
from regmath import L1, L2, MaxNorm
from regmath.orbit import ROUND, polar

from .ball_family import BallFamily
from .facts import JUST_ABOVE_ONE, Facts

LEFT, RIGHT = PANELS.columns(1, 1)


class Square(Chapter[Facts]):
    def construct(self) -> None:
        self.meet_the_square()
        self.pause_to_predict()
        self.send_the_best_fit_round()
        self.name_the_ties()
        self.pull_in_a_cloud()
        self.morph_the_ball()

    def meet_the_square(self) -> None:
        radius = self.facts.radius
        view = View.of_budget(radius, margin=0.5)
        self.diamond = diamond = NormPanel(self.label, LEFT, view, L1(), radius)
        self.square = square = NormPanel(self.label, RIGHT, view, MaxNorm(), radius)
        tips = [diamond.solution(at, diamond.ink) for at in L1().corners(radius)]
        corners = [square.solution(at, square.ink) for at in MaxNorm().corners(radius)]
        verdict = diamond.footing(self.label("zeros"), Ink.ZERO)
        question = square.footing(self.label("zeros_too"))
        bands = (MaxNorm().corners(radius) * stretch for stretch in ((1, 4), (4, 1)))
        limits = [square.area(band, square.ink, fill=0.14) for band in bands]
        self.opening = Group(tips, corners, verdict, question)
        with self.beat("meet"):
            self.play(fade_in(diamond, square), draw(diamond.ball, diamond.name, diamond.rule))
            self.play(draw(tips, verdict), on="tips")
            self.play(draw(square.rule), in_turn(*map(fade_in, limits)), on="limit", until="square")
            self.play(draw(square.ball), fade_out(limits))
            self.play(draw(square.name), on="max")
            self.play(in_turn(*map(draw, corners), overlap=0.5), draw(question), on="ask")
            self.play(self.part_the_panels(240), on="guess")

    def pause_to_predict(self) -> None:
        with self.beat("think"):
            self.play(count_down(PANELS.center), seconds=THINKING_SECONDS)

    def send_the_best_fit_round(self) -> None:
        facts, panels = self.facts, (self.diamond, self.square)
        self.orbit = orbit = Orbit(
            facts.radius, facts.lap, ROUND.moved_to(polar(facts.lap, np.pi / 4))
        )
        self.sides = sides = [Follower(orbit, panel, self.label("best_fit")) for panel in panels]
        orbit.angle.set(sides[1].within_arc(0, 0.2))
        arriving = [
            Group(it.track, it.trace, it.best_fit, it.contour, it.contact, it.readout)
            for it in sides
        ]
        with self.beat("sweep"):
            self.play(
                self.part_the_panels(RIGHT.left - LEFT.right),
                *(panel.zoom_to(orbit.view) for panel in panels),
                swap(self.opening, arriving),
                seconds=1.2,
            )
            self.play(orbit.go_round(tracing=True), until="end", seconds=6)

    def name_the_ties(self) -> None:
        square, side = self.square, self.sides[1]
        verdict = square.footing(self.label("ties"), square.ink)
        zeros = self.diamond.footing(self.label("zeros"), Ink.ZERO)
        diagonals = self.diagonals_of(square, self.facts.lap)
        with self.beat("ties"):
            self.play(draw(diagonals), fade_out(it.track for it in self.sides), on="diagonals")
            self.play(pulse(side.readout, side.contact), on="same")
            self.play(
                self.retitle("tied"),
                fade_out(it.trace for it in self.sides),
                *(it.open_wedges() for it in self.sides),
                swap([it.readout for it in self.sides], [zeros, verdict]),
                on="ties",
                seconds=1.2,
            )

    def pull_in_a_cloud(self) -> None:
        cloud, panels = self.facts.cloud, (self.diamond, self.square)
        self.flows = flows = [Flow(self.label, it, cloud, it.norm) for it in panels]
        formulas = [
            it.heading(self.label(f"{it.key}_objective"), align="right", share=0.62)
            for it in panels
        ]
        tallies = [
            self.diamond.footing(self.label("zero_share"), Ink.ZERO),
            self.square.footing(self.label("tie_share"), self.square.ink),
        ]
        with self.beat("cloud"):
            self.play(
                self.clear_stage([it, it.name] for it in panels).during(0, 0.6),
                *(it.zoom_to(cloud_view(cloud)) for it in panels),
                seconds=0.6,
            )
            diagonals = self.diagonals_of(self.square, cloud.reach / 1.6)
            self.play(fade_in(formulas, diagonals, [it.marks for it in flows]), seconds=0.5)
            self.play(*(it.pull() for it in flows), on="pull", until="done", seconds=2.5)
            self.play(draw(tallies))

    def morph_the_ball(self) -> None:
        facts, plane = self.facts, self.diamond
        self.family = family = BallFamily(self.label, plane, RIGHT, facts.loss, facts.radius)
        view = View.of(MaxNorm().outline(facts.radius), facts.loss.center, margin=0.2)
        with self.beat("family"):
            self.play(
                self.clear_stage(plane).during(0, 0.4),
                self.retitle("family"),
                plane.zoom_to(view),
                fade_in(family.marks, family.readout, family.dial).during(0.5, 1),
                seconds=1.2,
            )
            self.play(draw(family.rule), on="power")
            self.play(family.leave_mark(L1()), on="diamond")
            self.play(family.go_to(JUST_ABOVE_ONE), on="above", seconds=1.4)
            self.play(pulse(family.contact, family.readout), on="gone")
            self.play(family.go_to(2), on="to_circle", until="circle", seconds=1.6)
            self.play(family.leave_mark(L2()), seconds=0.5)
            self.play(family.go_to(np.inf), on="to_square", until="square", seconds=2)
            self.play(family.leave_mark(MaxNorm()))
        with self.beat("result"):
            self.play(self.retitle("result"), pulse(family.contact), seconds=1.2)

    def part_the_panels(self, gap: float) -> Motion:
        left, right = PANELS.columns(1, 1, gap=gap)
        return together(self.diamond.box.to(left), self.square.box.to(right))

    def diagonals_of(self, plane: NormPanel, reach: float) -> list[Mark]:
        return [
            plane.curve([-end, end], Ink.QUIET, width=THIN, dashed=True, layer=Layer.FAINT)
            for end in MaxNorm().corners(1.3 * reach)[:2]
        ]
