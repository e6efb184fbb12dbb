"""How a solver gets to zero, and the tug of war that keeps it there."""

from reglecture.stage import (
    BODY,
    PANELS,
    Chapter,
    Group,
    Ink,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    linear,
    morph,
    pulse,
    side_by_side,
    swap,
)
from reglecture.stage.exhibits.tug_of_war import ALONE, GENTLE, HALVES, HARD, tugs_side_by_side
from regmath import L1, L2, Quadratic

from .descent_pictures import Contest, Iterates, ThresholdGraph, Valley
from .facts import Facts
from .race import Race


class Descent(Chapter[Facts]):
    def construct(self) -> None:
        self.roll_down_each_penalty()
        self.compare_the_pulls()
        self.work_one_step()
        self.run_both()
        self.overshoot_and_chatter()
        self.cure_with_the_threshold()
        self.step_then_shrink()
        self.snap_to_the_axis()
        self.play_tug_of_war()
        self.state_the_rule()

    def roll_down_each_penalty(self) -> None:
        left, right = PANELS.columns(1, 1)
        l1, l2 = Valley(self.label, left, L1(), "l1"), Valley(self.label, right, L2(), "l2")
        self.valleys = both = l1, l2
        with self.beat("pull"):
            self.play(fade_in(l1.frame, l2.frame), draw(l1.curve, l2.curve), seconds=1.5)
            self.play(draw(l1.ball, l2.ball), on="pulls")
            make_way = (it.chart.box.to(it.upper_box).during(0, 0.7) for it in both)
            slopes = fade_in(l1.slope_graph, l2.slope_graph).during(0.6, 1)
            self.play(*make_way, slopes, on="slope", seconds=1.2)
            self.play(l1.at.to(0.1), on="l1", until="l2")
            self.play(l2.at.to(0.1), until="end", seconds=2.5)

    def compare_the_pulls(self) -> None:
        l1, l2 = self.valleys
        contest = Contest(self.label, l1.slope_chart, self.facts.equal_pull)
        whole = BODY.inset(top=10, bottom=46)
        with self.beat("compare"):
            self.play(
                self.clear_stage(l1.slope_chart, l1.slope_curve, l2.slope_curve).during(0, 0.3),
                *(it.slope_chart.box.to(whole).during(0.15, 1) for it in (l1, l2)),
                fade_in(contest.names).during(0.85, 1),
                self.retitle("comparing"),
                seconds=1.3,
            )
            self.play(draw(contest.tie), fade_in(contest.leads["l2"]), on="above")
            self.play(fade_in(contest.leads["l1"]), on="below")

    def work_one_step(self) -> None:
        self.race = race = Race(self.label, self.facts.runs, self.facts.rate)
        lanes = race.l1, race.l2
        with self.beat("step"):
            arrival = fade_in(race, [[it.rule, it.trace] for it in lanes]).during(0.4, 1)
            self.play(self.clear_stage().during(0, 0.4), arrival, self.retitle("stepping"))
            self.play(pulse(it.rule for it in lanes), on="slope")
            self.play(pulse(it.trace.head for it in lanes), on="start")
            for lane, cue in zip(lanes, ("l1", "l2"), strict=True):
                worked = morph(lane.rule, lane.worked, keep_old=True)
                self.play(worked, lane.trace.go_to(1), on=cue, seconds=1.2)

    def run_both(self) -> None:
        race, l1, l2 = self.race, self.race.l1, self.race.l2
        with self.beat("fade"):
            self.play(
                fade_out(l1.worked, l2.worked).during(0, 0.3),
                *(morph(it.rule, it.heading) for it in (l1, l2)),
                race.chart.box.to(race.full_box),
                self.retitle("running"),
                seconds=1,
            )
            run = l2.trace.follow_to(self.facts.runs.l2.last_step, race.windows["l2"])
            self.play(run, until="end", seconds=3)
        with self.beat("march"):
            leaving = fade_out(l2.trace.head, l2.trace.reading).during(0, 0.1)
            self.play(leaving, race.chart.zoom_to(race.windows["l1"]), seconds=1.1)
            self.play(l1.trace.go_to(self.facts.arrival), until="arrive", seconds=1.2)
            self.play(pulse(l1.trace.head))

    def overshoot_and_chatter(self) -> None:
        race, runs = self.race, self.facts.runs
        self.chatter = race.l1.follow(runs.chatter, self.facts.arrival)
        with self.beat("chatter"):
            self.play(
                fade_out(race.l2.name, race.l2.heading, race.l2.trace).during(0, 0.5),
                race.chart.zoom_to(race.windows["near"]),
                self.retitle("stopping"),
            )
            if runs.nudge:
                moved = race.l1.shift.to(runs.nudge), fade_in(race.l1.start_name).during(0, 0.3)
                self.play(*moved, on="nudge", seconds=1.2)
            handover = swap(race.l1.trace, self.chatter).during(0, 0)
            run = self.chatter.go_to(runs.chatter.last_step)
            self.play(handover, run, on="overshoot", until="end", seconds=2)

    def cure_with_the_threshold(self) -> None:
        race, rate, run = self.race, self.facts.rate, self.facts.runs.threshold
        self.cured = cured = race.l1.follow(run, run.resumes)
        box = race.l2.box._replace(bottom=BODY.bottom)
        graph = ThresholdGraph(self.label, box, rate, lambda: float(run.at(cured.reached())))
        rule = swap(race.l1.heading, race.l1.headed(self.label("threshold_update")))
        with self.beat("threshold"):
            make_way = race.chart.box.to(race.full_box._replace(right=race.l1.box.right))
            self.play(make_way.during(0, 0.8), fade_in(graph).during(0.7, 1), seconds=0.9)
            self.play(draw(graph.curve), rule, self.retitle("curing"), on="threshold", seconds=1.4)
            self.play(fade_in(graph.dead_zone, race.chart.band(rate, Ink.ZERO)), on="zone")
            ghost = dim(self.chatter.line, to=0.2).during(0.5, 1)
            self.play(swap(self.chatter, [cured, graph.probe]), ghost, seconds=0.4)
            self.play(cured.go_to(run.arrival), until="lands", seconds=1.8)
            self.play(pulse(cured.head, graph.probe), fade_in(graph.formula), seconds=0.6)
            self.play(cured.go_to(run.last_step), until="end", seconds=1.2)

    def step_then_shrink(self) -> None:
        fits, loss = self.facts.fits, self.facts.loss
        runs = fits.l1.run, fits.l2.run
        seen = [points for run in runs for points in (run.points, run.after_gradient)]
        view = View.of(*seen, loss.center, (0, 0), margin=0.2)
        panels = side_by_side(self.label, view, fits.budget or 1)
        self.fits = both = [Iterates(self.label, *pair) for pair in zip(panels, runs, strict=True)]
        levels = Quadratic.levels(float(loss(runs[0].points[0])), 6)
        backdrop = [
            Group(it, it.name, it.contours(loss, levels), it.best_fit(loss.center)) for it in panels
        ]
        notes = [it.heading(self.label("fit_strength"), align="right", share=0.66) for it in panels]
        with self.beat("fit"):
            arrival = fade_in(backdrop, notes).during(0.4, 1)
            self.play(self.clear_stage().during(0, 0.4), arrival, self.retitle("fitting"))
            self.play(fade_in([it.head, it.trail, it.arrows, it.readout] for it in both))
            moves = (it.time.to(0.5) for it in both)
            self.play(*moves, fade_in(it.gradient_name for it in both), on="gradient", seconds=0.9)
            moves = (it.time.to(1.0) for it in both)
            self.play(*moves, fade_in(it.shrink_name for it in both), on="shrink", seconds=0.9)

    def snap_to_the_axis(self) -> None:
        (l1, l2), fits = self.fits, self.facts.fits
        zone = l1.dead_zone(fits.held, fits.rate * fits.l1.strength)
        names = [[it.gradient_name, it.shrink_name] for it in self.fits]
        regions = [it.panel.region(it.panel.norm, fits.budget or 0, fill=0.05) for it in self.fits]
        ghosts = fade_in(regions if fits.budget else ())
        with self.beat("snap"):
            first = l1.time.to(float(fits.snap_step or 3), linear)
            self.play(swap(names, zone).during(0, 0.4), first, until="axis", seconds=1.4)
            self.play(pulse(l1.head), seconds=0.5)
            self.play(l1.run_to_the_end(), ghosts.during(0, 0.5), until="l2", seconds=1.8)
            self.play(l2.run_to_the_end(), fade_out(l1.arrows), until="end", seconds=1.8)
            self.play(fade_out(l2.arrows), seconds=0.35)

    def play_tug_of_war(self) -> None:
        self.tugs = l1, l2 = tugs_side_by_side(self.label)
        l1.chart.box.set(ALONE)
        with self.beat("tug"):
            self.play(self.retitle("holding"), pulse(self.fits[0].head))
            self.play(self.clear_stage().during(0, 0.4), fade_in(l1).during(0.4, 1), on="tug")
            self.play(l1.tighten(), on="loss", seconds=2)
            self.play(pulse(l1.ball), on="kink")
            self.play(draw(l1.penalty_arrow), on="back")
            self.play(draw(l1.limits), on="limit")
        with self.beat("yield"):
            make_way = l1.chart.box.to(HALVES[0]).during(0, 0.75)
            self.play(make_way, fade_in(l2).during(0.7, 1), seconds=1)
            self.play(l2.tighten(), until="gives", seconds=1)
            arrow = fade_in(l2.penalty_arrow).during(0, 0.5)
            self.play(l2.settle(GENTLE), arrow, on="gives", seconds=1.4)

    def state_the_rule(self) -> None:
        l1, l2 = self.tugs
        with self.beat("rule"):
            self.play(l1.pull.to(HARD), until="go", seconds=1.4)
            self.play(l1.settle(HARD), seconds=1)
            eased = l1.pull.to(GENTLE).during(0, 0.6), l1.settle(GENTLE).during(0.3, 1)
            self.play(*eased, on="rule", seconds=1.6)
            self.play(draw(l1.verdict), on="less", seconds=1.2)
            self.play(pulse(l1.ball), fade_in(l2.verdict), self.retitle("result"), on="stays")
