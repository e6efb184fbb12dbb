"""Up close at the axis: a corner holds against a fan of pulls, and a curve against only one."""

import numpy as np

from reglecture.stage import (
    Chapter,
    Group,
    Ink,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
)
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE
from regmath import L1, L2

from .facts import Facts
from .insets import Overview, PenaltyGraph
from .probe import Probe, inwards, lower_loss, steepness
from .pulls import CirclePulls, CornerPulls
from .steps import Step
from .two_bowls import TwoBowls

FAN_EDGE = np.pi / 4


class Zooming(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.picture = TwoBowls(self.label, self.facts)
        self.plane = self.picture.plane
        self.doubt_the_corner()
        self.stand_on_it()
        self.try_both_edges()
        self.try_the_circle()
        self.overlay_the_shapes()
        self.dive()
        self.step_off_the_axis()
        self.slide_along_the_circle()
        self.open_the_fan()
        self.compare()

    def doubt_the_corner(self) -> None:
        it, first, self.slopes = self.picture, self.facts.probe, Group()
        with self.beat("question"):
            self.play(fade_in(self.plane), draw(it.ball), seconds=1.5)
            self.play(draw(it.corner))
            self.play(pulse(it.corner), on="corner", seconds=1.4)
            bowl = draw(it.bands, it.best_fit).during(0.3, 1)
            self.play(it.show_the_first_bowl(), bowl, on="loss", seconds=1.2)
            for index, cue in ((first.steeper, "steeper"), (first.shallower, "shallower")):
                if index is not None:
                    arrow = self.slopes.include(steepness(self.label, self.plane, first, index))
                    self.play(draw(arrow), on=cue)
            self.play(pulse(it.corner), on="test")

    def stand_on_it(self) -> None:
        it, first = self.picture, self.facts.probe
        self.probe = probe = Probe(self.label, self.plane, first, L1())
        self.lower = lower_loss(self.label, self.plane, first)
        with self.beat("start"):
            self.play(fade_out(self.slopes, it.corner), draw(probe.dot), on="axis")
            self.play(draw(it.contour), on="contour", seconds=1.8)
            self.play(fade_in(it.inside), draw(self.lower), on="inside")
            closer = it.close_in_on_the_probe(), fade_out(it.best_fit).during(0, 0.3)
            self.play(*closer, on="question", until="allowed", seconds=1.6)
            self.play(pulse(it.ball), draw(probe.reading), seconds=1.2)

    def try_both_edges(self) -> None:
        first, probe, self.footprints = self.facts.probe, self.probe, Group()
        with self.beat("diamond"):
            self.add(probe.contour)
            if first.l1.contact == "corner":
                one, other = self.facts.tries
                self.play(probe.slide_to(one), on="slide", until="outside", seconds=1.4)
                self.play(pulse(probe.reading, probe.contour), on="change")
                self.play(probe.leave_for(other, self.footprints), on="other", seconds=1.5)
                home = probe.leave_for(first.tip.point, self.footprints)
                self.play(home, on="verdict", seconds=1)
            else:
                self.play(probe.slide_to(first.l1.point), on="slide", until="change", seconds=1.4)
            self.play(pulse(probe.dot, probe.reading), seconds=0.6)

    def try_the_circle(self) -> None:
        it, first, old = self.picture, self.facts.probe, self.probe
        self.probe = probe = Probe(self.label, self.plane, first, L2())
        lens = self.plane.area(first.tip.lens(first.loss), Ink.L2, fill=0.55)
        with self.beat("circle"):
            home = old.slide_to(first.tip.point)
            self.play(fade_out(self.footprints, self.lower, old.contour), home)
            self.play(fade_out(old.dot, old.reading), fade_in(probe.dot, probe.reading))
            self.play(it.ball.sharpness.to(0.0), on="circle", seconds=1.3)
            if first.ridge == "off_axis":
                self.play(fade_in(lens), on="inside")
                self.add(probe.contour)
                self.play(probe.leave_for(first.l2.point, Group()), on="slide", seconds=1.8)
            else:
                self.play(pulse(it.contour), on="inside", seconds=1.2)
                self.play(pulse(self.plane.axes), on="axis", seconds=1.2)
            ridge = it.solution(first, L2(), inwards(first) + 180)
            self.play(fade_out(probe.dot), dim(probe.contour, to=0.5), draw(ridge), on="ridge")

    def overlay_the_shapes(self) -> None:
        it = self.picture
        with self.beat("overlay"):
            back = self.plane.zoom_to(View.of_budget(it.radius(), margin=0.3))
            clear = self.clear_stage(self.plane, it.ball, it.bowl).during(0, 0.4)
            self.play(clear, back, seconds=1)
            self.play(draw(it.diamond), it.ball.fill.to(0.04), on="over", seconds=1.2)
            self.play(it.change_the_bowl(), fade_in(it.best_fit), on="loss", seconds=2)

    def dive(self) -> None:
        it, second = self.picture, self.facts.close_up
        overview = Overview(self.label, self.plane, it.whole, it.loss, second.tip)
        self.backdrop = Group(self.plane, it.ball, it.diamond, overview)
        lasso = it.solution(second, L1(), inwards(second) - 22.5, gap=220)
        ridge = it.solution(second, L2(), inwards(second) + 180)
        with self.beat("closer"):
            closer = it.frame_the_tip_with(second.l1.point, second.l2.point)
            arrivals = in_turn(swap(it.best_fit, overview), draw(lasso)).during(0, 0.8)
            self.play(closer, arrivals, until="l2", seconds=2)
            self.play(draw(ridge))
        with self.beat("zoom"):
            passing = swap([lasso, ridge], [it.corner, it.right_angle]).during(0.05, 0.3)
            finer = fade_in(it.fine).during(0.3, 0.8)
            self.play(
                it.dive(), passing, finer, pulse(it.ball).during(0.75, 1), until="corner", seconds=4
            )
            self.play(pulse(it.diamond, it.right_angle), on="corner", seconds=1.6)

    def step_off_the_axis(self) -> None:
        it, tip, step = self.picture, self.facts.close_up.tip, abs(self.facts.step)
        self.steps = [Step(self.label, self.plane, tip, norm, step) for norm in (L2(), L1())]
        self.graph = graph = PenaltyGraph(self.label, tip.across, it.tilt)
        (circle, diamond), (absolute, square) = self.steps, graph.names
        with self.beat("step"):
            self.play(fade_out(it.bowl, it.right_angle))
            self.add(circle.gain, circle.dot)
            self.play(circle.take(), on="step", seconds=1.6)
            self.play(draw(circle.gain_name), pulse(it.ball), on="circle")
            self.play(draw(circle.cost_name), pulse(circle.dot), on="gives")
            self.play(swap(self.plane.axis_names, [graph.card, square]), on="free")
            self.play(graph.step.to(0.2), on="square", seconds=1)
            sharpen = graph.kink.to(1.0), graph.step.to(0.0), swap(square, absolute)
            self.play(*sharpen, pulse(it.diamond), on="diamond", seconds=1)
            self.add(diamond.gain, diamond.cost, diamond.dot)
            self.play(diamond.take(), graph.step.to(0.2), until="out", seconds=1.6)
            self.play(draw(diamond.cost_name))

    def slide_along_the_circle(self) -> None:
        it, second, slight = self.picture, self.facts.close_up, self.facts.slight_tilt
        self.on_circle = pulls = CirclePulls(self.label, self.plane, second, it.loss)
        with self.beat("pull"):
            clear = self.clear_stage(self.backdrop).during(0, 0.5)
            bowl = fade_in(it.bowl, self.plane.axis_names, pulls.dot).during(0.5, 1)
            circle_alone = dim(it.diamond, to=0.12), it.ball.fill.to(0.16)
            self.play(clear, bowl, *circle_alone, it.tilt.to(self.facts.last_tilt), seconds=1)
            arrow = draw(pulls.arrow, pulls.name)
            self.play(arrow, dim(it.contour, to=0.55), on="pulls", seconds=1.2)
            self.play(pulse(it.contour, it.fine), on="downhill")
            self.play(pulse(it.ball), on="smooth")
            self.play(draw(pulls.push), on="push")
            self.play(draw(pulls.outward_part, pulls.sideways_part, pulls.sideways_name), on="so")
            self.play(it.tilt.to(slight), on="tilt", until="slides", seconds=1.2)
            slide = pulls.point.to(second.solution_at(slight, L2()))
            self.play(slide, swap(pulls.sideways_name, pulls.reading), seconds=1.8)

    def open_the_fan(self) -> None:
        it, graph, resting = self.picture, self.graph, self.facts.last_tilt
        self.on_corner = pulls = CornerPulls(self.label, self.plane, self.facts.close_up, it.loss)
        tie = graph.tie_to(lambda: self.plane.to_screen(pulls.reach(pulls.pull)))
        with self.beat("fan"):
            graph.step.set(0.0)
            self.play(self.clear_stage(self.backdrop, it.bowl), seconds=0.4)
            corner = fade_in(it.diamond, it.corner, pulls.arrow), fade_out(it.ball)
            self.play(*corner, it.tilt.to(resting), seconds=1.2)
            self.play(draw(pulls.answer, pulls.strength), on="strength")
            self.play(draw(pulls.outward_part), on="along")
            self.play(draw(pulls.balance), on="pull")
            self.play(pulse(pulls.answer, pulls.outward_part, pulls.strength), on="balances")
            arrival = swap(self.plane.axis_names, [graph.card, graph.names[0]])
            self.play(arrival, draw(pulls.sideways_part), on="across")
            room = fade_out(pulls.balance, pulls.strength), graph.make_room_for_the_line()
            self.play(pulse(graph.dot, it.corner), *room, on="kink")
            resist = pulls.resisted.to(1.0), draw(graph.line, tie), fade_in(pulls.gate)
            self.play(*resist, on="holds")
            for way, cue in ((-1, "least"), (1, "range")):
                names = fade_in(graph.slopes[way], pulls.limit_names[way]).during(0.6, 1)
                self.play(it.tilt.to(way * FAN_EDGE), names, until=cue, seconds=1.5)
            self.add(pulls.fan)
            opening = it.tilt.to(-FAN_EDGE), pulls.swept.to(-FAN_EDGE), fade_in(graph.range)
            self.play(*opening, until="whole", seconds=1.7)
            self.play(it.tilt.to(resting), seconds=1.2)

    def compare(self) -> None:
        it, pulls, last = self.picture, self.on_corner, self.facts.last_tilt
        ridge, its_name = pulls.ridge_under(it.tilt, self.label("l2_name"))
        keep = self.plane, it.diamond, it.contour, it.corner, pulls.fan, pulls.arrow
        with self.beat("result"):
            wider = it.frame_the_tip_with(self.facts.close_up.solution_at(last, L2()))
            quiet = dim(pulls.fan, it.diamond, to=0.15), fade_in(it.ball, ridge).during(0.4, 1)
            self.play(self.clear_stage(keep).during(0, 0.4), wider, *quiet, seconds=1.2)
            self.play(it.tilt.to(0.0), until="one", seconds=1)
            self.play(draw(pulls.one_direction), pulse(it.corner))
            back = fade_in(it.diamond, pulls.fan), pulls.length.to(6.0), it.ball.fill.to(0.04)
            self.play(*back, it.tilt.to(-0.9 * FAN_EDGE), on="corner", until="every", seconds=1.2)
            arrows = in_turn(*map(draw, pulls.held), overlap=0.6)
            self.play(arrows, it.tilt.to(last), draw(pulls.whole_fan), until="end", seconds=1.6)
            headline = self.plane.extent.to(UNDER_HEADLINE)
            self.play(
                headline,
                fade_in(its_name, self.plane.axis_names),
                self.conclude("result").during(0.4, 1),
            )
