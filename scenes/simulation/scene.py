"""Thousands of random bowls: how often does each penalty give a zero?"""

import numpy as np

from reglecture.stage import (
    SAFE,
    Chapter,
    Ink,
    Motion,
    Size,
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
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import FIELD, TrialBoard
from reglecture.stage.exhibits.trial_clouds import TrialCloud, by_zeros
from reglecture.stage.marks import Part
from regmath import FAMILIES, L1, Quadratic

from . import overlays
from .facts import Facts
from .first_trials import FirstTrials
from .scoreboard import PAIR, Scoreboard

MIDDLE = FIELD._replace(left=547, right=1373)
CLOSE = SAFE._replace(right=1170, bottom=1060)
QUICK = range(2, 6)
"""The trials that are solved in a hurry."""
ROUND = TYPICAL_BOWLS["round"]
TILTS: tuple[tuple[float, float, float], ...] = ((1, 2.5, -2), (3, 1, 1.6), (1, 3, 1.4))
FLAT = (0.1, 0.7, 0)


class CountingZeros(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.board = board = TrialBoard(MIDDLE, facts.radius, facts.half_width)
        self.scores = Scoreboard(self.label, board)
        self.count = self.scores.start("round", facts.round)
        self.first = FirstTrials(self.label, board, self.count.cloud)
        self.bowl = self.first.bowl
        self.wedges = overlays.wedges(board, ROUND, board.half_width)
        self.limits = overlays.limits(self.label, board)
        self.names = board.include(board.names(self.label))
        self.scatter_bowls_in_a_box()
        self.first.solve_two_slowly(self, self.count, self.scores)
        self.paint_the_wedges()
        self.try_ridge()
        self.tilt_the_bowls()
        self.flatten_the_bowls()
        with self.beat("box"):
            self.shrink_the_box()
            self.set_ridge_beside()

    def scatter_bowls_in_a_box(self) -> None:
        board, first = self.board, self.first
        board.view.set(View.of_budget(board.radius, margin=0.7))
        corners = [board.solution(corner, Ink.ZERO) for corner in L1().corners(board.radius)]
        centers = [board.dot(it) for it in first.losses.center[2:]]
        shut_out = board.region(L1(), board.radius, fill=0.7)
        with self.beat("question"):
            self.play(fade_in(board), draw(board.ball, corners))
            self.play(draw(self.wedges), on="wedge", seconds=1.4)
            self.play(board.show_all(MIDDLE), on="count", until="bowls")
            examples = in_turn(*map(first.solve, QUICK[:2]))
            self.play(fade_out(self.wedges, corners).during(0, 0.2), examples, until="centers")
            arrivals = in_turn(*map(draw, centers), overlap=0.9)
            self.play(
                fade_out(self.bowl, self.bowl.contact).during(0.1, 0.4), arrivals, until="box"
            )
            self.play(draw(board.fence))
            self.play(fade_in(self.limits), on="range")
            self.play(fade_in(shut_out), pulse(board.ball), on="outside", seconds=1)
            self.play(
                fade_out(board.fence, self.limits, centers, shut_out).during(0, 0.3),
                board.show(first.view_of_two(), CLOSE),
                together(first.place(0), fade_in(self.scores.methods["l1"])).during(0.7, 1),
                on="budget",
                seconds=1.6,
            )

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
            self.play(pulse(self.scores.key["near_miss"]), on="rings")
            self.play(fade_in(bowl, bowl.contact), seconds=0.5)
            self.play(
                self.clear_stage(board, board.ball, bowl, bowl.contact).during(0, 0.25),
                board.show(View(point[0], point[1], reach, reach), SAFE),
                on="where",
                until="small",
                seconds=1.6,
            )
            self.play(draw(overlays.gap_to_axis(self.label, board, point)))

    def tilt_the_bowls(self) -> None:
        board, bowl, scores, radius = self.board, self.bowl, self.scores, self.facts.radius
        place = radius * np.array([1.3, 1.1])
        *tilts, last = (bowl.become(Quadratic.from_coefficients(*it, place)) for it in TILTS)
        own = overlays.wedges(board, bowl.loss, max(10 * radius, board.half_width()))
        name = board.label(
            self.label("own_wedges"), (-2.2 * radius, 0), Ink.ZERO, angle=90, size=Size.TITLE
        )
        sharp = TrialCloud(board, self.facts.round, full=True)
        self.count = count = scores.start("tilted", self.facts.tilted, full=True)
        with self.beat("tilted"):
            self.play(
                self.clear_stage(board, board.ball, bowl).during(0, 0.3),
                board.show(View.of_budget(radius, 1.9 * place, -0.5 * place), SAFE),
                together(board.swell.to(0.0), bowl.become(ROUND.moved_to(place))).during(0.3, 0.9),
                fade_in(own, name, bowl, bowl.contact).during(0.85, 1),
                seconds=1.6,
            )
            self.play(in_turn(*tilts), on="stretch", seconds=2.2)
            self.play(self.back_to_the_box(sharp), until="pour", seconds=1)
            self.play(fade_out(sharp), fade_in(count.cloud, count.counter, count.note), seconds=1)
            self.play(dim(count.cloud), fade_in(own, bowl), on="own", seconds=0.4)
            self.play(in_turn(last, tilts[0]), until="back")
            self.play(fade_in(count.cloud), fade_out(own, bowl))
            self.play(draw(count.shares["l1"]), on="share")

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
            self.wait(2.3)
            self.play(
                self.back_to_the_box(count.cloud, count.counter, count.note),
                until="ridge",
                seconds=1,
            )
            self.play(self.scores.swell_to_ridge(count), until="never", seconds=1.8)
            self.play(pulse(count.shares["l2"]))

    def back_to_the_box(self, *parts: Part) -> Motion:
        board, scores = self.board, self.scores
        return together(
            self.clear_stage(board, board.ball).during(0.3, 0.7),
            board.show_all(),
            fade_in(board.fence, parts).during(0.6, 1),
            fade_in(self.limits, scores.methods["l1"], scores.dots_key).during(0.85, 1),
        )

    def shrink_the_box(self) -> None:
        facts, board, scores, flat = self.facts, self.board, self.scores, self.count
        shares = scores.so_far({name: getattr(facts, name) for name in FAMILIES})
        wide = TrialCloud(board, facts.round, full=True)
        self.count = count = scores.start("round", facts.small_box)
        ridge = flat, scores.methods["l2"], scores.key["near_miss"]
        self.play(
            swap(ridge, [shares, scores.methods["l1"], wide, self.wedges]),
            board.swell.to(0.0).during(0, 0.5),
            seconds=1.4,
        )
        self.play(pulse(board.fence, self.limits), on="box")
        self.play(pulse(board.ball), on="budget")
        shrinking = board.half_width.to(facts.small_half_width)
        self.play(
            shrinking, fade_out(shares).during(0, 0.3), on="shrink", until="narrow", seconds=1.5
        )
        self.play(board.show_all(), fade_out(wide).during(0.6, 1), seconds=1.4)
        self.play(count.pour(), until="share", seconds=1.6)
        self.play(draw(count.shares["l1"]))

    def set_ridge_beside(self) -> None:
        lasso, family = self.board, self.facts.small_box
        ridge = TrialBoard(PAIR["l2"], lasso.radius, lasso.half_width(), swell=1.0)
        dots = TrialCloud(ridge, family, l2=by_zeros, full=True)
        words = self.scores.captions(family), overlays.limits(self.label, ridge)
        picture = lasso.outlines(), self.names, self.limits, self.wedges, self.count.cloud
        self.play(
            self.clear_stage(picture).during(0, 0.3),
            lasso.show_all(PAIR["l1"]),
            fade_in(ridge.fence).during(0.6, 0.7),
            fade_in(ridge.axes, ridge.ball, ridge.names(self.label), dots, words).during(0.7, 1),
            on="always",
            seconds=1.5,
        )
        self.play(pulse(self.wedges), on="area", seconds=1)
        self.play(draw(overlays.lines(ridge)), self.conclude("result"), on="lines")
