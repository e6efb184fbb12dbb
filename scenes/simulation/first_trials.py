"""The first few trials, solved one at a time."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Chapter,
    Group,
    Ink,
    Labels,
    Mark,
    Motion,
    Size,
    View,
    angle_of,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    pulse,
    together,
)
from reglecture.stage.exhibits.trial_board import FIELD, TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from regmath import L1, constrained

from .facts import Facts
from .scoreboard import Count, Scoreboard

UNGROWN = 0.3
MIDDLE = FIELD._replace(left=547, right=1373)
QUICK = range(2, 6)
"""The trials that are solved in a hurry."""
CLOSE = SAFE._replace(right=1170, bottom=1060)


class FirstTrials:
    """One `bowl` takes the shape of each in turn, and leaves a dot in the cloud."""

    def __init__(self, labels: Labels, board: TrialBoard, cloud: TrialCloud) -> None:
        self._labels, self._board, self._cloud = labels, board, cloud
        self.losses = cloud.family.l1.first_losses
        self.bowl = TrialBowl(board, self.losses[0], grown=UNGROWN)

    def scatter_in_a_box(self, scene: Chapter[Facts], wedges: Mark, limits: Group) -> None:
        board = self._board
        board.view.set(View.of_budget(board.radius, margin=0.7))
        corners = [board.solution(corner, Ink.ZERO) for corner in L1().corners(board.radius)]
        centers = [board.dot(it) for it in self.losses.center[2:]]
        shut_out = board.region(L1(), board.radius, fill=0.7)
        budget = board.label(
            scene.label("budget_size"), (board.radius, 0), Ink.L1, angle=-50, size=56
        )
        with scene.beat("question"):
            scene.play(fade_in(board), draw(board.ball, corners))
            scene.play(draw(wedges), on="wedge", seconds=1.4)
            scene.play(board.show_all(MIDDLE), on="count", until="bowls")
            examples = in_turn(*map(self.solve, QUICK[:2]))
            scene.play(fade_out(wedges, corners).during(0, 0.2), examples, until="centers")
            arrivals = in_turn(*map(draw, centers), overlap=0.9)
            scene.play(
                fade_out(self.bowl, self.bowl.contact).during(0.1, 0.4), arrivals, until="box"
            )
            scene.play(draw(board.fence))
            scene.play(fade_in(limits), on="range")
            scene.play(fade_in(shut_out), pulse(board.ball), draw(budget), on="outside", seconds=1)
            scene.play(pulse(budget), on="budget")

    def view_of_two(self) -> View:
        """Their contours may run off the top and bottom, but not into the words at the side."""
        radius, points = self._board.radius, []
        for loss in (self.losses[0], self.losses[1]):
            (left, _), (right, _) = loss.contour(constrained(loss, L1(), radius).loss).bounds
            points += [(left, loss.center[1]), (right, loss.center[1])]
        return View.of_budget(radius, *points, margin=0.14)

    def solve_two_slowly(self, scene: Chapter[Facts], count: Count, scores: Scoreboard) -> None:
        board, bowl = self._board, self.bowl
        keys = [scores.key["zero" if it else "neither"] for it in scene.facts.round.l1.zero[:2]]
        name = self._board.label(
            scene.label("named_best_fit"), self.losses[0].center, angle=180, gap=34, size=Size.BODY
        )
        with scene.beat("first"):
            scene.play(
                scene.clear_stage(board, board.ball).during(0, 0.3),
                board.show(self.view_of_two(), CLOSE),
                together(self.place(0), fade_in(scores.methods["l1"])).during(0.7, 1),
                seconds=1,
            )
            scene.play(bowl.grown.to(1.0), until="outcome", seconds=0.8)
            scene.play(draw(bowl.contact, reading := self.reading()), seconds=0.5)
            scene.play(pulse(bowl.center), draw(name), on="mark")
            scene.play(self.record(0), fade_in(count.cloud, count.counter, keys[0]), on="dot")
            if not scene.plays("first"):
                scene.play(fade_out(bowl, bowl.contact, reading, name))
        with scene.beat("second"):
            scene.play(fade_out(bowl, bowl.contact, reading, name), seconds=0.3)
            scene.play(self.solve(1), until="touch", seconds=1.1)
            self.second_reading = self.reading()
            scene.play(pulse(bowl.contact), draw(self.second_reading))
            scene.play(self.record(1), fade_in(keys[1]), on="dot")
            if not scene.plays("second"):
                scene.play(fade_out(bowl, bowl.contact, self.second_reading))

    def place(self, trial: int) -> Motion:
        bowl = self.bowl
        shaped = together(bowl.become(self.losses[trial]), jump(bowl.grown, UNGROWN))
        return together(shaped.during(0, 0), fade_in(bowl), fade_out(bowl.contact))

    def solve(self, trial: int) -> Motion:
        bowl = self.bowl
        return together(
            self.place(trial).during(0, 0),
            bowl.grown.to(1.0).during(0, 0.9),
            fade_in(bowl.contact).during(0.9, 1),
        )

    def record(self, trial: int) -> Motion:
        return together(jump(self._cloud.solved, trial + 1.0), fade_out(self.bowl.center))

    def reading(self) -> Group:
        """The solution's zero, if it has one."""
        point = self.bowl.best().point
        if point.all():
            return Group()
        inwards = angle_of(-point)
        words = self._labels("coefficient_is", index=int(np.abs(point).argmin()), value=0)
        return Group(
            self._board.label(words, point, Ink.ZERO, angle=inwards, gap=30, size=Size.TITLE)
        )
