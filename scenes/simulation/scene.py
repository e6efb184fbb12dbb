"""Thousands of random bowls: how often does each penalty give a zero?"""

import numpy as np

from reglecture.stage import (
    SAFE,
    Ink,
    Motion,
    Part,
    Value,
    View,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import TrialBoard
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from regmath import Quadratic

from . import overlays
from .first_trials import MIDDLE, QUICK, FirstTrials
from .scoreboard import Scoreboard
from .smaller_box import SmallerBox

ROUND = TYPICAL_BOWLS["round"]
TILTS: tuple[tuple[float, float, float], ...] = ((1, 3, 1.4), (1, 2.5, -2))
FLAT = (0.1, 0.7, 0)


class CountingZeros(SmallerBox):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.board = board = TrialBoard(MIDDLE, facts.radius, facts.half_width)
        self.scores = Scoreboard(self.label, board)
        self.count = self.scores.start("round", facts.round)
        self.first = FirstTrials(self.label, board, self.count.cloud)
        self.bowl = self.first.bowl
        self.wedges = overlays.wedges(board, ROUND, 3 * facts.half_width)
        self.limits = overlays.limits(self.label, board)
        board.include(board.names(self.label))
        self.first.scatter_in_a_box(self, self.wedges, self.limits)
        self.first.solve_two_slowly(self, self.count, self.scores)
        if self.plays("round"):
            self.paint_the_wedges()
        if self.plays("never"):
            self.try_ridge()
        if self.reaches("tilted"):
            self.tilt_the_bowls()
        if self.plays("weak"):
            self.flatten_the_bowls()
        if self.plays("box"):
            self.change_the_box()

    def paint_the_wedges(self) -> None:
        board, first, count = self.board, self.first, self.count
        with self.beat("round"):
            self.play(
                fade_out(first.second_reading).during(0, 0.1),
                board.show_all().during(0, 0.6),
                fade_in(board.fence).during(0, 0.2),
                fade_in(self.limits, self.scores.dots_key).during(0.55, 0.75),
                in_turn(*(in_turn(first.solve(it), first.record(it)) for it in QUICK)),
                seconds=2,
            )
            leaving = fade_out(self.bowl, self.bowl.contact).during(0, 0.1)
            share = fade_in(count.shares["l1"]).during(0, 0.15)
            self.play(leaving, count.pour(), share, until="box", seconds=3.5)
            self.play(pulse(board.fence, self.limits))
            self.play(pulse(count.shares["l1"]), draw(self.wedges), on="share", seconds=1.4)

    def try_ridge(self) -> None:
        board, bowl, count, miss = self.board, self.bowl, self.count, self.facts.near_miss
        with self.beat("never"):
            leaving = fade_out(self.wedges).during(0, 0.3)
            self.play(leaving, self.scores.swell_to_ridge(count), until="never", seconds=2)
            self.play(pulse(count.shares["l2"]))
            if miss is None:
                return
            bowl.loss.set(miss.loss)
            point = bowl.best().point
            reach = max(2.2 * abs(miss.value), board.radius / 100)
            self.play(self.scores.ring_near_misses(count), on="rings")
            ringed = Value(miss.loss.center)
            ring = board.ring(ringed)
            self.play(fade_in(bowl, bowl.contact, ring), seconds=0.5)
            self.play(
                self.clear_stage(board, board.ball, bowl, bowl.contact, ring).during(0, 0.25),
                ringed.to(point).during(0, 0.5),
                board.show(View(point[0], point[1], reach, reach), SAFE),
                on="where",
                until="small",
                seconds=1.6,
            )
            self.play(draw(overlays.gap_to_axis(self.label, board, point)))

    def tilt_the_bowls(self) -> None:
        board, bowl, scores, radius = self.board, self.bowl, self.scores, self.facts.radius
        place = radius * np.array([1.6, 0.95])
        tilt, tilt_back = (Quadratic.from_coefficients(*it, place) for it in TILTS)
        own = overlays.wedges(board, bowl.loss, max(10 * radius, board.half_width()))
        in_wedge = radius * np.array([-0.1, 2.3])
        name = board.label(self.label("own_wedges"), in_wedge, Ink.ZERO, angle=180, size=48)
        sharp = TrialCloud(board, self.facts.round, full=True)
        self.count = count = scores.start("tilted", self.facts.tilted, full=True)
        lasso = scores.methods["l1"], scores.dots_key
        with self.beat("tilted"):
            self.play(
                self.clear_stage(board, board.ball, bowl).during(0, 0.3),
                board.show(View.of_budget(radius, radius * np.array([3, 2.4]), -place / 2), SAFE),
                together(board.swell.to(0.0), bowl.become(ROUND.moved_to(place))).during(0.3, 0.9),
                fade_in(own, bowl, bowl.contact).during(0.85, 1),
                seconds=1.4,
            )
            self.play(bowl.become(tilt), on="stretch", seconds=1.6)
            self.play(bowl.become(tilt_back), until="own", seconds=1.2)
            self.play(fade_in(name), pulse(own), seconds=0.6)
            self.play(self.back_to_the_box(sharp, lasso), on="back", seconds=0.8)
            blurring = fade_out(sharp), fade_in(count.cloud, count.counter, count.note)
            self.play(*blurring, on="pour", seconds=1.4)
            self.play(draw(count.shares["l1"]), on="share")
            if not self.plays("tilted"):
                self.play(fade_out(count))

    def flatten_the_bowls(self) -> None:
        board, bowl, tilted, radius = self.board, self.bowl, self.count, self.facts.radius
        self.count = count = self.scores.start("weak", self.facts.weak)
        flat = Quadratic.from_coefficients(*FLAT, center=(1.75 * radius, 1.8 * radius))
        corner = View(0.6 * radius, 1.45 * radius, radius, radius)
        with self.beat("weak"):
            self.play(
                swap([tilted, self.scores.dots_key], bowl).during(0, 0.4),
                bowl.become(flat).during(0.3, 0.9),
                until="pour",
                seconds=1.8,
            )
            self.play(swap(bowl, self.scores.dots_key), count.pour(), until="share", seconds=1)
            self.play(draw(count.shares["l1"]))
            self.play(
                self.clear_stage(board, board.ball).during(0, 0.3),
                board.show(corner, SAFE),
                fade_in(bowl, bowl.contact).during(0.3, 0.7),
                on="coefficient",
                seconds=1.3,
            )
            little, strong = overlays.pulls(self.label, board, bowl)
            self.play(draw(strong), seconds=0.6)
            self.play(draw(little, self.first.reading()), on="feels", seconds=0.6)
            ridge = self.scores.methods["l2"], count.counter, count.note
            self.play(
                self.back_to_the_box(count.cloud, ridge),
                board.swell.to(1.0).during(0.7, 0.9),
                on="ridge",
                seconds=1.1,
            )
            self.play(self.scores.ring_near_misses(count))
            self.play(fade_in(count.shares["l2"]), on="never")

    def back_to_the_box(self, cloud: Part, words: Part) -> Motion:
        board = self.board
        return together(
            self.clear_stage(board, board.ball).during(0.3, 0.7),
            board.show_all(),
            fade_in(board.fence).during(0.6, 1),
            fade_in(self.limits, cloud, words).during(0.85, 1),
        )
