"""Up close at the axis: a corner stops the solution, and a curve lets it slide."""

import numpy as np

from reglecture.stage import (
    PANELS,
    SAFE,
    Chapter,
    CoefficientPlane,
    Derived,
    Group,
    Ink,
    Landing,
    Value,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
    side_by_side,
    swap,
    zero_or,
)
from reglecture.stage.exhibits.viewfinder import viewfinder
from regmath import L1, L2, Quadratic

from .corner_view import CornerView
from .facts import DEPTH, DISTANCE, Facts
from .probe import Probe, steepness

WHOLE = PANELS._replace(bottom=SAFE.bottom)
OVERVIEW, CLOSE_UP = WHOLE.columns(3, 5)


class Zooming(Chapter[Facts]):
    def construct(self) -> None:
        self.show_the_loss()
        self.start_on_the_axis()
        self.probe_the_diamond()
        self.probe_the_circle()
        self.overlay_the_regions()
        self.look_closer()
        self.bring_the_best_fit_to_the_axis()
        self.zoom_into_the_corner()
        self.step_off_the_axis()
        self.tilt_the_pull()
        self.pull_back()

    def show_the_loss(self) -> None:
        first = self.facts.probe
        self.changed, self.rounded, self.tilt = Value(0.0), Value(0.0), Value(self.facts.tilt)
        self.loss, self.radius = Derived(self.present_loss), Value(first.tip.radius)
        self.top = Value(first.tip_loss)
        view = View.of_budget(first.tip.radius, first.center, margin=0.3)
        self.panels = panels = side_by_side(self.label, view, self.radius)
        self.bowls = [self.bowl_in(panel) for panel in panels]
        self.slopes = [steepness(self.label, panel, first) for panel in panels]
        with self.beat("question"):
            self.play(fade_in(panels))
            for panel, cue in zip(panels, ("corner", "curve"), strict=True):
                self.play(draw(panel.ball, panel.name, panel.rule), on=cue)
            self.play(draw(self.bowls), on="loss", seconds=1.5)
            if first.steeper is not None:
                self.play(draw(self.slopes), on="steeper")

    def present_loss(self) -> Quadratic:
        second = self.facts.close_up
        facing = second.tip.facing(self.tilt(), DISTANCE * second.tip.radius, second.tip_loss)
        loss = self.facts.probe.loss.blend(second.loss, self.changed())
        return loss.blend(facing, self.rounded())

    def bowl_in(self, plane: CoefficientPlane, *, named: bool = True) -> Group:
        contours = plane.contours(self.loss, lambda: Quadratic.levels(self.top(), 8)[:-1])
        mark = plane.best_fit if named else plane.dot
        return Group(contours, mark(lambda: self.loss().center))

    def start_on_the_axis(self) -> None:
        first = self.facts.probe
        tip = first.tip
        self.tries = [tip.beside(L1(), way * first.side * 0.3 * tip.radius) for way in (1, -1)]
        highest = 1.1 * max(first.tip_loss, *first.loss(self.tries))
        self.probes = probes = [
            Probe(self.label, panel, first.loss, tip.point, highest) for panel in self.panels
        ]
        near = View.of(self.tries, tip.point, first.l1.point, first.l2.point, margin=0.7)
        inwards = first.center - tip.point
        within = tip.point + inwards * min(0.3 * tip.radius / np.hypot(*inwards), 0.5)
        lower = self.panels[0].label(self.label("lower"), within, Ink.LOSS, angle=0)
        with self.beat("start"):
            dots = fade_in(it.start for it in probes), draw(it.dot for it in probes)
            self.play(fade_out(self.slopes), *dots, on="axis")
            self.play(draw(it.better.edge for it in probes), on="inside", seconds=1.2)
            shade = fade_in([it.better.inside, it.meter] for it in probes)
            closer = [panel.zoom_to(near) for panel in self.panels]
            self.play(shade.during(0, 0.4), *closer, fade_in(lower).during(0.7, 1), seconds=2)

    def probe_the_diamond(self) -> None:
        first, probe = self.facts.probe, self.probes[0]
        with self.beat("diamond"):
            if first.l1.contact == "corner":
                self.play(probe.slide_to(self.tries[0]), on="slide", until="change")
                self.play(probe.slide_to(self.tries[1]), on="other", until="worse", seconds=1.6)
                self.play(probe.slide_to(first.tip.point), on="verdict")
            else:
                self.play(probe.slide_to(first.l1.point), on="slide", until="change")
            self.mark_the_best(probe, first.l1)

    def probe_the_circle(self) -> None:
        first, probe = self.facts.probe, self.probes[1]
        lens = probe.panel.area(first.tip.lens(first.loss), Ink.L2, fill=0.55)
        with self.beat("circle"):
            self.play(pulse(probe.panel.ball), on="circle")
            self.play(fade_in(lens), on="inside")
            self.play(probe.slide_to(first.l2.point), on="slide", until="better", seconds=1.2)
            self.mark_the_best(probe, first.l2)

    def mark_the_best(self, probe: Probe, best: Landing) -> None:
        panel, index = probe.panel, self.facts.probe.tip.across
        value = self.label("coefficient_is", index=index, value=best.point[index])
        name = panel.label(value, best.point, zero_or(panel.ink, best.point), angle=-20, gap=60)
        self.play(fade_out(probe.dot), draw(panel.solution(best.point, panel.ink), name))

    def overlay_the_regions(self) -> None:
        second, (other, main) = self.facts.close_up, self.panels
        tip, balls = second.tip, [other.ball, main.ball]
        beyond = second.center + 0.4 * (second.center - tip.point)
        self.wide = View.of_budget(tip.radius, beyond, self.facts.lined_up.center)
        self.close = CornerView(self.label, main, self.loss, tip, second.side)
        with self.beat("overlay"):
            back = (it.zoom_to(self.wide) for it in self.panels)
            self.play(*back, self.clear_stage(balls, self.panels, self.bowls[1]).during(0, 0.4))
            gather = (it.box.to(WHOLE) for it in self.panels)
            self.play(*gather, fade_out(other).during(0, 0.5), seconds=1.2)
            change = self.changed.to(1.0), self.radius.to(tip.radius), self.top.to(second.tip_loss)
            self.play(*change, on="loss", seconds=1.6)
            # From here on, the one panel holds both regions.
            self.play(fade_in(self.close.regions, self.close.better), fade_out(balls), seconds=0.5)

    def look_closer(self) -> None:
        second, main, close = self.facts.close_up, self.panels[1], self.close
        overview = CoefficientPlane(self.label, OVERVIEW, self.wide)
        headings = [
            overview.heading(self.label("overview"), Ink.QUIET),
            main.heading(lambda: self.label("magnified", times=main.scale() / overview.scale())),
        ]
        small = CornerView(self.label, overview, self.loss, second.tip, second.side)
        copy = overview, small.regions, small.better, self.bowl_in(overview, named=False)
        self.middle = close.view_of(self.facts.trail, self.facts.lined_up.center, second.center)
        with self.beat("closer"):
            self.play(self.retitle("closer"), main.box.to(CLOSE_UP), seconds=0.7)
            arrival = fade_in(copy, headings, viewfinder(overview, main)).during(0, 0.3)
            self.play(arrival, main.zoom_to(self.middle), until="l1", seconds=1.8)
            self.play(draw(close.l1), on="l1")
            self.play(draw(close.touching, close.l2), on="l2")

    def bring_the_best_fit_to_the_axis(self) -> None:
        with self.beat("approach"):
            leaving = fade_out(self.close.touching).during(0, 0.2)
            self.play(self.rounded.to(1.0), leaving, on="move", until="l1", seconds=3)
            self.play(pulse(self.close.l1), seconds=1.2)

    def zoom_into_the_corner(self) -> None:
        tip, close = self.facts.close_up.tip, self.close
        x, y = tip.offset(0.1 * DEPTH * tip.radius, 0)
        dive = self.panels[1].zoom_to(View(x, y, DEPTH * tip.radius, DEPTH * tip.radius))
        with self.beat("zoom"):
            self.play(dive, fade_in(close.fine).during(0.4, 0.8), until="gap", seconds=3)
            self.play(pulse(close.l2), seconds=1)
            self.play(pulse(close.circle), fade_out(close.better), on="circle", seconds=1.4)
            self.play(pulse(close.diamond), on="corner", seconds=1.4)

    def step_off_the_axis(self) -> None:
        close, step = self.close, self.facts.step
        rise = close.rise(step)
        self.steps = Group(rise)
        with self.beat("step"):
            self.play(fade_out(close.l1, close.l2), dim(close.fine), seconds=0.4)
            self.play(draw(rise), self.retitle("stepping"), on="step")
            for norm, cue in ((L2(), "circle"), (L1(), "diamond")):
                self.play(draw(self.steps.include(close.retreat(norm, step))), on=cue, seconds=1.2)

    def tilt_the_pull(self) -> None:
        tip, step, close = self.facts.close_up.tip, self.facts.step, self.close
        slight, beyond = (tip.tilt_for(it, step, DISTANCE * tip.radius) for it in (L2(), L1()))
        widest = np.copysign(np.radians(44), step)
        self.pull = close.downhill(DEPTH * tip.radius)
        with self.beat("pull"):
            contours = swap(self.steps, [close.better.edge, close.fine])
            self.play(contours, self.tilt.to(0.0), self.retitle("tilting"))
            self.play(draw(self.pull), fade_in(close.l2), on="pulls")
            self.play(self.tilt.to(-slight), on="tilt", seconds=1.3)
            self.play(self.tilt.to(slight), until="axis", seconds=1.5)
        with self.beat("fan"):
            self.play(swap(close.l2, close.l1))
            self.play(self.tilt.to(-widest), fade_in(close.fan), on="holds", seconds=1.2)
            self.play(self.tilt.to(widest), until="lets", seconds=1.8)
            self.play(self.tilt.to(beyond), seconds=1.4)

    def pull_back(self) -> None:
        close = self.close
        with self.beat("result"):
            back = self.tilt.to(self.facts.tilt).during(0, 0.6), self.panels[1].zoom_to(self.middle)
            self.play(*back, fade_out(self.pull, close.fine, close.fan).during(0, 0.5), seconds=1.3)
            # The last frame needs a loss whose corner holds.
            restore = self.rounded.to(0.0 if self.facts.close_up.l1.zeros else 1.0)
            self.play(fade_in(close.l2), restore, self.retitle("result"), seconds=1.2)
            self.play(fade_in(close.touching, close.better), seconds=0.5)
