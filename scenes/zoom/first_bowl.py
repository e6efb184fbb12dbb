"""The storyboard's opening: a probe tries the corner of the diamond, and then the circle."""

from reglecture.stage import Chapter, Group, Ink, Plane, dim, draw, fade_in, fade_out, pulse
from regmath import L1, L2

from .facts import Facts
from .probe import Probe, inwards, lower_loss, steepness
from .two_bowls import TwoBowls


class FirstBowl(Chapter[Facts]):
    picture: TwoBowls
    plane: Plane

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
        self.footprints = Group()
        self.lower = lower_loss(self.label, self.plane, first)
        with self.beat("start"):
            self.play(fade_out(self.slopes, it.corner), draw(probe.dot), on="axis")
            self.play(draw(it.contour), on="contour", seconds=1.8)
            self.play(fade_in(it.inside), on="inside")
            closer = it.close_in_on_the_probe(), fade_out(it.best_fit).during(0, 0.3)
            self.play(*closer, on="question", until="allowed", seconds=1.6)
            self.play(pulse(it.ball), draw(probe.reading, self.lower), seconds=1.2)

    def try_both_edges(self) -> None:
        first, probe = self.facts.probe, self.probe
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
