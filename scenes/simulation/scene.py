"""Thousands of random bowls: how often does each penalty give a zero?"""

import numpy as np

from reglecture.stage import (
    SAFE,
    Chapter,
    Ink,
    Size,
    Value,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    quickening,
    swap,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import FIELD, TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud, by_zeros
from regmath import FAMILIES, L1, Quadratic

from . import overlays
from .facts import Facts
from .first_trials import UNGROWN, FirstTrials
from .scoreboard import Scoreboard

MIDDLE = FIELD._replace(left=510, right=1410)
CLOSE = SAFE._replace(right=1170, bottom=1060)
SCATTERED, QUICK = range(2, 28), range(2, 6)
"""The trials that are shown as examples of random bowls, and those that are solved in a hurry."""
ROUND = TYPICAL_BOWLS["round"]
TILTS: tuple[tuple[float, float, float], ...] = ((1, 2.5, -2), (3, 1, 1.6))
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
        self.wedges = overlays.wedges(board, ROUND)
        self.limits = overlays.limits(self.label, board)
        self.axis_names = board.include(overlays.axis_names(self.label, board))
        self.scatter_bowls_in_a_box()
        self.solve_two_slowly()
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
        others = [TrialBowl(board, first.losses[it], grown=UNGROWN) for it in SCATTERED]
        with self.beat("question"):
            self.play(fade_in(board), draw(board.ball, corners))
            self.play(draw(self.wedges), on="wedge", seconds=1.4)
            self.play(board.show_all(MIDDLE), on="count", until="bowls")
            arrivals = in_turn(*map(draw, [*others, self.bowl]), overlap=0.8)
            self.play(fade_out(self.wedges, corners).during(0, 0.2), arrivals, until="box")
            self.play(draw(board.fence))
            self.play(fade_in(self.limits), on="range")
            self.play(pulse(board.ball), on="outside")
            self.play(
                fade_out(board.fence, self.limits, others).during(0, 0.3),
                board.show(first.view_of_two(), CLOSE),
                fade_in(self.scores.methods["l1"]).during(0.6, 1),
                on="budget",
                seconds=1.8,
            )

    def solve_two_slowly(self) -> None:
        first, bowl, count = self.first, self.bowl, self.count
        keys = [self.scores.key["zero" if it else "neither"] for it in self.facts.round.l1.zero[:2]]
        name = self.board.label(
            self.label("named_best_fit"), bowl.loss().center, angle=180, gap=26, size=Size.BODY
        )
        with self.beat("first"):
            self.play(bowl.grown.to(1.0), until="outcome", seconds=1.3)
            self.play(draw(bowl.contact, reading := first.reading()))
            self.play(pulse(bowl.center), draw(name), on="mark")
            self.play(first.record(0), fade_in(count.cloud, count.counter, keys[0]), on="dot")
        with self.beat("second"):
            self.play(fade_out(bowl, bowl.contact, reading, name), seconds=0.3)
            self.play(first.solve(1), until="touch", seconds=1.1)
            self.reading = first.reading()
            self.play(draw(self.reading))
            self.play(first.record(1), fade_in(keys[1]), on="dot")

    def paint_the_wedges(self) -> None:
        board, first, key = self.board, self.first, self.scores.key
        with self.beat("round"):
            self.play(
                fade_out(self.reading).during(0, 0.1),
                board.show_all().during(0, 0.6),
                fade_in(board.fence).during(0, 0.2),
                fade_in(self.limits, key["zero"], key["neither"]).during(0.55, 0.75),
                in_turn(*(in_turn(first.solve(it), first.record(it)) for it in QUICK)),
                seconds=2,
            )
            leaving = fade_out(self.bowl, self.bowl.contact).during(0, 0.1)
            self.play(leaving, self.count.pour(), until="box", seconds=3.5)
            self.play(pulse(board.fence, self.limits))
            self.play(pulse(self.count.shares["l1"]), draw(self.wedges), on="share", seconds=1.4)

    def try_ridge(self) -> None:
        board, bowl, count, miss = self.board, self.bowl, self.count, self.facts.near_miss
        with self.beat("never"):
            leaving = fade_out(self.wedges).during(0, 0.3)
            self.play(leaving, self.scores.swell_to_ridge(count), until="never", seconds=2)
            self.play(pulse(count.shares["l2"]))
            if miss is None:
                return
            bowl.loss.set(miss.loss)
            ring = board.dot(miss.loss.center, Ink.NEAR_ZERO, radius=16, ring=True)
            self.play(pulse(self.scores.key["near_miss"]), draw(ring), on="rings")
            self.play(
                self.clear_stage(board, board.ball, count.cloud, ring).during(0, 0.25),
                board.show(View.of(bowl.best().point, miss.loss.center, margin=0.7), SAFE),
                fade_in(bowl.contour, bowl.bands, bowl.contact).during(0.4, 1),
                until="small",
                seconds=1.8,
            )
            self.play(draw(overlays.gap_to_axis(self.label, board, bowl.best().point)))

    def tilt_the_bowls(self) -> None:
        board, bowl, scores = self.board, self.bowl, self.scores
        place = np.array([0.62, 0.42]) * (board.half_width() + board.radius / 2)
        tilts = [bowl.become(Quadratic.from_coefficients(*it, place)) for it in TILTS]
        own_wedges, stacked = overlays.wedges(board, bowl.loss), Value(0.0)
        self.count = count = scores.start("tilted", self.facts.tilted)
        self.stack = overlays.stacked_wedges(board, self.facts.tilted.l1.first_losses, stacked)
        words = self.limits, scores.methods["l1"], scores.key["zero"], scores.key["neither"]
        with self.beat("tilted"):
            self.play(
                self.clear_stage(board, board.ball, bowl).during(0, 0.4),
                together(board.show_all(), bowl.become(ROUND.moved_to(place))),
                together(board.swell.to(0.0), fade_in(bowl, board.fence)).during(0.4, 0.9),
                fade_in(words, own_wedges, bowl.contact).during(0.85, 1),
                seconds=1.8,
            )
            self.play(in_turn(*tilts), on="stretch", until="pour")
            leaving = fade_out(bowl, bowl.contact, own_wedges).during(0, 0.25)
            self.play(leaving, count.pour(), seconds=1.6)
            self.play(
                together(dim(count.cloud, to=0.15), fade_in(self.stack)).during(0, 0.15),
                stacked.to(1.0, quickening),
                on="own",
                until="share",
                seconds=2.5,
            )
            self.play(pulse(count.shares["l1"]))
            self.play(fade_in(count.cloud))

    def flatten_the_bowls(self) -> None:
        board, bowl, tilted = self.board, self.bowl, self.count
        self.count = count = self.scores.start("weak", self.facts.weak)
        stack = overlays.stacked_wedges(board, self.facts.weak.l1.first_losses, 1.0)
        with self.beat("weak"):
            flat = Quadratic.from_coefficients(*FLAT, center=(6, board.radius + 3))
            self.play(
                together(fade_out(tilted, self.stack), fade_in(bowl)).during(0, 0.3),
                bowl.become(flat).during(0.1, 0.7),
                until="pour",
                seconds=1.8,
            )
            self.play(swap(bowl, stack).during(0, 0.4), count.pour(), until="share", seconds=1.6)
            self.play(pulse(count.shares["l1"]))
            little, strong = overlays.pulls(self.label, board, bowl)
            quiet = dim(count.cloud, stack, to=0.15)
            self.play(quiet, fade_in(bowl, bowl.contact), on="coefficient")
            self.play(draw(strong))
            self.play(draw(little), on="feels")
            self.wait(1.6)
            self.play(fade_in(count.cloud, stack), fade_out(bowl, bowl.contact, little, strong))
            swell = self.scores.swell_to_ridge(count)
            self.play(swell, fade_out(stack), on="ridge", until="never", seconds=1.8)
            self.play(pulse(count.shares["l2"]))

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
        leaving = fade_out(shares, self.axis_names).during(0, 0.3)
        self.play(shrinking, leaving, on="shrink", until="narrow", seconds=1.5)
        self.play(board.show_all(), fade_out(wide).during(0.6, 1), seconds=1.4)
        self.play(count.pour(), until="share", seconds=1.6)
        self.play(pulse(count.shares["l1"]))

    def set_ridge_beside(self) -> None:
        lasso, family = self.board, self.facts.small_box
        self.ridge = ridge = lasso.partner()
        dots = TrialCloud(ridge, family, l2=by_zeros, full=True)
        words = self.scores.captions(ridge, family), overlays.limits(self.label, ridge)
        picture = lasso.outlines(), self.limits, self.wedges, self.count.cloud
        self.play(
            self.clear_stage(picture).during(0, 0.3),
            lasso.make_room(),
            fade_in(ridge.outlines(), dots, words).during(0.7, 1),
            on="always",
            seconds=1.5,
        )
        self.play(pulse(self.wedges), on="area", seconds=1)
        self.play(draw(overlays.lines(ridge)), self.conclude("result"), on="lines")
