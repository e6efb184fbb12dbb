"""Up close at the axis: a corner holds against a fan of pulls, and a curve against only one."""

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
from regmath import L1, L2

from .facts import Facts
from .insets import Kink, Overview, PenaltyGraph
from .probe import Probe, inwards, lower_loss, steepness
from .pulls import FAN_EDGE, CirclePulls, CornerPulls
from .steps import Step
from .two_bowls import TwoBowls
from .verdict import Verdict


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
        with self.beat("fan"):
            self.open_the_fan()
            self.recall_the_kink()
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
            self.play(fade_in(it.inside), on="inside")
            closer = it.close_in_on_the_probe(), fade_out(it.best_fit).during(0, 0.3)
            self.play(*closer, on="question", until="allowed", seconds=1.6)
            self.play(pulse(it.ball), draw(probe.reading, self.lower), seconds=1.2)

    def try_both_edges(self) -> None:
        first, probe, self.footprints = self.facts.probe, self.probe, Group()
        with self.beat("diamond"):
            self.add(probe.contour)
            if first.l1.contact == "corner":
                (one, other), start = self.facts.tries, Group()
                leaving = probe.leave_for(one, start, gap=420)  # beyond the dashed contours
                self.play(leaving, on="slide", until="outside", seconds=1.4)
                self.play(pulse(probe.reading, probe.contour), on="change")
                self.play(probe.leave_for(other, self.footprints), on="other", seconds=1.5)
                home = probe.leave_for(first.tip.point, self.footprints)
                self.play(home, fade_out(start).during(0, 0.5), on="verdict", seconds=1)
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
            ridge = it.solution(first, L2(), inwards(first) + 215, gap=55)
            self.play(fade_out(probe.dot), dim(probe.contour, to=0.5), draw(ridge), on="ridge")

    def overlay_the_shapes(self) -> None:
        it = self.picture
        with self.beat("overlay"):
            back = self.plane.zoom_to(View.of_budget(it.radius(), margin=0.3))
            clear = self.clear_stage(self.plane, it.ball, it.bowl).during(0, 0.4)
            self.play(clear, back, seconds=1)
            self.play(draw(it.diamond), it.ball.fill.to(0.04), on="over", seconds=1.2)
            self.play(it.change_the_bowl(), fade_in(it.best_fit), on="loss", seconds=1.2)

    def dive(self) -> None:
        it, second = self.picture, self.facts.close_up
        self.overview = Overview(self.label, self.plane, it.whole, it.loss, second.tip)
        lasso = it.solution(second, L1(), inwards(second) - 15, gap=120 if second.tip.axis else 320)
        ridge = it.solution(second, L2(), inwards(second) + 180)
        with self.beat("closer"):
            closer = it.frame_the_tip_with(second.l1.point, second.l2.point)
            arrivals = in_turn(fade_out(it.best_fit), draw(lasso))
            self.play(closer, arrivals, until="l2", seconds=2)
            self.play(draw(ridge))
        with self.beat("zoom"):
            passing = swap([lasso, ridge], [it.corner, it.right_angle, self.overview])
            straight = pulse(it.ball).during(0.75, 1)
            self.play(it.dive(), passing.during(0.05, 0.3), straight, until="corner", seconds=4)
            self.play(pulse(it.diamond, it.right_angle), on="corner", seconds=1.6)

    def step_off_the_axis(self) -> None:
        it, tip, step = self.picture, self.facts.close_up.tip, abs(self.facts.step)
        self.steps = circle, diamond = [
            Step(self.label, self.plane, tip, norm, step) for norm in (L2(), L1())
        ]
        square = PenaltyGraph(self.label, tip.across, L2())
        with self.beat("step"):
            self.play(fade_out(it.bowl, it.right_angle, self.overview), it.frame_the_step())
            self.add(circle.gain, circle.dot)
            self.play(circle.take(), on="step", seconds=1.6)
            self.play(draw(circle.gain_name), pulse(it.ball), on="circle")
            self.play(draw(circle.cost_name), pulse(circle.dot), on="gives")
            self.play(swap(self.plane.axis_names, square), on="free")
            self.play(square.step.to(0.2), on="square", seconds=1)
            self.play(fade_out(square), pulse(it.diamond), on="diamond", seconds=1)
            self.add(diamond.cost, diamond.dot)
            self.play(diamond.take(), draw(diamond.cost_name).during(0.6, 1), seconds=1.4)

    def slide_along_the_circle(self) -> None:
        it, second, tilt = self.picture, self.facts.close_up, self.facts.last_tilt
        self.on_circle = pulls = CirclePulls(self.label, self.plane, second, it.loss)
        ridge = second.solution_at(tilt, L2())
        with self.beat("pull"):
            clear = self.clear_stage(self.plane, it.ball).during(0, 0.4)
            bowl = (
                fade_in(it.bowl, pulls.dot, self.plane.axis_names).during(0.4, 1),
                it.tilt.to(tilt),
            )
            self.play(
                clear, *bowl, it.frame_the_tip_with(ridge), it.ball.fill.to(0.16), seconds=1.2
            )
            self.play(draw(pulls.arrow, pulls.name), on="pulls", seconds=1)
            self.play(draw(pulls.right_angle), pulse(it.contour), on="downhill")
            self.play(draw(pulls.forward_part, pulls.forward_name), on="forward")
            self.play(draw(pulls.sideways_part, pulls.sideways_name), on="sideways")
            self.play(fade_out(it.bowl, pulls.right_angle), pulse(it.ball), on="smooth")
            self.play(draw(pulls.push, pulls.push_name), on="push")
            names = fade_out(pulls.forward_name).during(0, 0.2)
            slide = pulls.slid.to(float(ridge[second.tip.across]))
            reading = swap([pulls.sideways_name, pulls.forward_part], pulls.reading).during(0.5, 1)
            self.play(slide, names, reading, on="so", seconds=2.2)

    def open_the_fan(self) -> None:
        it, second = self.picture, self.facts.close_up
        self.on_corner = pulls = CornerPulls(self.label, self.plane, second, it.loss)
        trade = Step(self.label, self.plane, second.tip, L1(), abs(self.facts.step))
        parts = pulls.arrow, pulls.forward_part, pulls.sideways_part
        names = pulls.forward_name, pulls.sideways_name
        corner = self.clear_stage(self.plane).during(0, 0.5), fade_in(it.diamond, it.corner)
        self.play(*corner, it.dive(), on="corner", seconds=1.4)
        it.tilt.set(FAN_EDGE / 2)
        self.add(trade.gain, trade.cost, trade.dot)
        self.play(trade.take(), on="edge", until="trades", seconds=1)
        self.play(draw(trade.cost_name, trade.gain_name))
        self.play(pulse(trade.gain, trade.cost), on="even")
        self.play(swap([trade.marks, it.corner], [parts, names, pulls.dot]), on="pays")
        self.play(it.tilt.to(1.42 * FAN_EDGE), until="beats", seconds=1)
        self.play(it.tilt.to(FAN_EDGE), on="so", seconds=0.6)
        self.add(pulls.fan)
        self.play(it.tilt.to(-FAN_EDGE), pulls.swept.to(-FAN_EDGE), until="held", seconds=1.7)
        self.play(it.tilt.to(FAN_EDGE / 2), seconds=1.2)

    def recall_the_kink(self) -> None:
        it, pulls = self.picture, self.on_corner
        self.kink = kink = Kink(self.label, self.plane, self.facts.close_up.tip, pulls)
        self.play(swap(self.plane.axis_names, kink.graph), on="kink")
        if self.facts.close_up.tip.axis == 0:
            self.play(kink.graph.turned.to(1.0), seconds=1.3)
        self.play(swap(pulls.forward_name, pulls.strength), on="forward", seconds=0.6)
        self.play(draw(pulls.push, pulls.push_name), seconds=1)
        limits = fade_in(kink.slopes, pulls.limits, pulls.span)
        answered = fade_in(kink.resistance).during(0.7, 1)
        carried = fade_in(kink.pull).during(0, 0.1), kink.carried.to(1.0)
        self.play(*carried, limits, answered, on="across", seconds=1)
        self.play(it.tilt.to(-FAN_EDGE), on="resists", until="least", seconds=1)
        self.play(it.tilt.to(FAN_EDGE), seconds=1)

    def compare(self) -> None:
        it, verdict = self.picture, Verdict(self.label, self.plane, self.facts.close_up.tip)
        with self.beat("result"):
            clear = self.clear_stage(self.plane, it.diamond).during(0, 0.3)
            circle = fade_in(verdict.circle, verdict.names, it.corner).during(0.75, 1)
            self.play(clear, verdict.make_room().during(0.1, 0.8), circle, on="curve", seconds=1.3)
            self.play(draw(verdict.curve), on="one")
            self.play(fade_in(verdict.corner), on="corner", seconds=0.5)
            arrows = in_turn(*map(draw, verdict.arrows), overlap=0.6)
            self.play(arrows, self.conclude("result"), seconds=1.4)
