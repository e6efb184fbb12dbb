"""The first few trials, solved one at a time."""

import numpy as np

from reglecture.stage import (
    Chapter,
    Ink,
    Label,
    Motion,
    Size,
    View,
    draw,
    fade_in,
    fade_out,
    jump,
    pulse,
    together,
)
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, constrained

from .facts import Facts
from .scoreboard import Count, Scoreboard

UNGROWN = 0.3


class FirstTrials:
    """One `bowl` takes the shape of each in turn, and leaves a dot in the cloud."""

    def __init__(self, labels: Labels, board: TrialBoard, cloud: TrialCloud) -> None:
        self._labels, self._board, self._cloud = labels, board, cloud
        self.losses = cloud.family.l1.first_losses
        self.bowl = TrialBowl(board, self.losses[0], grown=UNGROWN)

    def view_of_two(self) -> View:
        """Their contours may run off the top and bottom, but not into the words at the side."""
        radius, points = self._board.radius, []
        for loss in (self.losses[0], self.losses[1]):
            (left, _), (right, _) = loss.contour(constrained(loss, L1(), radius).loss).bounds
            points += [(left, loss.center[1]), (right, loss.center[1])]
        return View.of_budget(radius, *points, margin=0.14)

    def solve_two_slowly(self, scene: Chapter[Facts], count: Count, scores: Scoreboard) -> None:
        bowl = self.bowl
        keys = [scores.key["zero" if it else "neither"] for it in scene.facts.round.l1.zero[:2]]
        name = self._board.label(
            scene.label("named_best_fit"), bowl.loss().center, angle=180, gap=26, size=Size.BODY
        )
        with scene.beat("first"):
            scene.play(bowl.grown.to(1.0), until="outcome", seconds=1.3)
            scene.play(draw(bowl.contact, reading := self.reading()))
            scene.play(pulse(bowl.center), draw(name), on="mark")
            scene.play(self.record(0), fade_in(count.cloud, count.counter, keys[0]), on="dot")
        with scene.beat("second"):
            scene.play(fade_out(bowl, bowl.contact, reading, name), seconds=0.3)
            scene.play(self.solve(1), until="touch", seconds=1.1)
            self.second_reading = self.reading()
            scene.play(draw(self.second_reading))
            scene.play(self.record(1), fade_in(keys[1]), on="dot")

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

    def reading(self) -> Label:
        """The smaller coefficient of the solution."""
        point = self.bowl.best().point
        index, inwards = int(np.abs(point).argmin()), np.degrees(np.arctan2(*-point[::-1]))
        value = self._labels("coefficient_is", index=index, value=point[index])
        ink = Ink.TEXT if point.all() else Ink.ZERO
        return self._board.label(value, point, ink, angle=inwards, gap=30, size=Size.TITLE)
