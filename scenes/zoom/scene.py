"""Up close at the axis: a corner holds against a fan of pulls, and a curve against only one."""

from reglecture.stage import (
    FRAME,
    Motion,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)
from regmath import L1, L2

from .first_bowl import FirstBowl
from .insets import BESIDE_THE_GRAPH, Overview, PenaltyGraph
from .probe import inwards
from .pulls import FAN_EDGE, CirclePulls, CornerPulls
from .steps import Step
from .two_bowls import TwoBowls
from .verdict import Verdict


class Zooming(FirstBowl):
    title_seconds = 2.5

    def construct(self) -> None:
        self.picture = TwoBowls(self.label, self.facts)
        self.plane = self.picture.plane
        self.doubt_the_corner()
        if self.plays("start"):
            self.stand_on_it()
        if self.plays("diamond"):
            self.try_both_edges()
        if self.plays("circle"):
            self.try_the_circle()
        self.overlay_the_shapes()
        self.dive()
        if self.plays("step"):
            self.step_off_the_axis()
        if self.plays("pull"):
            self.slide_along_the_circle()
        if self.plays("fan"):
            with self.beat("fan"):
                self.open_the_fan()
                self.recall_the_kink()
            self.compare()

    def overlay_the_shapes(self) -> None:
        it = self.picture
        with self.beat("overlay"):
            back = self.plane.zoom_to(View.of_budget(it.radius(), margin=0.3))
            clear = self.clear_stage(self.plane, it.ball, it.bowl).during(0, 0.4)
            self.play(clear, back, it.ball.sharpness.to(0.0), seconds=1)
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
            if not self.plays("closer"):
                self.play(fade_out(lasso, ridge))
        with self.beat("zoom"):
            passing = swap([lasso, ridge], [it.corner, it.right_angle, self.overview])
            straight = pulse(it.ball).during(0.75, 1)
            self.play(it.dive(), passing.during(0.05, 0.3), straight, until="corner", seconds=4)
            self.play(pulse(it.diamond, it.right_angle), on="corner", seconds=1.6)
            if not self.plays("zoom"):
                self.play(fade_out(self.overview, it.right_angle))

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
            self.play(self.make_room_for(square), on="free")
            self.play(square.step.to(0.2), on="square", seconds=1)
            self.play(self.put_away(square), pulse(it.diamond), on="diamond", seconds=1)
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
            names = fade_out(pulls.forward_name, pulls.sideways_name).during(0, 0.2)
            slide = pulls.slid.to(float(ridge[second.tip.across]))
            reading = swap(pulls.forward_part, pulls.reading).during(0.5, 1)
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
        self.play(it.tilt.to(FAN_EDGE), fade_out(names), on="so", seconds=0.6)
        self.add(pulls.fan)
        self.play(it.tilt.to(-FAN_EDGE), pulls.swept.to(-FAN_EDGE), until="held", seconds=1.7)
        self.play(it.tilt.to(FAN_EDGE / 2), seconds=1.2)

    def recall_the_kink(self) -> None:
        it, pulls = self.picture, self.on_corner
        kink = PenaltyGraph(self.label, self.facts.close_up.tip.across, L1())
        self.play(self.make_room_for(kink), on="kink")
        self.play(pulse(kink), on="back")
        self.play(dim(kink), draw(pulls.push, pulls.push_name), on="cancel", seconds=1)
        self.play(fade_in(pulls.strength), on="forward", seconds=0.6)
        forward = pulls.push, pulls.push_name
        self.play(
            swap(forward, [pulls.limits, pulls.sideways_name]),
            fade_in(kink),
            on="across",
            seconds=0.8,
        )
        self.play(it.tilt.to(-FAN_EDGE), on="resists", until="least", seconds=1)
        self.play(it.tilt.to(FAN_EDGE), seconds=1)

    def make_room_for(self, graph: PenaltyGraph) -> Motion:
        """The plane draws aside, so that the graph is not read as part of it."""
        aside = self.plane.extent.to(BESIDE_THE_GRAPH), fade_out(self.plane.axis_names)
        return in_turn(together(*aside), fade_in(graph))

    def put_away(self, graph: PenaltyGraph) -> Motion:
        return in_turn(fade_out(graph), self.plane.extent.to(FRAME))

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
