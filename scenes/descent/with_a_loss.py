"""The storyboard's middle: rounds of a gradient step and a shrink, in the example's plane."""

import numpy as np

from reglecture.stage import Chapter, Ink, Value, dim, draw, fade_in, fade_out, linear, pulse, swap

from .facts import Facts
from .ridge_run import RidgeRun
from .round_working import HeldStep, WorkedRound, end_name
from .rounds import FIRST_SHRUNK, STEPPED, Floor, Rounds
from .valley import Valley
from .working import Board


class WithALoss(Chapter[Facts]):
    board: Board

    def step_then_threshold(self, valley: Valley) -> None:
        facts, fits = self.facts, self.facts.fits
        self.floor = floor = Floor(self.label, facts.names, facts.loss, fits)
        self.lasso = lasso = Rounds(floor)
        self.worked = it = WorkedRound(self.board, floor, facts)
        with self.beat("fit"):
            self.open_the_line_into_a_plane(valley)
            closer = floor.zoom_to(floor.first_round), dim(floor.rings, to=0.45)
            self.play(*closer, on="round", seconds=1.4)
            step = lasso.time.to(STEPPED), fade_in(it.step, it.step_name)
            self.play(*step, on="gradient", seconds=1.3)
            named = swap(it.step, [it.soft, it.soft_name]).during(0, 0.4)
            self.play(named, lasso.time.to(FIRST_SHRUNK), on="shrink", seconds=0.9)
            self.play(lasso.time.to(1.0), fade_in(it.other), seconds=0.6)
            self.wait(1.2)
            again = lasso.time.to(0.0), swap([it.soft, it.names], [it.settings, it.before])
            self.play(*again, floor.zoom_to(floor.with_budget), on="new", seconds=1)
            if fits.budget:
                self.play(draw(it.diamond), fade_in(it.match), on="budget")
            worked = swap([it.settings, it.match], [it.step, it.stepped]).during(0, 0.4)
            step = lasso.time.to(STEPPED), fade_in(it.moved).during(0.7, 1)
            closer = floor.zoom_to(floor.first_round), fade_out(it.diamond)
            self.play(worked, *closer, *step, on="takes", seconds=1.4)
            self.play(swap([it.step, it.stepped], it.product), on="product")
            shrink = lasso.time.to(FIRST_SHRUNK), fade_in(it.shrunk)
            self.play(*shrink, on="amount", until="leaving", seconds=0.8)
            self.play(fade_in(it.after), seconds=0.5)
            self.play(lasso.time.to(1.0), fade_in(it.other), seconds=0.6)

    def open_the_line_into_a_plane(self, valley: Valley) -> None:
        """The β axis stays as the first coefficient's, and the ball goes to the new start."""
        floor, point = self.floor, Value(np.zeros(2))
        floor.put_origin_at(valley.to_screen((0, 0)))
        ball = floor.solution(point, Ink.L1, radius=14)
        self.wait(0.8)  # the landing on zero is still being read
        carried = fade_in(ball, floor.axes).during(0, 0.3)
        self.play(self.clear_stage(valley.outline), carried, seconds=0.5)
        self.play(
            fade_out(valley.outline).during(0, 0.4),
            fade_in(floor, floor.bowl),
            floor.zoom_to(floor.whole_bowl),
            point.to(floor.fits.l1.run.points[0]),
            seconds=1.4,
        )
        self.play(swap(ball, self.lasso).during(0, 0), seconds=0.1)

    def snap_to_the_axis(self) -> None:
        facts, floor, lasso = self.facts, self.floor, self.lasso
        self.ridge = ridge = RidgeRun(self.label, floor, facts.loss)
        zone = floor.dead_zone()
        with self.beat("snap"):
            wider = floor.zoom_to(floor.both_runs), fade_in(zone)
            self.play(fade_out(self.worked).during(0, 0.3), *wider, seconds=0.6)
            if facts.held_round and facts.fits.snap_step:
                self.wipe_out_each_step(facts.fits.snap_step)
            else:
                self.play(lasso.run_to_the_end(), until="l2", seconds=1.8)
            arrival = ridge, end_name(self.label, floor)
            diamond = [self.worked.diamond] if facts.fits.budget else []
            self.play(swap([zone, lasso.arrows], [arrival, diamond]), seconds=0.5)
            self.play(ridge.go(), until="settles", seconds=1.5)
            self.play(draw(ridge.loss_pull), seconds=0.6)
            self.play(fade_in(ridge.end), seconds=0.4)

    def wipe_out_each_step(self, snap: int) -> None:
        floor, lasso = self.floor, self.lasso
        self.held = it = HeldStep(self.board, floor, lasso, snap)
        self.play(lasso.time.to(float(snap), linear), until="axis", seconds=1.6)
        closer = floor.zoom_to(floor.close_to(snap)), fade_out(lasso.trail)
        self.play(pulse(lasso.head), *closer, until="away", seconds=0.7)
        self.play(lasso.time.to(snap + STEPPED), dim(lasso.gradient_arrow), draw(it.step))
        self.play(fade_in(it.limit, it.comparison), on="smaller")
        self.play(lasso.time.to(snap + FIRST_SHRUNK), on="wiped")
        self.play(lasso.time.to(snap + 1.0), fade_out(it.step, it.limit), seconds=0.5)
        wider = floor.zoom_to(floor.both_runs), fade_in(lasso.trail, lasso.arrows)
        leaving = fade_out(it.comparison).during(0.8, 1)
        self.play(lasso.run_to_the_end(), *wider, leaving, until="l2", seconds=0.8)
